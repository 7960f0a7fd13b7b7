title: Crate on a rough ramp
language: en
topic: Forces
credit: Model-written for the Forethought library.
statement: >
  A crate is sliding down a ramp that makes an angle of $\theta = 30^\circ$ with the horizontal. The coefficient of
  kinetic friction between crate and ramp is $\mu = 0.25$.


  What is the size of the crate's acceleration? Take $g = 9.8\,\mathrm{m/s^2}$.
figure:
  file: rough_incline.svg
  alt: A crate slides down a straight ramp that rises at 30 degrees from the floor.
prompt: Write your plan in words. What acts on the crate, how will you handle the directions, and what steps lead to the answer?
concepts:
  - id: components
    name: Resolving the weight
    description: Splits the weight into a part along the ramp and a part perpendicular to it.
    examples:
      - I tilt my axes and split the weight into components parallel and perpendicular to the ramp.
      - The part of gravity that pulls the crate down the slope is mg sin(theta).
      - I resolve the gravitational force along the incline and into the incline, using sine and cosine.
      - With horizontal and vertical axes, I break the normal force and the friction into x and y components.
      - Fg_x = mg sin(30), Fg_y = mg cos(30)
    non_examples:
      - I will draw a free-body diagram.
      - Gravity acts on the crate.
      - I don't need to split the weight into components.
    keywords: [component, resolve, parallel, sin]
    hints:
      - Draw the forces on the crate. Which choice of axes would make the motion simplest to describe?
      - With one axis along the ramp, one force lies along neither axis. What do you do with it?
      - How much of the weight acts along the slope, and how much presses into it?
    teaching_tip: Check sine against cosine with the limits. On a flat ramp nothing should pull along it, and on a vertical one nothing should press into it.
  - id: normal_force
    name: The normal force
    description: Finds the normal force from the balance of forces perpendicular to the ramp.
    examples:
      - There is no acceleration perpendicular to the ramp, so the normal force equals the perpendicular component of the weight.
      - The forces at right angles to the surface balance, and that gives me the normal force.
      - The ramp pushes back with mg cos(theta).
      - N = mg cos(theta)
      - Sum of Fy = N - mg cos(30) = 0
    non_examples:
      - There is a normal force on the crate.
      - The forces are gravity, friction and the normal force.
      - The normal force is equal to the weight.
    keywords: [normal force, cos]
    hints:
      - The crate neither sinks into the ramp nor lifts off it. What does that tell you?
      - Add up the forces perpendicular to the ramp. How hard must the surface push?
    teaching_tip: Put a block on a kitchen scale and tilt both. The reading falls as the cosine of the angle.
  - id: friction
    name: Friction
    description: Gets the friction force from the coefficient and the normal force.
    examples:
      - The friction force is the coefficient of kinetic friction times the normal force.
      - I multiply the normal force by 0.25 to get the friction, which points up the ramp.
      - Friction opposes the sliding and has the size mu mg cos(theta).
      - f = mu N
    non_examples:
      - There is friction on the ramp.
      - The coefficient of friction is 0.25.
      - I ignore friction.
    keywords: [friction, coefficient]
    hints:
      - The ramp is rough. How will that enter your equations?
      - The number 0.25 is not a force. What do you combine it with to get one, and which way does that force point?
    teaching_tip: Drag a block with a spring balance, add a second block on top, and plot the pull against the load.
  - id: second_law
    name: Net force along the ramp
    description: Sets the net force along the ramp equal to the mass times the acceleration.
    examples:
      - Along the ramp, the weight component minus the friction equals mass times acceleration.
      - I find the net force down the slope and divide it by the mass to get the acceleration.
      - I sum the forces parallel to the incline, set that equal to ma, and the mass cancels.
      - The net work of gravity and friction over a distance d equals the gain in kinetic energy, and v^2 = 2ad gives a.
      - mg sin(theta) - f = ma
      - a = g(sin(theta) - mu cos(theta))
    non_examples:
      - I will use Newton's second law.
      - F = ma
      - The net force on the crate is zero.
    keywords: [net force, second law]
    hints:
      - How do the forces that you have found decide how the crate's speed changes?
      - Which forces act along the slope, and in which directions? What does their total equal?
      - Take friction away from the downhill part of the weight and set the result equal to $ma$. Do you need the mass?
    teaching_tip: Keep $m$ as a symbol to the last line, and ask beforehand whether a heavier crate would speed up faster.
misconceptions:
  - id: normal_equals_weight
    name: The normal force equals the weight
    description: Takes the normal force to be the whole weight, as on level ground.
    examples:
      - The normal force is equal to the weight of the crate.
      - The normal force cancels gravity, so N = mg.
      - Friction is the coefficient times the weight, mu times mg.
    non_examples:
      - On a slope the normal force is not equal to mg, it is smaller.
      - The normal force is equal to the perpendicular component of the weight.
      - N = mg cos(theta)
      - Friction is mu times mg cos(theta).
    keywords: [N = mg]
    hints:
      - Imagine tilting the ramp until it is almost vertical. How hard would it push on the crate then?
      - Do the ramp's push and the weight lie along the same line?
    teaching_tip: Collect cases in which $N \ne mg$, such as a lift, a slope and a hand pressing on a book.
  - id: forces_balance
    name: The forces balance
    description: Treats the accelerating crate as if the forces along the ramp were in equilibrium.
    examples:
      - The friction is equal to the component of gravity down the ramp, so they cancel.
      - The crate is in equilibrium, so all the forces on it add up to zero.
      - I set the net force along the slope to zero and solve.
    non_examples:
      - The crate accelerates, so the forces along the ramp do not balance.
      - The forces perpendicular to the ramp add up to zero.
      - I set the net force along the slope equal to ma.
    keywords: [equilibrium]
    hints:
      - If the forces along the ramp cancelled, what would happen to the crate's speed?
      - In which direction is the acceleration zero, and in which is it not?
    teaching_tip: Have students draw the acceleration beside the free-body diagram before they write any sum of forces.
references:
  - I take axes along and perpendicular to the ramp and split the weight into components. There is no acceleration
    perpendicular to the ramp, so the normal force is $mg\,\cos\,\theta$. The friction force is $\mu$ times the normal
    force and points up the slope. Along the ramp the net force equals $ma$, so $mg\,\sin\,\theta - \mu mg\,\cos\,\theta = ma$.
    The mass cancels.
answer: {value: 2.78, tolerance: 2%, unit: m/s²}
