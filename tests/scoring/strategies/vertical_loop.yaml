# Model-written and model-labelled.
- kind: plain
  text: Take the track as perfectly slippery and the block as tiny. The danger spot is the highest point, where in
    the borderline case the rail stops pressing and weight is the whole inward force. That fixes the speed up there.
    The height energy at release has to cover both that motion energy and the climb to 2R.
  shows: [energy, force, assumptions]
- kind: plain
  text: First get the slowest possible speed at the apex by making the centripetal force equal to mg. Then the gravitational
    energy on the ramp must match the sum of kinetic and gravitational energy at the apex. Solve for h.
  shows: [energy, force]
- kind: other_route
  text: Riding along with the block, it feels an outward centrifugal push, which overhead has to cancel gravity. Neglecting
    friction, only the weight does work, mg(h - 2R), and this is how much kinetic energy it has gained.
  shows: [energy, force, assumptions]
- kind: equations
  text: |-
    top: mv²/R = mg → v² = gR
    mgh = ½mv² + 2mgR
    h = 5R/2
  shows: [energy, force]
- kind: equations
  text: $\mu = 0$, point particle. $F_N = 0 \Rightarrow mg = \frac{mv^2}{R}$. $mgh = mg \cdot 2R + \frac{1}{2}mv^2$.
  shows: [energy, force, assumptions]
- kind: rejects
  text: You might think releasing it from 2R would do, but then it would have no speed left and drop off. It needs
    enough speed that gravity is entirely used up as centripetal force at the top. The extra starting potential energy
    supplies that kinetic energy.
  shows: [energy, force]
- kind: rejects
  text: The track can't hold the block up when it is upside down, it can only push downward, and at minimum speed
    it doesn't push at all so weight = mv^2/R. With no frictional losses, the initial potential energy is split into
    potential and kinetic up there.
  shows: [energy, force, assumptions]
- kind: naming
  text: Energy conservation plus Newton's laws should do it.
  shows: []
- kind: naming
  text: This is a circular motion question, so centripetal force is involved.
  shows: []
- kind: denial
  text: Potential energy is not converted into kinetic energy here, and gravity doesn't provide the centripetal force.
  shows: []
- kind: misconception
  text: What goes down comes back up equally far, so letting go at the loop's own height, two radii, is sufficient.
  shows: [same_height]
- kind: misconception
  text: When it's upside down the rail has to support it with an upward force as big as its weight.
  shows: [track_holds_up]
