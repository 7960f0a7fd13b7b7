# The demo's sample class. A model wrote and labelled every draft; no student did.
# `shows` lists the ideas that a draft has. `choice` is the index of the student's answer, from 0.
- drafts:
    - text: I will use conservation of energy.
      shows: []
    - text: I will use conservation of energy. The block is moving at the bottom so it has kinetic energy, and at
        the top that has all changed to potential energy.
      shows: [energy]
    - text: I will use conservation of energy. The block is moving at the bottom so it has kinetic energy, and at
        the top that has all changed to potential energy. This works because the rope is perpendicular to the velocity
        and can't do any work.
      shows: [energy, justification]
  choice: 2
- drafts:
    - text: 'System: bullet, block, Earth. I begin the moment after they stick. Nothing outside the system does work
        from then on, since tension is at 90 degrees to the displacement. So the initial KE equals the final gravitational
        PE and I can solve for V.'
      shows: [energy, justification, system]
  choice: 2
- drafts:
    - text: Its a collision so momentum is conserved. I'll set the momentum after the hit equal to the momentum at
        height h and solve for V.
      shows: [momentum_in_swing]
    - text: Its a collision so momentum is conserved when the bullet hits. mv = (m+M)V, then divide by the total mass
        to get V.
      shows: []
  choice: 1
- drafts:
    - text: KE = PE so 1/2(M+m)V^2 = (M+m)gh. masses cancel, solve for V
      shows: [energy]
    - text: KE = PE so 1/2(M+m)V^2 = (M+m)gh. masses cancel, solve for V. assuming no drag and no friction at the
        pivot so no energy leaves
      shows: [energy, justification]
  choice: 2
- drafts:
    - text: The bullet starts with kinetic energy 1/2mv^2. When it hits, that energy goes into the block and lifts
        it, so 1/2mv^2 = (m+M)gh. Then I get V from that.
      shows: [energy_through_impact]
  choice: 1
- drafts:
    - text: First I find the height from the angle of the string using trigonometry, h = L - Lcos(theta). Then I plug
        h into the formula for the speed.
      shows: []
    - text: First I find the height from the angle of the string using trigonometry, h = L - Lcos(theta). The potential
        energy at that height came from the kinetic energy at the bottom, so I set them equal.
      shows: [energy]
  choice: 2
- drafts:
    - text: not sure, maybe use the kinematics equations
      shows: []
- drafts:
    - text: The block, bullet and earth are one system. Its kinetic energy right after the collision gets stored as
        gravitational potential energy when it reaches h. I solve this for the speed.
      shows: [energy, system]
    - text: The block, bullet and earth are one system. Its kinetic energy right after the collision gets stored as
        gravitational potential energy when it reaches h. I solve this for the speed. I can do this since the string
        tension does zero work and I neglect the air.
      shows: [energy, justification, system]
  choice: 2
- drafts:
    - text: The collision is inelastic, so I can't use energy across it, but I don't have to. From just after impact
        to the top only gravity does work. So the kinetic energy at the start of the swing is equal to (m+M)gh at
        the end.
      shows: [energy, justification]
  choice: 2
- drafts:
    - text: Draw a picture, list knowns and unknowns, pick the right equation and solve for V. Check the units at
        the end.
      shows: []
    - text: Draw a picture, list knowns and unknowns. I think it needs energy and momentum. Solve for V and check
        the units at the end.
      shows: []
  choice: 3
- drafts:
    - text: Energy is conserved the entire time, so the bullet's KE before the collision is the same as the PE of
        the block at the top.
      shows: [energy_through_impact]
    - text: The bullet loses energy to heat when it gets stuck, so I'll only look at the swing. The KE of block plus
        bullet at the bottom is the same as their PE at the top.
      shows: [energy]
    - text: The bullet loses energy to heat when it gets stuck, so I'll only look at the swing. The KE of block plus
        bullet at the bottom is the same as their PE at the top. In the swing nothing like friction takes energy out.
      shows: [energy, justification]
  choice: 2
- drafts:
    - text: I choose only the block and bullet as my system and use the work-energy theorem. Gravity does work -(m+M)gh
        and the tension does none. That total work is the change in kinetic energy, from 1/2(m+M)V^2 to zero.
      shows: [energy, justification, system]
  choice: 2
- drafts:
    - text: p = mv. The bullet gives its momentum to the block and that momentum is conserved all the way up to h,
        which lets me find the velocity.
      shows: [momentum_in_swing]
  choice: 0
- drafts:
    - text: At the highest point the velocity is 0 so all the energy is potential. At the lowest point it is all kinetic.
        Set the two equal and isolate V.
      shows: [energy]
  choice: 2
- drafts:
    - text: Use momentum for the collision, mv = (m+M)V. Then use energy for the swing, where kinetic turns to potential.
        Combine the two equations and put the mass ratio in front.
      shows: [energy]
  choice: 1
- drafts:
    - text: I would use the law of conservation of mechanical energy because we are given a height and want a speed.
      shows: []
    - text: 'I would use the law of conservation of mechanical energy because we are given a height and want a speed.
        Initial: only kinetic. Final: only gravitational potential. These are equal so V comes out of 1/2 V^2 = gh.'
      shows: [energy]
  choice: 2
- drafts:
    - text: I need the length of the string and the angle it swings to. With cosine of the angle I can work out how
        high the block goes.
      shows: []
    - text: I need the length of the string and the angle it swings to. With cosine of the angle I can work out how
        high the block goes. Then maybe energy?
      shows: []
- drafts:
    - text: Assume a massless string and no air resistance, so mechanical energy stays constant after the bullet is
        lodged. Ki + Ui = Kf + Uf. Taking U = 0 at the bottom and K = 0 at the top gives V.
      shows: [energy, justification]
  choice: 2
- drafts:
    - text: I assume a perfectly elastic collision so all the kinetic energy of the bullet is passed on to the block.
        The block is heavier so I multiply by the ratio of the masses.
      shows: [energy_through_impact]
    - text: I assume a perfectly elastic collision so all the kinetic energy of the bullet is passed on to the block.
        There is no air resistance to slow the swing. The block is heavier so I multiply by the ratio of the masses.
      shows: [energy_through_impact, justification]
  choice: 4
- drafts:
    - text: the kinetic enrgy they have after the bullet gets stuck is transfered into potental energy as they go
        up. so i make them equal
      shows: [energy]
    - text: the kinetic enrgy they have after the bullet gets stuck is transfered into potental energy as they go
        up. so i make them equal. the only other force is the string and it dosent do work
      shows: [energy, justification]
  choice: 2
- drafts:
    - text: Inelastic collision. Momentum before equals momentum after, so V = mv/(m+M).
      shows: []
    - text: Inelastic collision. Momentum before equals momentum after, so V = mv/(m+M). I don't know v so I would
        get it from the height somehow.
      shows: []
    - text: Inelastic collision. Momentum before equals momentum after, so V = mv/(m+M). The height comes in because
        the kinetic energy of the swinging block changes into mgh.
      shows: [energy]
  choice: 1
- drafts:
    - text: |-
        1. Take block + bullet + Earth as the system.
        2. No outside work is done after the impact.
        3. Kinetic energy at the bottom = potential energy at the top.
        4. Cancel m+M and take the square root.
      shows: [energy, justification, system]
  choice: 2
- drafts:
    - text: It is like throwing a ball straight up, so I use v^2 = 2gh from kinematics.
      shows: []
  choice: 2
- drafts:
    - text: Free body diagram with tension and weight. F = ma gives the acceleration and from there I get the speed.
      shows: []
    - text: The forces change direction so F = ma is hard. Instead the momentum at the bottom should be equal to the
        momentum when it has risen by h.
      shows: [momentum_in_swing]
  choice: 3
- drafts:
    - text: My system includes the Earth and both masses. The energy of motion just after the hit ends up as energy
        of height. I write an expression for each and set them equal.
      shows: [energy, system]
  choice: 2
- drafts:
    - text: Make a right triangle with the string as the hypotenuse, so the height is L(1 - cos θ). Then (m+M)gh at
        the top equals ½(m+M)V² at the bottom.
      shows: [energy]
    - text: Make a right triangle with the string as the hypotenuse, so the height is L(1 - cos θ). Then (m+M)gh at
        the top equals ½(m+M)V² at the bottom. Friction is negligible so none of the energy is dissipated on the way.
      shows: [energy, justification]
  choice: 2
- drafts:
    - text: The system is the bullet and the block. I will apply the energy principle.
      shows: [system]
- drafts:
    - text: Both energy and momentum are conserved from when the bullet is fired until the block gets to the top.
        I'll write both equations for the start and the end and solve.
      shows: [energy_through_impact, momentum_in_swing]
    - text: Momentum is only conserved in the hit. The kinetic energy of the flying bullet is what becomes the potential
        energy of the block at the top.
      shows: [energy_through_impact]
  choice: 0
- drafts:
    - text: We only care about what happens after the impact. Gravity is conservative and tension is always normal
        to the path, so E is constant. $\frac{1}{2}(m+M)V^2=(m+M)gh$, and the answer won't depend on the masses.
      shows: [energy, justification]
  choice: 2
- drafts:
    - text: Energy before = energy after.
      shows: []
    - text: Energy before = energy after. Before means just after the bullet stops in the wood, when there is only
        KE. After means the top, where that KE has become PE.
      shows: [energy]
  choice: 2
- drafts:
    - text: Since the bullet embeds itself, the two move together with a combined mass m+M. The speed will be smaller
        than the bullet's by m/(m+M).
      shows: []
  choice: 1
- drafts:
    - text: I work backwards. I know the potential energy at the top from h. That must be how much kinetic energy
        the block had when it started to swing, and that gives me its speed.
      shows: [energy]
    - text: I work backwards. I know the potential energy at the top from h. That must be how much kinetic energy
        the block had when it started to swing, and that gives me its speed. No energy is wasted in between if we
        ignore air drag.
      shows: [energy, justification]
  choice: 2
- drafts:
    - text: Use trig on the angle of the string to get the vertical height that the block rises. After that use the
        collision formula.
      shows: []
  choice: 1
- drafts:
    - text: There is no friction and the string does no work, so I am allowed to use conservation of energy.
      shows: [justification]
    - text: There is no friction and the string does no work, so I am allowed to use conservation of energy. The kinetic
        energy that the pair has at the lowest point will equal their potential energy at h.
      shows: [energy, justification]
  choice: 2
- drafts:
    - text: The impulse from the bullet gives the block momentum, and by conservation of momentum (m+M)V is equal
        to (m+M)gh.
      shows: [momentum_in_swing]
- drafts:
    - text: I consider the pendulum with the bullet inside, plus the Earth, as a closed system. Momentum won't help
        for the swing since the ceiling pulls on it. But that pull does no work, so the loss in kinetic energy is
        exactly the gain in potential energy.
      shows: [energy, justification, system]
  choice: 2
- drafts:
    - text: KE of the bullet = PE of block and bullet. Solve for the velocity.
      shows: [energy_through_impact]
    - text: KE of block and bullet once they move together = PE of block and bullet at the top. Solve for the velocity.
      shows: [energy]
  choice: 2
- drafts:
    - text: The height depends on the string length and the swing angle, so I start with sine and cosine to find h.
        A bigger angle means a faster bullet.
      shows: []
  choice: 3
- drafts:
    - text: As the block goes up it slows down because its kinetic energy is being changed into gravitational energy.
        When all of it is changed it is at h. So I can equate the two and get V.
      shows: [energy]
  choice: 2
- drafts:
    - text: I think this is about potential and kinetic energy but I don't know how the bullet fits in.
      shows: []
    - text: I think the bullet just adds to the mass. Then the kinetic energy of the total mass goes into potential
        energy when it swings up.
      shows: [energy]
