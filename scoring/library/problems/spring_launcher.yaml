title: Spring launcher on a rough floor
language: en
topic: Energy
credit: Model-written for the Forethought library.
statement: >
  A 0.50 kg block is pushed against a spring of stiffness $k = 200\,\mathrm{N/m}$, shortening it by $x$ = 0.10 m, and is let
  go. The block is not attached to the spring. It slides over a level floor, with a coefficient of kinetic friction
  of 0.20 all the way.


  How far from its release point does it stop? Take $g = 9.8\,\mathrm{m/s^2}$.
figure:
  file: spring_launcher.svg
  alt: A block presses a spring against a wall. A dashed outline shows the block at rest a distance d along the floor.
prompt: Write your plan first. Which two moments do you compare, which principle links them, and how do you find each term?
concepts:
  - id: stored_energy
    name: Energy in the spring
    description: Finds the elastic energy stored in the compressed spring at the start.
    examples:
      - At the start the energy is stored in the compressed spring as elastic potential energy.
      - I calculate the spring's potential energy from its stiffness and how far it is compressed.
      - The work that the spring does on the block is the area under its force-distance graph.
      - The initial energy is one half k x squared.
      - U = 1/2 k x^2
    non_examples:
      - I will use conservation of energy.
      - The spring pushes the block.
      - The spring does not store any energy.
    keywords: [elastic, spring energy, stored]
    hints:
      - Just before release nothing is moving. What is it about that moment that lets the block move later?
      - What did the person who squeezed the spring put into it, and how does that depend on $k$ and $x$?
    teaching_tip: Plot force against compression and get $\frac12 kx^2$ as the triangle's area, so that the half has a reason.
  - id: energy_balance
    name: Where the energy goes
    description: Equates the energy from the spring with the energy that friction has removed when the block stops.
    examples:
      - The block stops when friction has turned all of the spring's energy into thermal energy.
      - I set the elastic potential energy equal to the work done against friction and solve for the distance.
      - The block starts and ends at rest, so the work of the spring and the work of friction add up to zero.
      - The spring's energy becomes kinetic energy, which friction then takes away over the distance d.
      - 1/2 k x^2 = mu m g d
      - Us + W_friction = 0
    non_examples:
      - I will use the work-energy theorem.
      - Friction slows the block down.
      - Friction does not take any energy from the block.
    keywords: [work, thermal, heat, dissipated]
    hints:
      - Compare the moment of release with the moment when the block stops. What has changed, in the spring and in the floor?
      - At the end nothing moves and the spring is relaxed. Where has the energy gone, and by what process?
      - Friction does work over the whole distance $d$. How much must it do to bring the block to rest?
    teaching_tip: Use energy bar charts with a bar for thermal energy, and point out that the greatest speed is never needed.
  - id: friction_force
    name: The friction force
    description: Finds the friction force from the coefficient and the normal force, which here equals the weight.
    examples:
      - The friction force is the coefficient times the normal force, and on a level floor the normal force is mg.
      - I multiply the block's weight by 0.20 to get the force of friction.
      - Kinetic friction is constant and equal to mu times m times g.
      - f = mu N = mu m g
      - W_f = mu m g d
    non_examples:
      - The floor has friction.
      - The coefficient of friction is 0.20.
      - I neglect friction.
    keywords: [normal force, coefficient]
    hints:
      - Would a heavier block be harder to drag over this floor? Where does that enter your plan?
      - How hard does the floor push up on the block, and how does that set the force that resists the sliding?
    teaching_tip: Ask for a free-body diagram even in an energy problem. It tells you which forces do work and how large they are.
misconceptions:
  - id: constant_spring_force
    name: The spring's force is constant
    description: Treats the spring's force as staying at kx for the whole push.
    examples:
      - The spring pushes with a constant force kx, so I use F = ma and kinematics to get the launch speed.
      - The work done by the spring is its force kx times the distance x.
      - I find the acceleration from kx/m and use it in v^2 = 2ax.
    non_examples:
      - The spring force is not constant, so I can't use the constant acceleration equations for the push.
      - The work done by the spring is 1/2 k x^2.
      - The friction force is constant, so its work is force times distance.
    keywords: [constant force]
    hints:
      - How hard is the spring pushing when it is almost back to its natural length?
      - If a force falls steadily from $kx$ to zero, is its work $kx$ times the distance?
    teaching_tip: Let students pull a spring balance slowly and call out the reading at each centimetre.
  - id: forces_equal_at_stop
    name: It stops when the forces are equal
    description: Believes that the block stops where friction equals the force that the spring gave it.
    examples:
      - The block stops when the friction force equals the spring force.
      - I set the force of the spring equal to the force of friction and solve for the distance.
      - The block carries the force from the spring until friction has used it up.
    non_examples:
      - The block does not stop when the forces are equal, it stops when its kinetic energy is gone.
      - I set the energy of the spring equal to the work of friction and solve for the distance.
      - After it leaves the spring, friction is the only horizontal force.
    keywords: [spring force equals]
    hints:
      - When the forces on a moving object cancel, what happens to its speed?
      - Is the spring still exerting a force on the block at the place where it stops?
    teaching_tip: Sketch speed against position. The forces are equal where the block is fastest, before it has left the spring.
references:
  - I compare the release with the stop, and the block is at rest at both. At the start the spring stores the elastic
    energy $\frac12 kx^2$. The floor is level, so the normal force is $mg$ and the friction force is $\mu mg$. The
    block stops when the work done against friction equals the energy that the spring stored. I solve
    $\frac12 kx^2 = \mu mgd$ for $d$.
answer: {value: 1.02, tolerance: 3%, unit: m}
