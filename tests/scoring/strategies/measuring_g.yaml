# Model-written and model-labelled.
- kind: plain
  text: Hang the ball and record the distance from the clamp to the middle of the ball. Nudge it only a few degrees.
    Clock thirty round trips in one go so my thumb matters less. Rearranging the pendulum equation gives g from length
    and period. Five runs show how much the values scatter, which is my error bar.
  shows: [model, many_swings, length, small_angle, uncertainty]
- kind: plain
  text: Keep the displacement tiny so that the approximation is valid. Take the time for 25 oscillations and divide.
    Then g is four pi squared times length over period squared. Propagate the ruler and stopwatch tolerances to see
    if I'm within 1%.
  shows: [model, many_swings, small_angle, uncertainty]
- kind: other_route
  text: Shorten the thread in known steps, so it doesn't matter exactly where the ball's centre is. For each, time
    fifteen gentle, low-angle swings together. A graph of period squared versus length is straight, with gradient
    4π²/g. The steepest and shallowest plausible lines give the uncertainty.
  shows: [model, many_swings, length, small_angle, uncertainty]
- kind: equations
  text: |-
    L = thread + r_ball, θ < 5°
    T = t/20 for 20 swings
    g = 4π²L/T²
    Δg/g = ΔL/L + 2ΔT/T
  shows: [model, many_swings, length, small_angle, uncertainty]
- kind: equations
  text: $T = t_{50}/50$, $g = \frac{4\pi^2 L}{T^2}$, $\sigma_g = s/\sqrt{n}$ over $n$ trials
  shows: [model, many_swings, uncertainty]
- kind: rejects
  text: No scales are needed since mass has no effect on the swing. Time 20 periods at once and use T = 2π√(L/g) for
    g. How close I land to 9.81 is not my uncertainty, that comes from the standard deviation of repeats.
  shows: [model, many_swings, uncertainty]
- kind: naming
  text: Make a simple pendulum and use the theory from class.
  shows: []
- kind: naming
  text: I'll take careful measurements and do an error analysis.
  shows: []
- kind: denial
  text: There is no need to time more than one swing or to keep the angle small.
  shows: []
- kind: misconception
  text: First I'd put the ball on a balance, since how heavy it is changes how quickly it swings.
  shows: [mass_matters]
- kind: misconception
  text: To get the uncertainty I see how many percent I'm off from the true 9.81.
  shows: [error_is_difference]
