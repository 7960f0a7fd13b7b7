title: Ballistic pendulum
language: en
topic: Energy
credit: Model-written for the Forethought library.
statement: |-
  A wooden block of mass $M$ hangs at rest from a light string. A bullet of mass $m$, flying horizontally, strikes it and stays inside. The pair then swings upward and rises by a height $h$.

  What is their speed $V$ just after the impact, in terms of $m$, $M$, $g$ and $h$?
prompt: Before you calculate, write your plan. What principle do you start from, why may you use it here, and what steps
  follow?
concepts:
  - id: energy
    name: Energy in the swing
    description: Links the kinetic energy that the block and bullet have after the impact to the height that they rise.
    examples:
      - Right after the hit the block and bullet have kinetic energy, and it all becomes gravitational potential energy
        at height h.
      - I set the kinetic energy at the bottom of the swing equal to the potential energy at the highest point.
      - Gravity does negative work as the block rises, and that work equals the kinetic energy it loses.
      - The KE after the collision is converted to PE when the pendulum stops at the top.
      - 1/2(m+M)V^2 = (m+M)gh
      - KEi + PEi = KEf + PEf with PEi = 0 and KEf = 0
    non_examples:
      - I will use conservation of energy.
      - This is an energy problem, with kinetic and potential energy.
      - Energy is not conserved here.
      - The kinetic energy does not turn into potential energy.
    keywords:
      - energy
      - kinetic
      - potential
      - mgh
    hints:
      - Look at the swing alone. How does the block at its start differ from the block at its end?
      - The block trades speed for height. What quantity keeps track of that trade, and what forms does it take?
      - Write down the kinetic energy just after the impact and the potential energy at height $h$. How do they compare?
    teaching_tip: Have students draw energy bar charts for three moments (before the impact, just after it, and at the
      top) and say which two charts have the same total.
  - id: justification
    name: Why it applies
    description: Explains that nothing takes mechanical energy away during the swing, for instance because the string
      does no work.
    examples:
      - The string always pulls at right angles to the path, so the tension does no work.
      - Only gravity does work during the swing, and gravity is a conservative force.
      - I ignore air resistance and friction, so no energy is lost while the block swings up.
      - Once the collision is over there are no non-conservative forces doing work.
      - No external work is done on the system as it rises.
      - W_nc = 0 during the swing
    non_examples:
      - Energy is always conserved.
      - The forces on the block are tension and gravity.
      - The tension does work on the block and lifts it.
    keywords:
      - no work
      - perpendicular
      - conservative
      - friction
      - air resistance
    hints:
      - Your principle does not hold in every situation. What makes it safe to use for this part of the motion?
      - List the forces that act while the block swings. Could any of them add to or take from the quantity that you track?
      - Compare the direction of the string's pull with the direction of motion. How much work does the string do?
    teaching_tip: Draw the tension and the velocity at three points of the arc, and ask for the work done by the string
      at each.
  - id: system
    name: The system
    description: States which objects are inside the system.
    optional: true
    examples:
      - I take the bullet, the block and the Earth together as the system.
      - My system is just the block with the bullet in it, so the Earth is part of the surroundings.
      - I count the pendulum and the Earth as one system.
      - System = bullet + block + Earth
    non_examples:
      - First I will choose a system.
      - The bullet hits the block.
    keywords:
      - system
      - surroundings
    teaching_tip: Solve it twice, with the Earth inside and outside the system, so that students see gravity counted once
      as potential energy and once as work.
misconceptions:
  - id: energy_through_impact
    name: Kinetic energy survives the impact
    description: Assumes that the kinetic energy which the bullet had before the collision is all still there after it.
    examples:
      - The bullet's initial kinetic energy is equal to the potential energy of the block and bullet at the top.
      - Kinetic energy is conserved in the collision, so the block gets all the energy that the bullet came in with.
      - The collision is elastic, so no energy is lost when the bullet hits the block.
      - The energy of the bullet before it hits equals the energy of both together afterwards.
      - Kinetic energy is conserved in the collision.
      - The kinetic energy of the bullet before the collision becomes potential energy.
    non_examples:
      - The bullet sticks, so the collision is inelastic and kinetic energy is not conserved in it.
      - Some of the bullet's energy turns into heat in the impact, so I start after the collision.
      - I can't set the bullet's initial kinetic energy equal to the final potential energy.
      - The kinetic energy of the block and bullet after the impact equals the potential energy at the top.
    keywords:
      - elastic
      - bullet's kinetic energy
    hints:
      - The bullet ends up buried in the wood. What happens to the bullet and the wood as it digs in?
      - In a collision where two objects stick together, is the kinetic energy afterwards the same as before?
    teaching_tip: Work out the numbers for a 10 g bullet and a 2 kg block. Only about 0.5% of the kinetic energy is left
      after the impact.
  - id: momentum_in_swing
    name: Momentum gives the swing
    description: Uses conservation of momentum to get from the speed after the impact to the height of the swing.
    examples:
      - Momentum is conserved while the block swings up, so the momentum at the bottom equals the momentum at the top.
      - I use conservation of momentum to relate the speed V to the height h.
      - The momentum of the block after the hit turns into its height.
      - Momentum is conserved during the swing.
      - (m+M)V = (m+M)gh
    non_examples:
      - Momentum is conserved in the collision, but the question is only about what comes after.
      - Momentum is not conserved during the swing, because gravity and the string are external forces.
      - I don't need momentum, since I am not asked for the bullet's speed.
      - mv = (m+M)V
    keywords:
      - momentum
    hints:
      - How fast is the block moving at its highest point? What does that mean for the quantity that you want to conserve?
      - Gravity and the string both act on the block during the swing. Can its momentum stay the same?
    teaching_tip: Split the motion into impact and swing, and let the class vote on what is conserved in each part and
      why.
references:
  - I take the bullet, the block and the Earth as my system, and start just after the impact, because the collision itself
    is inelastic. During the swing the string pulls at right angles to the motion and does no work, so mechanical energy
    is conserved. The kinetic energy just after the impact becomes potential energy at height $h$. I write $\frac12(m+M)V^2
    = (m+M)gh$, cancel the mass and solve for $V$.
answer:
  choices:
    - text: $\frac{m}{M}\sqrt{2gh}$
    - text: $\frac{m}{m+M}\sqrt{2gh}$
    - text: $\sqrt{2gh}$
      correct: true
    - text: $\frac{M}{m+M}\sqrt{2gh}$
    - text: $\frac{M}{m}\sqrt{2gh}$
figure:
  file: ballistic_pendulum.svg
  alt: A bullet of mass m flies toward a hanging block of mass M. A dashed outline shows the block swung up by a height
    h.
  data: |-
    PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciIHdpZHRoPSI0ODAiIGhlaWdodD0iMjYwIiB2aWV3Qm94PSIw
    IDAgNDgwIDI2MCI+CjxyZWN0IHdpZHRoPSI0ODAiIGhlaWdodD0iMjYwIiBmaWxsPSIjZmZmIi8+CjxnIGZpbGw9Im5vbmUiIHN0
    cm9rZT0iIzFmMjkzNyIgc3Ryb2tlLXdpZHRoPSIyIiBzdHJva2UtbGluZWpvaW49InJvdW5kIiBzdHJva2UtbGluZWNhcD0icm91
    bmQiIGZvbnQtZmFtaWx5PSJHZW9yZ2lhLCAnVGltZXMgTmV3IFJvbWFuJywgc2VyaWYiIGZvbnQtc2l6ZT0iMjAiIHRleHQtYW5j
    aG9yPSJtaWRkbGUiPgo8cmVjdCB4PSIxNTAiIHk9IjE0IiB3aWR0aD0iMTQwIiBoZWlnaHQ9IjEwIiBmaWxsPSIjZTVlN2ViIiBz
    dHJva2U9Im5vbmUiLz48cGF0aCBkPSJNMTUwIDI0TDI5MCAyNCIvPgo8cGF0aCBkPSJNMjIwIDI0TDIyMCAxOTAiLz4KPHJlY3Qg
    eD0iMTg4IiB5PSIxOTAiIHdpZHRoPSI2NCIgaGVpZ2h0PSI0NCIgcng9IjMiIGZpbGw9IiNmMGQ5YjAiLz4KPHRleHQgeD0iMjIw
    IiB5PSIyMTkiIGZpbGw9IiMxZjI5MzciIHN0cm9rZT0ibm9uZSIgZm9udC1zdHlsZT0iaXRhbGljIj5NPC90ZXh0Pgo8cGF0aCBk
    PSJNNTAgMjA2aDE2cTE0IDYgMCAxMmgtMTZ6IiBmaWxsPSIjMWYyOTM3Ii8+Cjx0ZXh0IHg9IjYwIiB5PSIxOTUiIGZpbGw9IiMx
    ZjI5MzciIHN0cm9rZT0ibm9uZSIgZm9udC1zdHlsZT0iaXRhbGljIj5tPC90ZXh0Pgo8cGF0aCBkPSJNODggMjEyTDE1MiAyMTIi
    IHN0cm9rZT0iI2I0MjMyYyIgc3Ryb2tlLXdpZHRoPSIyLjUiLz48cGF0aCBkPSJNMTYwIDIxMkwxNDcuOCAyMDcuNEwxNDcuOCAy
    MTYuNloiIGZpbGw9IiNiNDIzMmMiIHN0cm9rZT0ibm9uZSIvPgo8ZyB0cmFuc2Zvcm09InJvdGF0ZSgtNDUgMjIwIDI0KSI+PHBh
    dGggZD0iTTIyMCAyNEwyMjAgMTkwIiBzdHJva2UtZGFzaGFycmF5PSI2IDUiIHN0cm9rZS13aWR0aD0iMS4zIi8+PHJlY3QgeD0i
    MTg4IiB5PSIxOTAiIHdpZHRoPSI2NCIgaGVpZ2h0PSI0NCIgcng9IjMiIGZpbGw9Im5vbmUiIHN0cm9rZS1kYXNoYXJyYXk9IjYg
    NSIgc3Ryb2tlLXdpZHRoPSIxLjMiLz48cGF0aCBkPSJNMjA0IDIwOGgxMHE5IDQgMCA4aC0xMHoiIGZpbGw9IiMxZjI5MzciLz48
    L2c+CjxwYXRoIGQ9Ik0yNjAgMjEyTDQ0MCAyMTIiIHN0cm9rZS1kYXNoYXJyYXk9IjYgNSIgc3Ryb2tlLXdpZHRoPSIxLjMiLz4K
    PHBhdGggZD0iTTM1MyAxNTdMNDQwIDE1NyIgc3Ryb2tlLWRhc2hhcnJheT0iNiA1IiBzdHJva2Utd2lkdGg9IjEuMyIvPgo8cGF0
    aCBkPSJNNDI1IDE1N0w0MjUgMjEyIiBzdHJva2Utd2lkdGg9IjEuMiIvPjxwYXRoIGQ9Ik00MjUgMjEyTDQyOC4yIDIwMy42TDQy
    MS44IDIwMy42WiIgZmlsbD0iIzFmMjkzNyIgc3Ryb2tlPSJub25lIi8+PHBhdGggZD0iTTQyNSAxNTdMNDIxLjggMTY1LjRMNDI4
    LjIgMTY1LjRaIiBmaWxsPSIjMWYyOTM3IiBzdHJva2U9Im5vbmUiLz4KPHRleHQgeD0iNDQzIiB5PSIxOTEiIGZpbGw9IiMxZjI5
    MzciIHN0cm9rZT0ibm9uZSIgZm9udC1zdHlsZT0iaXRhbGljIj5oPC90ZXh0Pgo8L2c+Cjwvc3ZnPgo=
