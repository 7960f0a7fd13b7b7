title: Stone thrown from a cliff
language: en
topic: Kinematics
credit: Model-written for the Forethought library.
statement: >
  A stone is thrown horizontally at 12 m/s from the edge of a cliff, 45 m above the sea.


  How far from the foot of the cliff does it hit the water? Take $g = 9.8\,\mathrm{m/s^2}$.
figure:
  file: cliff_throw.svg
  alt: A stone leaves a 45 metre cliff horizontally at 12 metres per second and curves down to the sea, a distance d from the foot.
prompt: Write your plan before you calculate. How will you describe the motion, what do you find first, and what do you assume?
concepts:
  - id: independence
    name: Two separate motions
    description: Treats the horizontal and vertical motions separately, linked only by the time.
    examples:
      - I split the motion into a horizontal and a vertical part and treat them independently.
      - The x and y motions don't affect each other, they only share the same time.
      - I write one equation for the x direction and a separate one for the y direction.
      - Moving sideways does not change how the stone falls, so it lands at the same moment as a dropped one.
      - x = v0 t and y = 1/2 g t^2
    non_examples:
      - This is projectile motion.
      - I will use the kinematic equations.
      - The horizontal and vertical motions cannot be separated.
    keywords: [separate, independent, components]
    hints:
      - The stone follows a curve, but the equations that you know are for straight lines. How can you still use them?
      - Imagine the stone's shadow on the sea and its shadow on the cliff face. Does either depend on the other?
      - Describe the sideways motion and the downward motion each on its own. What one quantity do they share?
    teaching_tip: Drop one ball and launch another horizontally at the same instant. Let the class predict first, then listen for a single click.
  - id: fall_time
    name: Time from the fall
    description: Finds the time in the air from the height, with no initial vertical velocity and acceleration g.
    examples:
      - I get the time in the air from the 45 m drop, since the stone starts with zero vertical velocity.
      - Vertically it is free fall from rest, so the height and g tell me how long it falls.
      - I solve the y equation for the time at which the stone reaches the water.
      - I find the final vertical speed from the height, then divide it by g to get the time of flight.
      - h = 1/2 g t^2
      - t = sqrt(2h/g)
    non_examples:
      - I need to find the time.
      - Gravity acts on the stone.
      - The time in the air does not depend on the height.
    keywords: [free fall, time of flight, vertical]
    hints:
      - What ends the stone's flight, and which of the given numbers decide when that happens?
      - How fast is the stone moving downward as it leaves the hand? What changes that speed?
      - The stone falls 45 m from rest with acceleration $g$. Which equation gives how long that takes?
    teaching_tip: Have students fill in a two-column table of knowns for $x$ and $y$. Only one column has enough in it to give $t$.
  - id: constant_horizontal
    name: Steady sideways motion
    description: Uses a constant horizontal velocity to get the distance from the time.
    examples:
      - There is no horizontal acceleration, so the distance is the launch speed times the time.
      - The stone keeps moving sideways at 12 m/s the whole way down.
      - I multiply the horizontal velocity by the time of flight to get how far out it lands.
      - No force acts in the x direction, so vx stays constant.
      - d = v0 t
    non_examples:
      - Then I find the distance.
      - The stone is thrown horizontally at 12 m/s.
      - The horizontal velocity is not constant.
    keywords: [constant, horizontal]
    hints:
      - After the stone has left the hand, what is pushing or pulling it, and in which direction?
      - What happens to the sideways speed during the flight? How does it give you a distance?
    teaching_tip: Show a strobe picture of a projectile and let students measure the horizontal gaps between the images.
  - id: no_drag
    name: Air resistance
    optional: true
    description: States that air resistance is neglected.
    examples:
      - I ignore air resistance.
      - Drag on the stone is assumed to be negligible.
      - I assume that gravity is the only force on the stone once it is released.
      - There is no wind or air friction in my model.
    non_examples:
      - Air resistance slows the stone down.
      - The stone flies through the air.
    keywords: [air resistance, drag]
    teaching_tip: Ask how the path would differ for a table-tennis ball, and which step of the plan would fail.
misconceptions:
  - id: launch_speed_in_fall
    name: The launch speed drives the fall
    description: Uses the horizontal launch speed as the initial velocity of the vertical motion.
    examples:
      - I put 12 m/s in as the initial velocity in the vertical equation to find the time.
      - The time to fall is the height of the cliff divided by the speed of the throw.
      - The stone starts falling at 12 m/s and speeds up from there.
      - 45 = 12t + 1/2 g t^2
    non_examples:
      - The 12 m/s is horizontal, so it does not go into the vertical equation.
      - The initial vertical velocity is zero, not 12 m/s.
      - I multiply 12 m/s by the time to fall.
      - 45 = 1/2 g t^2
    keywords: [initial velocity]
    hints:
      - In which direction does the 12 m/s point? How much of it is downward?
      - Would a harder horizontal throw reach the water any sooner?
    teaching_tip: Insist on subscripts. Writing $v_{0x}$ and $v_{0y}$ in place of $v_0$ removes most of these errors.
  - id: throw_wears_off
    name: The throw wears off
    description: Believes that a force from the throw stays with the stone and fades, so that its forward motion dies away.
    examples:
      - The force of the throw keeps pushing the stone forward until it runs out.
      - The stone loses its horizontal speed as gravity takes over, and then it falls straight down.
      - Gravity slows the forward motion, so the horizontal acceleration is -9.8.
    non_examples:
      - There is no force from the throw after the stone leaves the hand.
      - Gravity acts only downward, so it does not slow the horizontal motion.
      - The stone keeps its horizontal speed while gravity speeds up its fall.
    keywords: [force of the throw, runs out]
    hints:
      - Once the stone has left the hand, what object could be pushing it forward or holding it back?
      - Can a force that points straight down change how fast something moves sideways?
    teaching_tip: Ask for a free-body diagram in mid-flight, and have students name the object that exerts each force that they drew.
references:
  - I ignore air resistance and treat the horizontal and vertical motions separately. Vertically the stone falls
    from rest, so I get the time in the air from $h = \frac12 gt^2$. There is no horizontal acceleration, so the
    distance is the launch speed times that time.
answer: {value: 36.4, tolerance: 2%, unit: m}
