# Model-written and model-labelled.
- kind: plain
  text: The grip at the bottom never rubs, so no energy is wasted. The lost height pays for two things, the forward
    motion and the turning. The turning term needs I, which is MR²/2 for this shape, and the spin rate, which is tied
    to the speed as v over R.
  shows: [two_motions, rolling, inertia, static_friction]
- kind: plain
  text: Gravitational energy at the start equals linear KE and rotational KE together at the end. Put in the solid
    cylinder's inertia, one half M R squared. No slipping means omega R is v, so everything can be written with v.
  shows: [two_motions, rolling, inertia]
- kind: other_route
  text: Use dynamics. Along the incline Mg sin θ minus friction is Ma, and about the axis friction times R is I alpha.
    The friction is static and is what spins it up. With alpha = a/R and I = MR^2/2 I get a, then v from the slope's
    length.
  shows: [two_motions, rolling, inertia, static_friction]
- kind: equations
  text: |-
    Mgh = ½Mv² + ½Iω²
    I = ½MR², ω = v/R
  shows: [two_motions, rolling, inertia]
- kind: equations
  text: $Mgh = \frac{1}{2}Mv^2 + \frac{1}{2}\left(\frac{1}{2}MR^2\right)\left(\frac{v}{R}\right)^2$
  shows: [two_motions, rolling, inertia]
- kind: rejects
  text: The answer won't be root 2gh as it would for something sliding. Nor is there a heat loss, as the friction
    is static. Mgh is divided between translation and rotation, with I = 1/2 MR^2 and v = omega R.
  shows: [two_motions, rolling, inertia, static_friction]
- kind: naming
  text: Conservation of energy, rotational version.
  shows: []
- kind: naming
  text: I'd use the equations for rolling motion and torque.
  shows: []
- kind: denial
  text: None of the energy goes into rotation, and omega is not v/R.
  shows: []
- kind: misconception
  text: Mass and radius always cancel, so it's the usual gh = v²/2 like anything else that goes down a hill.
  shows: [ignores_spin]
- kind: misconception
  text: Some of the Mgh gets burned off by friction with the ramp, so I take away μN times the length.
  shows: [friction_dissipates]
