# Model-written and model-labelled.
- kind: plain
  text: Down and across can be handled as two unrelated problems. Downward it's the same as letting go of the stone,
    so 45 m and g are enough for the duration. With the air neglected, it covers 12 m across in each of those seconds.
  shows: [independence, fall_time, constant_horizontal, no_drag]
- kind: plain
  text: Make two columns, x and y, and solve each by itself. In y the starting velocity is 0 and the displacement
    is the cliff height, which yields t. In x nothing speeds it up or slows it, so range is velocity times t.
  shows: [independence, fall_time, constant_horizontal]
- kind: other_route
  text: Looking only at the vertical part, which is unaffected by the sideways part, energy gives the downward speed
    at the sea. Half of that is the average, and 45 m over the average is the flight time. The unchanging forward
    speed times this is the answer.
  shows: [independence, fall_time, constant_horizontal]
- kind: equations
  text: |-
    y: 45 = ½(9.8)t² → t
    x: a_x = 0, d = 12·t
  shows: [independence, fall_time, constant_horizontal]
- kind: equations
  text: $x(t) = v_0 t$, $y(t) = h - \frac{1}{2}gt^2$. $y = 0 \Rightarrow t = \sqrt{2h/g}$, $d = v_0\sqrt{2h/g}$.
  shows: [independence, fall_time, constant_horizontal]
- kind: rejects
  text: A common slip is to use 12 m/s as the starting speed of the fall, but none of it points down. The drop from
    rest sets the time. Forward speed never fades, so multiply it by that time.
  shows: [fall_time, constant_horizontal]
- kind: naming
  text: Use the projectile formulas from the equation sheet.
  shows: []
- kind: naming
  text: It's 2D kinematics so suvat will work.
  shows: []
- kind: denial
  text: The sideways speed doesn't stay the same, and you can't get the time from the height.
  shows: []
- kind: misconception
  text: With u = 12, s = 45 and a = 9.8 I solve the quadratic for how long it drops.
  shows: [launch_speed_in_fall]
- kind: misconception
  text: The push from the hand gradually gets used up, so it goes forward slower and slower until it just drops.
  shows: [throw_wears_off]
