title: Bouncing on a spring
language: en
topic: Oscillation
credit: Model-written for the Forethought library.
statement: >
  A weight is hung on a light spring, and at rest it stretches the spring by 0.20 m. It is then pulled down a further
  0.050 m and let go.


  How long does it take to rise from there to its highest point? Take $g = 9.8\,\mathrm{m/s^2}$.
figure:
  file: spring_oscillator.svg
  alt: The same spring three times. It hangs empty, then stretched 0.20 metres by a weight at rest, then pulled down 0.050 metres more.
prompt: Write your plan. What kind of motion is this, what does each given length tell you, and how do you get to the time?
concepts:
  - id: stiffness
    name: What the resting stretch tells you
    description: Uses the balance of spring force and weight at rest to find the ratio of stiffness to mass.
    examples:
      - When the weight hangs at rest the spring force balances gravity, which gives me k/m.
      - I get the spring constant from the 0.20 m stretch by setting Hooke's law equal to the weight.
      - I don't know m or k, but the equilibrium extension tells me their ratio.
      - kx = mg
      - m/k = x0/g
    non_examples:
      - I will use Hooke's law.
      - I need the spring constant.
      - The spring force does not balance the weight at rest.
    keywords: [Hooke, equilibrium, spring constant]
    hints:
      - Neither the mass nor the spring is described. What does the first sentence tell you about them?
      - Draw the forces on the weight while it hangs still. What combination of $k$ and $m$ does that fix?
    teaching_tip: Hang an unknown mass on an unknown spring, measure only the stretch, predict the period, and then time it.
  - id: period
    name: The period
    description: Finds the period or angular frequency of the simple harmonic motion from the mass and stiffness.
    examples:
      - The motion is simple harmonic, so the period is 2 pi times the square root of m over k.
      - I get the angular frequency from the square root of k/m, and the period from that.
      - The net force is proportional to the displacement from equilibrium, so the position is a cosine with omega^2 = k/m.
      - With the ratio of mass to spring constant I can calculate the time for one full oscillation.
      - T = 2 pi sqrt(m/k)
      - w = sqrt(g/x0)
    non_examples:
      - This is simple harmonic motion.
      - The weight bounces up and down.
      - The period does not depend on the mass or the spring.
    keywords: [period, angular frequency, harmonic]
    hints:
      - If you kept watching after the highest point, what would you see? What sets the pace of that?
      - The net force grows in proportion to the distance from the resting position. What motion results, and how long does one cycle take?
    teaching_tip: Show that gravity only shifts the centre of the motion, by measuring the displacement from the resting position.
  - id: half_cycle
    name: Which part of a cycle
    description: Recognises that going from the lowest to the highest point takes half a period.
    examples:
      - Going from the lowest point to the highest point is half of a full cycle.
      - I divide the period by two, because the weight only goes up and not back down.
      - It takes a quarter period to reach equilibrium and another quarter to reach the top.
      - The top is reached when the phase has advanced by pi.
      - t = T/2
    non_examples:
      - Then I find the time.
      - The time to reach the top is one full period.
      - The time to reach the top is a quarter of the period.
    keywords: [half, T/2]
    hints:
      - Sketch the height against time, and mark the two moments that the question is about.
      - One cycle brings the weight back to where it began. What fraction of that is the trip that you are asked about?
    teaching_tip: Have students mark release, equilibrium and the top on a cosine graph, and label each gap as a fraction of $T$.
  - id: amplitude_free
    name: The amplitude does not matter
    optional: true
    description: Notes that the time does not depend on how far the weight is pulled down.
    examples:
      - The period does not depend on the amplitude.
      - The extra 0.050 m is not needed, because it only sets how big the oscillation is.
      - Pulling it further down would give the same time.
      - The timing is independent of how far the weight is displaced.
    non_examples:
      - The amplitude is 0.050 m.
      - A larger amplitude gives a longer period.
    keywords: [amplitude]
    teaching_tip: Release two identical oscillators together from different depths, and watch them keep step.
misconceptions:
  - id: constant_acceleration
    name: The acceleration is constant
    description: Applies the constant-acceleration equations to the oscillation.
    examples:
      - I find the acceleration at the release point and use d = 1/2 a t^2 to get the time.
      - The weight accelerates upward at a constant rate, so I use the kinematic equations.
      - I use suvat with a = g to find how long it takes to rise.
    non_examples:
      - The acceleration changes with position, so the kinematic equations do not apply.
      - I can't use d = 1/2 a t^2, because the spring force is not constant.
      - The acceleration is proportional to the displacement.
    keywords: [kinematic, suvat]
    hints:
      - What is the net force on the weight at the bottom, in the middle and at the top?
      - Your equation holds only while the acceleration stays the same. Does it here?
    teaching_tip: Record the motion with a sensor, and show the acceleration graph under the position graph.
  - id: amplitude_sets_time
    name: A longer pull takes longer
    description: Believes that the period depends on how far the weight is pulled down.
    examples:
      - The further it is pulled down, the longer it takes to come back up.
      - The period depends on the amplitude, so I put 0.050 m into the period formula.
      - A bigger amplitude means a longer period, since it has further to travel.
    non_examples:
      - The period does not depend on the amplitude.
      - I put the 0.20 m stretch into the period formula, not the 0.050 m.
      - The period depends on the mass and the spring constant.
    keywords: [depends on the amplitude]
    hints:
      - Pulled twice as far, the weight has twice as far to go. What happens to the net force on it?
      - Does a guitar string change its note as its vibration dies away?
    teaching_tip: Time ten cycles at a small and at a large amplitude, after a vote on which will take longer.
references:
  - At rest the spring force balances the weight, so $kx_0 = mg$ gives me $m/k$ from the 0.20 m stretch. The motion is
    simple harmonic, with the period $T = 2\pi\sqrt{m/k}$. The period does not depend on the amplitude, so I do not
    need the 0.050 m. Going from the lowest to the highest point is half a cycle, so the time is $T/2$.
answer: {value: 0.449, tolerance: 2%, unit: s}
