# Model-written, model-labelled strategies for the library's problems. No student wrote them.
# `correct`: has no misconception, and shows every concept that is not listed after it.
# `empty`: only names or denies, and shows no concept. `mistaken`: shows the misconception that it is listed under.
ballistic_pendulum:
  correct:
    - ["The block is moving right after the bullet sticks so it has kinetic energy, and this turns into potential energy as it goes up. The rope doesn't do any work.", system]
    - ["$\\frac{1}{2}(m+M)V^2=(m+M)gh$, then cancel the mass.", system, justification]
    - ["½(M+m)V² = (M+m)gh\nV = √(2gh)", system, justification]
    - [mgh = 1/2mv^2, system, justification]
    - ["By the work-energy theorem, the work gravity does on the way up is the change in kinetic energy. Tension is perpendicular so it does not contribute.", system]
    - ["You might think the bullet's kinetic energy all becomes potential energy, but the collision is inelastic. So I only equate the kinetic energy after the collision with mgh.", system, justification]
    - ["Momentum is conserved in the collision but not in the swing. For the swing I set the initial KE equal to the final PE. No friction, so nothing is lost.", system]
    - ["It is tempting to say kinetic energy is conserved in the collision. That is wrong. Only afterwards does the kinetic energy change into potential energy.", system, justification]
    - ["My system is block + bullet + Earth. There is no air drag and the string does no work. All the energy of motion at the bottom ends up as gravitational energy at the top."]
    - ["After the collison the kinetik energy is converted into potental energy at hight h.", system, justification]
  empty:
    - I will use conservation of energy
    - I would apply the law of conservation of energy and solve for V.
    - Use energy conservation for the block and the bullet.
    - Conservation of mechanical energy.
    - energy is not conserved here
    - Kinetic energy isn't converted to potential energy in this problem.
    - kinetic energy, potential energy, conservation of energy, height, work
    - "kinetic energy\npotential energy\nwork\ntension\nsystem"
    - I need kinetic energy and potential energy.
  mistaken:
    energy_through_impact:
      - The kinetic energy of the bullet before the collision equals the potential energy at the top.
      - Since kinetic energy is conserved in the collision, the block moves off with the bullet's energy.
    momentum_in_swing:
      - I will use conservation of momentum between the bottom and the top of the swing to get V from h.
vertical_loop:
  correct:
    - ["No friction, and the block is a point mass. At the top gravity has to supply the centripetal force. The initial potential energy equals the potential plus kinetic energy at the top."]
    - ["mg = mv²/R at the top\nmgh = ½mv² + mg·2R", assumptions]
    - ["$mgh = \\frac{1}{2}mv^2 + 2mgR$ and $\\frac{mv^2}{R} = mg$", assumptions]
    - ["In the block's rotating frame the centrifugal force cancels its weight at the highest point. The height it falls gives it that speed, as potential energy becomes kinetic energy. I ignore friction."]
    - ["You can't just start at 2R because the speed at the top would be zero. At the top N = 0 and the weight is the centripetal force. Then mgh = mg(2R) + 1/2mv^2.", assumptions]
    - ["The normal force does not hold the block up at the top, it is zero there, and only gravity keeps it on the circle.", energy, assumptions]
    - ["Potential energy at the start is converted into kinetic energy at the bottom, then back to some potential energy at the top. I neglect air resistance.", force]
  empty:
    - I will use conservation of energy and Newton's second law.
    - This is circular motion, so I use centripetal force.
    - I use forces and energy.
    - Energy is not conserved, and gravity does not provide the centripetal force.
    - centripetal force, kinetic energy, potential energy, friction, point mass, gravity
  mistaken:
    same_height:
      - It has to start at the same height as the top of the loop, so h = 2R.
      - At the top the velocity is zero so all the energy is potential again.
    track_holds_up:
      - At the top the normal force points up and cancels the weight.
atwood_machine:
  correct:
    - ["Each block has its weight pulling down and the tension pulling up. They are tied together so their accelerations are equal in size. For each one the net force is mass times acceleration. I solve for a and plug it back in to get T. The pulley is massless and has no friction."]
    - ["T - mg = ma\n3mg - T = 3ma\nAdd them to get a, then substitute a to find T.", ideal_pulley, same_acceleration, forces]
    - ["The tension can't be equal to the weight of either block, or it would not accelerate. The acceleration is less than g. I write F = ma for both blocks, with tension up and gravity down.", ideal_pulley, same_acceleration, solve_for_tension]
  empty: [I will use Newton's second law., Draw a free body diagram and find the tension.]
  mistaken:
    tension_is_weight: ["The tension is just the weight of the heavier block, 3mg."]
    free_fall: [Both blocks accelerate at g because they are falling.]
cliff_throw:
  correct:
    - ["The x and y motions are independent. Vertically it starts from rest and falls 45 m, which gives me the time. Horizontally the speed stays at 12 m/s, so distance is speed times time. I ignore air resistance."]
    - ["45 = 1/2gt^2 gives t, then x = 12t.", independence, no_drag]
    - ["The 12 m/s is not the initial vertical velocity, that is zero. I get the fall time from the height and g, then multiply by the horizontal velocity, which never changes.", independence, no_drag]
  empty: [This is projectile motion so I use kinematics., I will use the equations of motion to find the distance.]
  mistaken:
    launch_speed_in_fall: [I use 45 = 12t + 1/2gt^2 with 12 m/s as the initial velocity to find the time to fall.]
    throw_wears_off: ["The force of the throw gradually runs out, and then the stone drops straight down."]
limiting_reactant:
  correct:
    - ["The balanced reaction is 2H2 + O2 -> 2H2O. I divide each mass by its molar mass to get moles. Comparing with the 2:1 ratio shows oxygen runs out first. Then I multiply the moles of water by 18 g/mol."]
    - ["I can't simply add the masses because some hydrogen is left over. Convert grams to moles, see which gas is used up first according to the ratio, and convert the moles of water made back to grams.", equation]
  empty: [I will use stoichiometry., This is a limiting reactant problem.]
  mistaken:
    masses_add: [Mass is conserved so I add 6 g and 32 g to get 38 g of water.]
    smaller_mass_limits: [Hydrogen is limiting because there are fewer grams of it.]
measuring_g:
  correct:
    - ["I build a pendulum and use T = 2π√(L/g) to get g. I measure L from the support to the middle of the ball. I time 20 swings and divide by 20 to reduce the effect of my reaction time. I keep the angle under 10 degrees. I repeat it five times and use the spread as the uncertainty."]
    - ["The mass of the ball does not affect the period. I plot period squared against length and get g from the slope, with small swings only.", many_swings, length, uncertainty]
  empty: [I will do an experiment with a pendulum., I would measure carefully to avoid errors.]
  mistaken:
    mass_matters: ["I weigh the ball first, because a heavier ball swings faster."]
    error_is_difference: [My uncertainty is how far my result is from 9.81.]
resistor_network:
  correct:
    - ["R2 and R3 are in parallel, and together they are in series with R1. The total current is 12 V divided by the total resistance. That gives the voltage over the parallel part, and I divide it by R2."]
    - ["R2 does not get the full 12 V, since some is dropped over R1. I find the battery current from the equivalent resistance, and it splits in inverse proportion to the resistances.", structure]
  empty: [I will use Ohm's law., Kirchhoff's rules will give the current.]
  mistaken:
    full_voltage: ["R2 has 12 V across it, so I = 12/6."]
    equal_split: ["The current splits in half at the junction, so each branch gets the same."]
rolling_cylinder:
  correct:
    - ["The potential energy goes into both translational and rotational kinetic energy. It doesn't slip so v = ωR. For a solid cylinder I = 1/2MR^2. The friction is static and does no work."]
    - ["Mgh = ½Mv² + ½Iω², ω = v/R, I = ½MR²", static_friction]
    - ["Not all the potential energy becomes motion of the centre, because some goes into spinning. No energy is lost to friction as the contact point is at rest.", rolling, inertia]
  empty: [I will use conservation of energy., This is a rotation problem.]
  mistaken:
    ignores_spin: [Mgh = 1/2Mv^2 and I solve for v.]
    friction_dissipates: [I subtract the energy that friction turns into heat along the slope.]
rough_incline:
  correct:
    - ["I resolve the weight into mg sinθ down the slope and mg cosθ into it. The normal force balances the perpendicular component. Friction is μ times the normal force. The net force down the ramp equals ma."]
    - ["N = mg cos(30)\nf = μN\nmg sin(30) - f = ma"]
    - ["The normal force is not mg here, only the part of the weight perpendicular to the ramp. The forces along the ramp don't cancel, their difference is mass times acceleration.", friction, components]
  empty: [I will use Newton's second law., There is friction and gravity and a normal force.]
  mistaken:
    normal_equals_weight: ["The normal force equals the weight, so friction is μmg."]
    forces_balance: ["Friction balances the component of gravity along the ramp, so the net force is zero."]
spring_launcher:
  correct:
    - ["The compressed spring stores 1/2kx^2. Friction does work until all of that energy is gone. The friction force is μ times the normal force, which is mg."]
    - ["½kx² = μmg·d, solve for d"]
  empty: [I will use the work-energy theorem., I need Hooke's law and friction.]
  mistaken:
    constant_spring_force: ["The spring pushes with a constant force kx, so the acceleration is kx/m."]
    forces_equal_at_stop: [It stops when the friction force equals the spring force.]
spring_oscillator:
  correct:
    - ["At rest the spring force equals the weight, which gives k/m. The period is 2π√(m/k). Bottom to top is half an oscillation, so I take T/2. How far it is pulled doesn't matter."]
    - ["The acceleration is not constant, so I can't use the usual kinematics. I get the period from the mass and spring constant and halve it.", stiffness, amplitude_free]
  empty: [This is simple harmonic motion., I will use Hooke's law.]
  mistaken:
    constant_acceleration: [I find the acceleration and use s = 1/2at^2 to get the time.]
    amplitude_sets_time: ["The further it is pulled down, the longer the period will be."]
sticking_pucks:
  correct:
    - ["The ice is frictionless so there is no outside force. The total momentum before the collision equals the momentum of the stuck pucks afterwards. I do east and north separately and then combine them with Pythagoras."]
    - ["Kinetic energy is not conserved because they stick. Momentum is a vector so I can't just add 6 and 8, I take sqrt(6^2 + 8^2) and divide by the total mass.", isolated, momentum, components]
  empty: [I will use conservation of momentum., This is an inelastic collision.]
  mistaken:
    kinetic_energy_kept: [The kinetic energy before the collision is equal to the kinetic energy after it.]
    scalar_momentum: ["I add the two momenta, 6 + 8 = 14, and divide by the total mass."]
stopping_distance:
  correct:
    - ["For the first 0.8 s the car keeps going at 20 m/s, so that distance is speed times time. Then it slows from 20 to 0, and v^2 = u^2 + 2as gives the braking distance. I add the two distances."]
    - ["The car is not slowing down yet during the reaction time, it moves at constant speed. While braking I use the average speed rather than the full 20 m/s, times the time to stop. The total is the sum of both parts."]
  empty: [I will use kinematics., I need an equation with distance and acceleration.]
  mistaken:
    one_stage: [The car decelerates for 0.8 s so I put t = 0.8 into s = ut + 1/2at^2.]
    full_speed_braking: ["It takes 4 s to stop, so the braking distance is 20 m/s times 4 s."]
vertical_loop_de:
  correct:
    - ["Ich vernachlässige die Reibung. Oben muss die Gewichtskraft gleich der Zentripetalkraft sein. Die potentielle Energie am Anfang wird in kinetische und potentielle Energie im höchsten Punkt umgewandelt."]
    - ["m·g·h = ½·m·v² + m·g·2R\nm·g = m·v²/R", assumptions]
    - ["Ein Start bei 2R reicht nicht, weil der Klotz oben noch schnell sein muss. Dort hält ihn allein die Schwerkraft auf der Kreisbahn.", energy, assumptions]
  empty: [Ich benutze die Energieerhaltung., Die Energie ist hier nicht erhalten., Ich brauche Kräfte und Energie.]
  mistaken:
    same_height: ["Der Klotz muss genauso hoch starten wie der Looping ist, also h = 2R."]
    track_holds_up: [Oben drückt die Normalkraft nach oben und gleicht die Gewichtskraft aus.]
