# Model-written and model-labelled.
- kind: plain
  text: Everything interesting happens after the bullet has stopped inside the wood. With the Earth included in my
    system, the rope is the only outside agent, and it can't transfer energy since it never pulls along the direction
    of travel. Whatever energy of motion the pair has at the low point must show up as gravitational energy when it
    pauses, and equating those isolates V.
  shows: [energy, justification, system]
- kind: plain
  text: Assuming the air doesn't drag on it and the pivot is smooth, mechanical energy stays fixed while it rises.
    It begins purely kinetic and finishes purely potential. Equate them, cross out the masses, square root.
  shows: [energy, justification]
- kind: other_route
  text: 'Let the system be only the two masses. Work-energy theorem: net work equals final minus initial kinetic energy,
    and the final one is zero. The rope contributes nothing to the work, while the weight contributes minus (m+M)gh.'
  shows: [energy, justification, system]
- kind: equations
  text: |-
    E_bottom = E_top
    ½(M+m)V² = (M+m)gh
    V = √(2gh)
  shows: [energy]
- kind: equations
  text: $W_T = 0$ since $T \perp v$, so $\Delta K + \Delta U = 0$. $\frac{1}{2}(m+M)V^2 = (m+M)gh$.
  shows: [energy, justification]
- kind: rejects
  text: It's tempting to say the bullet's kinetic energy is conserved, but that's wrong, since embedding heats the
    wood. After that nothing dissipates energy. So the kinetic energy left once they move together is what gets turned
    into height.
  shows: [energy, justification]
- kind: rejects
  text: Conservation of momentum would not work for the rise, because outside forces act. Instead the motion energy
    at the lowest point is traded for gravitational potential energy at h.
  shows: [energy]
- kind: naming
  text: Apply the law of conservation of mechanical energy and solve for the unknown.
  shows: []
- kind: naming
  text: We just did energy and momentum in lecture so it will be one of those.
  shows: []
- kind: denial
  text: Energy isn't conserved in this problem so kinetic energy can't be set equal to potential energy.
  shows: []
- kind: misconception
  text: Nothing is lost anywhere, so the 1/2mv^2 that the bullet flies in with ends up as (m+M)gh.
  shows: [energy_through_impact]
- kind: misconception
  text: Since momentum always stays the same, I equate the pendulum's momentum at the low point with what it has after
    rising h.
  shows: [momentum_in_swing]
