# Model-written and model-labelled.
- kind: plain
  text: Nothing from outside shoves the pair, as the ice has no grip. So the 3 kg lump leaves with whatever momentum
    the two had going in. I keep track of eastward and northward amounts on their own. They form the legs of a right
    triangle whose long side gives the speed.
  shows: [momentum, isolated, components, magnitude]
- kind: plain
  text: Do x and y one at a time. In each, initial mv summed over both pucks equals total mass times the final velocity
    component. Square both results, add, and take the root.
  shows: [momentum, components, magnitude]
- kind: other_route
  text: With zero outside force, the centre of mass glides on unchanged, and after sticking both pucks sit at it.
    Its velocity is the mass-weighted average, worked out for east and for north. The length of that vector comes
    from Pythagoras.
  shows: [momentum, isolated, components, magnitude]
- kind: equations
  text: |-
    x: 2·3 = 3·vx
    y: 1·8 = 3·vy
    v = √(vx² + vy²)
  shows: [momentum, components, magnitude]
- kind: equations
  text: $\sum F_{ext} = 0$, so $\vec p_i = \vec p_f = (m_1+m_2)\vec v$. $\vec p_i = (6, 8)$, $|\vec p| = \sqrt{6^2+8^2}$.
  shows: [momentum, isolated, components, magnitude]
- kind: rejects
  text: Equating kinetic energies would be a mistake since they stick, and so would adding 6 and 8 directly. The momenta
    are perpendicular arrows, and their resultant is the diagonal, found by Pythagoras. The joined pucks have that
    same momentum afterwards.
  shows: [momentum, components, magnitude]
- kind: naming
  text: Collision, so momentum conservation.
  shows: []
- kind: naming
  text: Use the formula for a perfectly inelastic collision.
  shows: []
- kind: denial
  text: The momentum afterwards is not the same as before, because the pucks are not an isolated system.
  shows: []
- kind: misconception
  text: Ice wastes no energy, so I total ½mv² for both pucks and give it all to the 3 kg pair.
  shows: [kinetic_energy_kept]
- kind: misconception
  text: One has momentum 6 and the other has 8, which makes 14 altogether, and 14 over 3 is the speed.
  shows: [scalar_momentum]
