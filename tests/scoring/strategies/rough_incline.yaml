# Model-written and model-labelled.
- kind: plain
  text: Break gravity into a piece down the hill and a piece into the surface. The surface has to cancel the second
    piece, so that is N. A quarter of N is the drag from rubbing. What's left of the downhill piece after removing
    it, over m, is the acceleration.
  shows: [components, normal_force, friction, second_law]
- kind: plain
  text: Rotate the coordinates to line up with the ramp and project mg onto them. Nothing moves in y, so the support
    force matches mg cos 30. Kinetic friction is mu times that. In x the unbalanced force is ma.
  shows: [components, normal_force, friction, second_law]
- kind: other_route
  text: Let it slide a length L. Only the along-slope share of the weight, mg sin θ, does positive work. The surface
    presses with mg cos θ, and μ times this is the friction doing negative work. The total is ½mv², and comparing
    with v² = 2aL gives a.
  shows: [components, normal_force, friction, second_law]
- kind: equations
  text: |-
    y: N = mg·cos30
    f = 0.25N
    x: mg·sin30 − f = ma
  shows: [components, normal_force, friction, second_law]
- kind: equations
  text: $F_N = mg\cos\theta$, $F_f = \mu F_N$, $ma = mg\sin\theta - \mu mg\cos\theta$
  shows: [components, normal_force, friction, second_law]
- kind: rejects
  text: Careful, N isn't the full weight here. Only the cosine component of gravity presses on the ramp, so N equals
    that, and friction is μN. The forces don't cancel along the slope, the sine component wins and the difference
    is ma.
  shows: [components, normal_force, friction, second_law]
- kind: naming
  text: Free body diagram, then Newton's 2nd law.
  shows: []
- kind: naming
  text: It's an inclined plane problem with friction, so use forces.
  shows: []
- kind: denial
  text: Friction doesn't depend on the normal force, and the net force is not mass times acceleration here.
  shows: []
- kind: misconception
  text: The ramp pushes back with the crate's full weight, 9.8 times m, like any surface does.
  shows: [normal_equals_weight]
- kind: misconception
  text: Since it's already sliding, the pull downhill and the friction uphill must be the same size.
  shows: [forces_balance]
