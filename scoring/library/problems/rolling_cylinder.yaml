title: Cylinder rolling downhill
language: en
topic: Rotation
credit: Model-written for the Forethought library.
statement: >
  A uniform solid cylinder of mass $M$ and radius $R$ starts from rest and rolls down a slope without slipping.


  How fast is its centre moving once it has dropped through a height $h$?
figure:
  file: rolling_cylinder.svg
  alt: A cylinder of radius R sits at the top of a straight slope of height h.
prompt: Write your plan without solving. Which principle do you use, what terms go into it, and why does it hold here?
concepts:
  - id: two_motions
    name: Moving and spinning
    description: Accounts for both the translation and the rotation of the cylinder, by energy or by force and torque.
    examples:
      - The potential energy at the top becomes translational plus rotational kinetic energy at the bottom.
      - The energy from the drop is shared between moving forward and spinning.
      - I write Newton's second law along the slope and a torque equation about the centre, and combine them to get the acceleration.
      - I treat it as a pure rotation about the contact point, so Mgh equals the rotational energy about that point.
      - Mgh = 1/2 M v^2 + 1/2 I w^2
    non_examples:
      - I will use conservation of energy.
      - The potential energy turns into kinetic energy.
      - The cylinder has no rotational kinetic energy.
    keywords: [rotational, translational, torque]
    hints:
      - Would a block sliding down a smooth slope of the same height be just as fast? What is different here?
      - At the bottom the cylinder is doing two things at once. Does your plan account for both?
      - The drop supplies $Mgh$. Which two kinds of kinetic energy share it?
    teaching_tip: Race a low-friction cart, a solid cylinder and a hoop, after the class has voted on the order.
  - id: rolling
    name: The rolling condition
    description: Links the angular speed to the speed of the centre, because the cylinder does not slip.
    examples:
      - Since it rolls without slipping, the angular velocity is the speed divided by the radius.
      - I replace omega with v/R, so that there is only one unknown.
      - The no-slip condition links the linear and angular accelerations through the radius.
      - v = wR
      - a = alpha R
    non_examples:
      - The cylinder rolls without slipping.
      - I need the angular velocity.
      - The angular speed is not related to the linear speed.
    keywords: [omega, v/R, angular]
    hints:
      - Count the unknowns in your plan. Which words in the problem have you not used yet?
      - How far does the centre move during one full turn? What does that say about $v$ and $\omega$?
    teaching_tip: Roll a can along a metre rule for one turn, and compare the distance with a string wrapped round it.
  - id: inertia
    name: Moment of inertia
    description: Uses the moment of inertia of a solid cylinder.
    examples:
      - For a solid cylinder the moment of inertia is half the mass times the radius squared.
      - I look up the rotational inertia of a uniform disc and substitute it for I.
      - By the parallel axis theorem, the moment of inertia about the contact point is 3/2 MR^2.
      - I = 1/2 M R^2
    non_examples:
      - The cylinder has mass M and radius R.
      - I need the moment of inertia.
      - The shape of the object does not matter.
    keywords: [moment of inertia, rotational inertia]
    hints:
      - Would a hollow pipe of the same mass and radius arrive at the same speed? Where does your plan tell them apart?
      - Which quantity says how hard a body is to spin up, and what is it for this shape?
    teaching_tip: Pass round two rods of equal mass, one weighted at its middle and one at its ends, and let students twist them.
  - id: static_friction
    name: What friction does
    description: Explains that the friction is static, so that it turns the cylinder without taking energy away.
    examples:
      - The contact point does not slide, so static friction does no work.
      - No energy is lost to heat, because the cylinder rolls and does not skid.
      - Friction is static here and only provides the torque that makes the cylinder spin.
      - Only gravity does work, since the point touching the slope is momentarily at rest.
    non_examples:
      - There is friction on the slope.
      - The slope is frictionless.
      - Friction turns some of the energy into heat.
    keywords: [static friction, no work]
    hints:
      - On perfectly smooth ice the cylinder would not start to turn. What does that tell you about this slope, and does it affect your plan?
      - How fast is the point that touches the slope moving? What kind of friction acts there, and does it do any work?
    teaching_tip: Show a photograph of a moving bicycle wheel. The spokes are sharp near the ground and blurred at the top.
misconceptions:
  - id: ignores_spin
    name: It moves like a sliding block
    description: Puts all of the potential energy into the motion of the centre.
    examples:
      - All of the potential energy becomes translational kinetic energy, just like for a sliding block.
      - The shape doesn't matter, every object reaches the bottom with v = sqrt(2gh).
      - The rotation makes no difference to the speed, so I treat the cylinder as a point mass.
      - I set Mgh equal to 1/2 M v^2 alone and solve for v.
    non_examples:
      - It is slower than a sliding block, because some of the energy goes into rotation.
      - I can't just use sqrt(2gh), since the cylinder also spins.
      - The potential energy becomes translational and rotational kinetic energy.
      - Mgh = 1/2 M v^2 + 1/2 I w^2
    keywords: [sqrt(2gh), point mass]
    hints:
      - A wheel spins on a fixed axle, and its centre goes nowhere. Does it have kinetic energy?
      - If part of the energy goes into turning, how much is left for moving forward?
    teaching_tip: Spin up a bicycle wheel and lower it to the floor. It drives off, so the spin held energy.
  - id: friction_dissipates
    name: Rolling friction makes heat
    description: Subtracts energy lost to friction, although nothing slips.
    examples:
      - Friction does negative work along the slope, so I subtract the energy lost as heat.
      - I need the coefficient of friction to find how much energy is lost on the way down.
      - Mechanical energy is not conserved, because friction acts on the cylinder.
    non_examples:
      - Static friction does no work, so no energy is lost as heat.
      - I don't need the coefficient of friction.
      - Friction acts up the slope and provides the torque.
    keywords: [heat, energy lost]
    hints:
      - Heat comes from surfaces rubbing. Is anything rubbing here?
      - Through what distance does the cylinder's surface slide over the slope?
    teaching_tip: Contrast a skidding tyre with a rolling one, and ask which leaves a mark.
references:
  - The contact point does not slide, so static friction does no work and mechanical energy is conserved. The potential
    energy $Mgh$ becomes translational plus rotational kinetic energy. For a solid cylinder the moment of inertia is
    $\frac12 MR^2$. Because it rolls without slipping, I replace $\omega$ with $v/R$. The mass and radius cancel, and
    I solve for $v$.
answer:
  choices:
    - text: $\sqrt{gh}$
    - text: $\sqrt{\frac43 gh}$
      correct: true
    - text: $\sqrt{\frac{10}{7} gh}$
    - text: $\sqrt{2gh}$
    - text: $2\sqrt{gh}$
