title: Vertical loop
language: en
topic: Circular motion
credit: Model-written for the Forethought library.
statement: >
  A small block is let go from rest on a smooth track. It slides down and enters a vertical loop of radius $R$.


  From what least height $h$ above the bottom of the loop must it start, if it is to get all the way round without
  leaving the track?
figure:
  file: vertical_loop.svg
  alt: A block waits at height h on a curved ramp. The ramp leads down into a circular loop of radius R.
prompt: Describe how you would solve this, without calculating. Which ideas do you need, where do you apply each, and what do you assume?
concepts:
  - id: energy
    name: Energy from the start to the top
    description: Names the forms of energy at the start and in the loop, and says how they are related.
    examples:
      - The potential energy at the start turns into kinetic energy plus potential energy at the top of the loop.
      - The block's kinetic energy at the top of the loop equals the potential energy it lost by dropping from h to 2R.
      - On the way down potential energy is converted to kinetic energy, and part of it changes back as the block climbs the loop.
      - The work done by gravity between the release point and the top of the loop equals the gain in kinetic energy.
      - mgh = 1/2mv^2 + mg(2R)
      - PE_start = KE_top + PE_top
    non_examples:
      - I will use conservation of energy.
      - The block needs enough energy to get round.
      - Energy is not conserved here.
      - I need the formulas for kinetic and potential energy.
    keywords: [energy, kinetic, potential, mgh]
    hints:
      - How does the starting height decide how fast the block is moving later on?
      - Compare the release point with the top of the loop. What total is the same at both, and what is it made of at each?
      - At the start there is only potential energy. Which two forms of energy does the block have at height $2R$?
    teaching_tip: Draw energy bar charts at the start, the bottom and the top of the loop. Many students leave out one of the two bars at the top.
  - id: force
    name: Forces at the top of the loop
    description: Says which forces act at the top of the loop, and that gravity alone just keeps the block on its circle there.
    examples:
      - At the top of the loop gravity alone provides the centripetal force.
      - In the limiting case the normal force is zero at the highest point, so only the weight keeps the block moving in a circle.
      - At the top the centrifugal force must be at least as large as the weight, or the block falls off.
      - The centripetal acceleration at the top has to be at least g, which gives the minimum speed there.
      - mg = mv^2/R
      - N + mg = mv^2/R with N = 0 at the top
    non_examples:
      - I will use Newton's second law.
      - There is a centripetal force in circular motion.
      - The block has to be fast enough not to fall.
      - The forces at the top do not matter.
    keywords: [centripetal, centrifugal, normal force, weight]
    hints:
      - Where on the loop is the block most likely to leave the track? What must be true there if it stays on?
      - Draw a free-body diagram for the highest point. What makes the block follow a circle there?
      - When the block only just gets round, the track no longer pushes on it at the top. Which force is left to supply $mv^2/R$?
    teaching_tip: Swing a bucket of water overhead, slower each time, and ask what the bucket's push on the water does as the speed falls.
  - id: assumptions
    name: Assumptions
    description: States a simplification, such as a point mass, no friction or a circular loop.
    examples:
      - I assume that there is no friction and no air resistance.
      - I treat the block as a point mass, so its size does not matter.
      - The loop is taken to be a perfect circle.
      - The block slides and does not roll, so I can neglect rotation.
      - The track is frictionless, so nothing is lost as heat.
    non_examples:
      - I will make some assumptions.
      - Friction slows the block down on the track.
      - The block goes round the loop.
    keywords: [assume, friction, point mass, neglect]
    hints:
      - A real toy car would need a higher start than your plan predicts. What does your plan leave out?
      - Say what you take for granted about the track's surface, the loop's shape or the block's size.
    teaching_tip: Run a marble through a real loop from $2.5R$. It fails, and the class can list the reasons.
misconceptions:
  - id: same_height
    name: Reaching the top is enough
    description: Assumes that the block may have no speed at the top, so that starting level with the top of the loop is enough.
    examples:
      - The block only has to start as high as the top of the loop, so h = 2R.
      - In the minimum case the speed at the top of the loop is zero.
      - All the kinetic energy is turned back into potential energy at the top, so the starting height equals the height of the loop.
      - The block gets back up to the height it started from, so I release it level with the top.
      - The velocity at the top is zero.
    non_examples:
      - Starting at 2R is not enough, because the block must still be moving at the top.
      - The speed at the top cannot be zero, or the block would fall off earlier.
      - In the minimum case the normal force at the top of the loop is zero.
      - The potential energy at the start equals the kinetic plus potential energy at the top.
    keywords: [same height, h = 2R]
    hints:
      - Imagine the block coming to rest, upside down, at the top of the loop. What would it do next?
      - Could the block even reach the top on the inside of the track if it were barely moving?
    teaching_tip: Sketch the path of a block released from $2R$. It leaves the track at a height of $5R/3$ and flies across the loop.
  - id: track_holds_up
    name: The track holds the block up
    description: Believes that the normal force points upward at the top of the loop and cancels the weight.
    examples:
      - At the top the normal force pushes up on the block and balances gravity.
      - The normal force must equal the weight at the top, so that the track holds the block up.
      - The track supports the block at the highest point, so N = mg.
    non_examples:
      - At the top both the normal force and gravity point down toward the centre.
      - The normal force does not balance gravity at the top, it drops to zero.
      - At the top the centrifugal force balances the weight.
      - At the top the centripetal force equals the weight.
    keywords: [N = mg, holds up]
    hints:
      - At the top, the track is above the block. In which direction can a surface push?
      - If the forces on the block cancelled at the top, what path would it follow from there?
    teaching_tip: Ask for free-body diagrams at the bottom, the side and the top, and check that every normal force points to the centre.
references:
  - I treat the block as a point mass and assume that there is no friction and that the loop is a circle. The critical
    place is the top of the loop. If the block only just gets round, the normal force there is zero and gravity alone
    provides the centripetal force, so $mg = mv^2/R$. The potential energy at the start equals the kinetic plus the
    potential energy at the top, $mgh = \frac12 mv^2 + mg(2R)$. I put in $v^2$ and solve for $h$.
answer:
  choices:
    - text: $R$
    - text: $2R$
    - text: $\frac52 R$
      correct: true
    - text: $3R$
    - text: $5R$
