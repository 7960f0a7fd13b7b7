title: Two masses over a pulley
language: en
topic: Forces
credit: Model-written for the Forethought library.
statement: >
  Two blocks, of masses $m$ and $3m$, hang from the ends of a cord that runs over a pulley. They are released from rest.


  What is the tension in the cord while they move?
figure:
  file: atwood_machine.svg
  alt: A cord runs over a pulley fixed to the ceiling. A block of mass m hangs on the left and a block of mass 3m on the right.
prompt: Explain your plan. Which objects do you look at, what connects them, what do you assume, and how do you reach the tension?
concepts:
  - id: forces
    name: Forces on each block
    description: Identifies the tension upward and the weight downward on a block.
    examples:
      - Each block has its weight pulling down and the tension pulling up.
      - I draw a free-body diagram for each mass, with gravity downward and the cord's force upward.
      - The only forces on the light block are T up and mg down.
      - The net force on the heavy block is its weight minus the tension.
      - T - mg = ma and 3mg - T = 3ma
    non_examples:
      - I will draw a free-body diagram.
      - I need to find the tension.
      - There are no forces on the blocks.
    keywords: [weight, gravity, free-body]
    hints:
      - Look at one block on its own. What is it interacting with?
      - Two things pull on each block. Name them and give their directions.
    teaching_tip: Have students circle one block at a time and draw only the forces that cross the circle, plus gravity.
  - id: same_acceleration
    name: The blocks move together
    description: Says that the two blocks have accelerations of the same size, because the cord joins them.
    examples:
      - The cord does not stretch, so both blocks have the same magnitude of acceleration.
      - The light block speeds up upward at the same rate as the heavy block speeds up downward.
      - The two masses are tied together, so they move as one system with a single acceleration.
      - a1 = -a2
    non_examples:
      - The blocks accelerate.
      - The heavier block has a larger acceleration than the lighter one.
      - The tension is the same on both sides.
    keywords: [same acceleration, stretch]
    hints:
      - If the heavy block drops by 10 cm, what does the other one do?
      - The cord keeps its length. What does that say about how quickly each block gains speed?
    teaching_tip: Mark both ends of a real cord and measure how far each moves. Then agree on a positive direction that follows the cord.
  - id: second_law
    name: Newton's second law for the blocks
    description: Sets the net force on each block, or on the pair, equal to its mass times the acceleration.
    examples:
      - For each block I set the difference between tension and weight equal to its mass times its acceleration.
      - I write Newton's second law once for the light block and once for the heavy block.
      - The difference of the two weights accelerates the total mass, which gives a.
      - The potential energy lost by the pair becomes kinetic energy of both, and from that I get the acceleration.
      - T - mg = ma and 3mg - T = 3ma
      - a = (3m - m)g/(3m + m)
    non_examples:
      - I will use Newton's second law.
      - F = ma
      - The net force on each block is zero.
    keywords: [second law, net force]
    hints:
      - The blocks do not stay at rest. How is that connected to what pulls on them?
      - Write an equation of motion for one block, taking care with signs. Then do so for the other.
    teaching_tip: Put the one-system and the two-block solutions side by side, and ask why only one of them contains the tension.
  - id: solve_for_tension
    name: Getting to the tension
    description: Eliminates the acceleration, or puts it back into one block's equation, to get the tension.
    examples:
      - I have two equations and two unknowns, so I eliminate a and solve for T.
      - Once I know the acceleration, I substitute it into the equation for one block to get the tension.
      - Adding the equations gives a, and plugging that back in gives T.
      - T = m(g + a)
    non_examples:
      - Then I solve for the tension.
      - I do the algebra and check the units.
    keywords: [substitute, eliminate, two equations]
    hints:
      - Count your unknowns. Does your plan end at the quantity that is asked for?
      - Both $a$ and $T$ are unknown. How will you get rid of the one that you do not want?
    teaching_tip: Check the result against its bounds. The tension must lie between the two weights.
  - id: ideal_pulley
    name: An ideal cord and pulley
    description: Assumes a light cord and a light, frictionless pulley, or that the tension is the same on both sides.
    examples:
      - I assume that the pulley is massless and frictionless.
      - The tension is the same on both sides of the pulley.
      - The cord's mass is negligible, so it pulls equally hard on both blocks.
      - I treat the string and pulley as ideal, so there is only one tension.
      - T1 = T2
    non_examples:
      - The cord runs over a pulley.
      - The tension is larger on the side of the heavy block.
      - The acceleration is the same for both blocks.
    keywords: [massless, frictionless, ideal, same tension]
    hints:
      - Would your plan still work with a heavy, rusty wheel at the top? What are you taking for granted?
      - Does the cord pull equally hard at its two ends? What must be true of the cord and pulley for that?
    teaching_tip: Come back to this problem when you teach rotation, and let the class find the line that a massive pulley changes.
misconceptions:
  - id: tension_is_weight
    name: The tension equals a weight
    description: Takes the tension to equal the weight of a block, or the sum or difference of the weights.
    examples:
      - The tension is equal to the weight of the heavier block, since that is what pulls on the cord.
      - The cord holds up both blocks, so the tension is the sum of their weights.
      - The tension is just the difference between the two weights.
      - The tension balances the weight of the hanging mass, so T = mg.
    non_examples:
      - The tension is not equal to either weight, because the blocks accelerate.
      - The tension must lie between the two weights.
      - The net force on the system is the difference between the two weights.
      - The tension minus the weight equals ma.
    keywords: [T = mg]
    hints:
      - If the cord pulled on a block exactly as hard as gravity does, how would that block move?
      - One block speeds up going up and the other going down. How must the cord's pull compare with each weight?
    teaching_tip: Hang a mass from a force sensor and move it up and down, so that the class sees the reading leave $mg$.
  - id: free_fall
    name: The heavy block falls freely
    description: Takes the acceleration of the blocks to be g.
    examples:
      - The heavy block is in free fall, so its acceleration is g.
      - Both blocks accelerate at 9.8 m/s^2 because of gravity.
      - I use a = g for the acceleration of the masses.
    non_examples:
      - The acceleration is less than g, because the cord holds the heavy block back.
      - The blocks are not in free fall.
      - Both blocks accelerate at the same rate.
    keywords: [free fall, a = g]
    hints:
      - Would the heavy block fall any differently if you cut the cord?
      - What would the acceleration be if the two masses were almost equal?
    teaching_tip: Run the machine with nearly equal masses. Slowing free fall enough to time it is what it was built for.
references:
  - I assume a light cord and a massless, frictionless pulley, so the tension is the same on both sides. The cord does
    not stretch, so both blocks have the same size of acceleration. Each block has the tension pulling up and its weight
    pulling down. Newton's second law for each block gives $T - mg = ma$ and $3mg - T = 3ma$. I eliminate $a$ from
    the two equations and solve for $T$.
answer:
  choices:
    - text: $mg$
    - text: $\frac32 mg$
      correct: true
    - text: $2mg$
    - text: $3mg$
    - text: $4mg$
