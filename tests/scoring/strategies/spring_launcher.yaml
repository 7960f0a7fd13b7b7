# Model-written and model-labelled.
- kind: plain
  text: Squashing the spring loads it with half k times the squeeze squared. Rubbing on the floor drains this bit
    by bit, and the block halts once the drained amount, force times distance, matches what was loaded. That force
    is 0.2 of the block's weight.
  shows: [stored_energy, energy_balance, friction_force]
- kind: plain
  text: Initial state has only elastic PE, which I can compute from k and x. Final state has only heat, so heat generated
    equals that PE. Heat is friction times d, and friction is μ times the support force mg.
  shows: [stored_energy, energy_balance, friction_force]
- kind: other_route
  text: Integrate kx over the push to get the work put in by the spring. Friction, μ times the weight, does negative
    work all along. Kinetic energy is zero at both ends, so the two works must cancel.
  shows: [stored_energy, energy_balance, friction_force]
- kind: equations
  text: |-
    ½·200·0.1² = f·d
    f = 0.2·0.5·9.8
  shows: [stored_energy, energy_balance, friction_force]
- kind: equations
  text: $E_i = \frac{1}{2}kx^2$, $F_f = \mu mg$, $E_i - F_f d = 0 \Rightarrow d = \frac{kx^2}{2\mu mg}$
  shows: [stored_energy, energy_balance, friction_force]
- kind: rejects
  text: Kinematics is no good because the spring's push weakens as it expands, and balancing the two forces wouldn't
    give the stopping point. Take the 1/2kx^2 held in the spring. Friction of size μmg has to do that much work to
    stop the block.
  shows: [stored_energy, energy_balance, friction_force]
- kind: naming
  text: Work and energy is the way to go here.
  shows: []
- kind: naming
  text: Hooke's law and conservation of energy.
  shows: []
- kind: denial
  text: No energy is stored in the spring, and friction does no work on the block.
  shows: []
- kind: misconception
  text: The spring gives 20 N over 0.1 m, so the block accelerates uniformly at 40 m/s² while it is pushed.
  shows: [constant_spring_force]
- kind: misconception
  text: It comes to rest at the point where friction has grown to match the spring's 20 N, so kx = μmg.
  shows: [forces_equal_at_stop]
