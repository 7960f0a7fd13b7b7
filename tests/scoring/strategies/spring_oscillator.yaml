# Model-written and model-labelled.
- kind: plain
  text: Hanging still, the upward pull k times 0.2 m matches mg, so I know m over k. That is all I need for the duration
    of a complete bounce, 2π root m/k. Bottom to top is only half a bounce. How far it was tugged makes no difference.
  shows: [stiffness, period, half_cycle, amplitude_free]
- kind: plain
  text: Work out k in terms of m from how much the load extends the spring at rest. Feed that into the SHM period
    formula, where m drops out. Halve the result since it travels from one extreme to the other.
  shows: [stiffness, period, half_cycle]
- kind: other_route
  text: Static balance gives k/m = g/0.2. Measured from there, a = -(k/m)y, so y = -A cos(ωt) with ω the root of k/m.
    It peaks when ωt reaches π.
  shows: [stiffness, period, half_cycle]
- kind: equations
  text: |-
    k·0.2 = mg
    T = 2π√(m/k)
    t = ½T
  shows: [stiffness, period, half_cycle]
- kind: equations
  text: $k = mg/x_0$, $\omega = \sqrt{k/m}$, $t = \pi/\omega$
  shows: [stiffness, period, half_cycle]
- kind: rejects
  text: Suvat is out, since the acceleration keeps changing. And a bigger pull wouldn't take any longer, so ignore
    the 5 cm. The resting stretch gives k/m through kx = mg, that gives the period, and I want half of it.
  shows: [stiffness, period, half_cycle, amplitude_free]
- kind: naming
  text: Hooke's law and SHM.
  shows: []
- kind: naming
  text: Use the oscillation formulas for a mass on a spring.
  shows: []
- kind: denial
  text: You can't get k from the stretch, and the trip up is not half a period.
  shows: []
- kind: misconception
  text: It has 0.1 m to rise and I can get a from the initial force, so s = ut + ½at² gives t.
  shows: [constant_acceleration]
- kind: misconception
  text: The time is set by how far you stretch it before letting go, more stretch meaning more time.
  shows: [amplitude_sets_time]
