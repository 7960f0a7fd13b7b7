title: Pucks that stick together
language: en
topic: Momentum
credit: Model-written for the Forethought library.
statement: >
  On smooth ice, a 2.0 kg puck slides east at 3.0 m/s and a 1.0 kg puck slides north at 8.0 m/s. They collide and
  stick together.


  What is their speed just after the collision?
figure:
  file: sticking_pucks.svg
  alt: Seen from above, a 2 kilogram puck moves east at 3 metres per second and a 1 kilogram puck moves north at 8 metres per second, toward the same point.
prompt: Write your plan. Which principle will you use, why does it hold here, and how will you deal with the directions?
concepts:
  - id: momentum
    name: Momentum before and after
    description: Equates the total momentum of the two pucks before the collision with that of the joined pair after it.
    examples:
      - The total momentum of the two pucks before the collision equals the momentum of the combined mass after it.
      - I add up mass times velocity for both pucks, and divide by the total mass to get the final velocity.
      - The stuck pair carries the same momentum that the separate pucks brought in.
      - The velocity of the centre of mass does not change, and the joined pucks move with it.
      - m1 v1 + m2 v2 = (m1 + m2) vf
    non_examples:
      - I will use conservation of momentum.
      - This is an inelastic collision.
      - Momentum is not conserved when the pucks stick.
    keywords: [momentum]
    hints:
      - You know nothing about the forces during the bump. What can you say about before and after without them?
      - Which total is the same before and after any collision of an isolated pair? Write it for both moments.
      - Add $m\vec v$ for the two pucks. What mass carries that total afterwards?
    teaching_tip: Have students draw a before picture and an after picture, with a momentum arrow on every object, before any algebra.
  - id: isolated
    name: Why it applies
    description: Explains that no net external force acts on the pair of pucks.
    examples:
      - The ice is frictionless, so there is no net external force on the two pucks.
      - The forces that the pucks exert on each other are internal and cancel by Newton's third law.
      - The two pucks form an isolated system, since weight and normal force cancel.
      - The collision is so short that any outside impulse is negligible.
      - F_ext = 0
    non_examples:
      - Momentum is always conserved.
      - The pucks slide on ice.
      - An external force acts on the pucks.
    keywords: [external, isolated, internal]
    hints:
      - Each puck's own motion changes a lot. Why may you still treat your total as fixed?
      - Take both pucks as the system. Does anything outside it push them sideways?
    teaching_tip: Ask whether momentum is conserved for one puck, for both, and for both on sandpaper. The answer depends on the system.
  - id: components
    name: Momentum has a direction
    description: Treats the east and north momenta separately, or adds them as vectors.
    examples:
      - Momentum is a vector, so I conserve the east and north components separately.
      - I write one momentum equation for the x direction and another for the y direction.
      - I draw the two momentum vectors tip to tail, at right angles to each other.
      - The x component of the momentum comes from the first puck, and the y component comes from the second.
      - px = m1 v1, py = m2 v2
    non_examples:
      - One puck goes east and the other goes north.
      - The directions do not matter.
    keywords: [component, vector, direction]
    hints:
      - Would the result be the same if both pucks were heading east? Where does your plan show the difference?
      - Can northward motion add to or cancel eastward motion? How many equations does that give you?
    teaching_tip: Work the same numbers for pucks moving the same way, head on and at right angles, and compare the three speeds.
  - id: magnitude
    name: From components to a speed
    description: Combines the two perpendicular components with Pythagoras to get the size of the result.
    examples:
      - I use the Pythagorean theorem on the two velocity components to get the final speed.
      - The size of the total momentum is the hypotenuse of the right triangle.
      - The speed is the square root of the sum of the squares of the east and north parts.
      - I find the angle from the ratio of the components, and divide one component by its cosine to get the magnitude.
      - v = sqrt(vx^2 + vy^2)
    non_examples:
      - Then I find the final speed.
      - I add the two components to get the speed.
    keywords: [Pythagoras, Pythagorean, magnitude, hypotenuse]
    hints:
      - The question asks for one number. How does your plan end with one?
      - Draw the eastward and northward parts as two sides of a triangle. Which length do you want?
    teaching_tip: Draw the momenta to scale on squared paper and measure the diagonal before calculating it.
misconceptions:
  - id: kinetic_energy_kept
    name: Kinetic energy is conserved
    description: Assumes that the kinetic energy is the same before and after the pucks stick.
    examples:
      - The total kinetic energy before the collision equals the kinetic energy after it.
      - There is no friction, so kinetic energy is conserved and I solve that for the final speed.
      - 1/2 m1 v1^2 + 1/2 m2 v2^2 = 1/2 (m1 + m2) v^2
    non_examples:
      - The pucks stick, so kinetic energy is not conserved.
      - Some kinetic energy is lost to heat in this inelastic collision.
      - The total momentum before the collision equals the momentum after it.
      - m1 v1 + m2 v2 = (m1 + m2) v
    keywords: [kinetic energy]
    hints:
      - Two equal lumps of clay meet head on at the same speed and stick. What happens to their kinetic energy?
      - The pucks stick together. What kind of collision is that, and what does it fail to conserve?
    teaching_tip: Calculate the kinetic energy before and after. It falls from 41 J to about 17 J, even on perfect ice.
  - id: scalar_momentum
    name: Momenta add like numbers
    description: Adds the sizes of the two momenta or speeds, with no regard to their directions.
    examples:
      - I just add the two momenta, 6 plus 8, and divide by the total mass.
      - The final speed is the average of the two speeds.
      - The directions don't matter for the speed, so I add the magnitudes of the momenta.
    non_examples:
      - I can't just add 6 and 8, because the momenta are perpendicular.
      - I add the two momenta as vectors and divide by the total mass.
      - The total momentum before equals the total momentum after.
    keywords: [average, add the magnitudes]
    hints:
      - If you walk 6 m east and then 8 m north, how far are you from where you began?
      - Does momentum have a direction? What does that mean for adding two of them?
    teaching_tip: Start from displacements, which students already add as arrows, and then relabel the same diagram with momenta.
references:
  - The ice is smooth, so there is no net external force on the two pucks. Their total momentum before the collision
    therefore equals the momentum of the combined mass after it. Momentum is a vector, so I write separate equations for
    the east and north components. Then I combine the two components of the final velocity with Pythagoras to get the speed.
answer: {value: 3.33, tolerance: 2%, unit: m/s}
