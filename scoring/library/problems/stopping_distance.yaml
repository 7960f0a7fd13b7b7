title: Stopping distance
language: en
topic: Kinematics
credit: Model-written for the Forethought library.
statement: >
  A driver travelling at 20 m/s sees a fallen tree on the road. It takes her 0.80 s to press the brake pedal. The
  car then slows at a steady $5.0\,\mathrm{m/s^2}$.


  How far does the car travel between the moment she sees the tree and the moment it stops?
figure:
  file: stopping_distance.svg
  alt: A car moves at 20 metres per second toward a log on the road. A dashed outline shows where it stops, a distance d further on.
prompt: Describe the car's motion in words, and then the steps that you would take. Do not calculate yet.
concepts:
  - id: reaction
    name: Before the brakes act
    description: Finds the distance covered at constant speed during the reaction time.
    examples:
      - During the reaction time the car keeps going at constant speed, so that distance is speed times time.
      - For the first 0.8 s there is no acceleration and the car still moves at 20 m/s.
      - I multiply the initial speed by the time that it takes her to hit the brake.
      - On a velocity-time graph the reaction part is a rectangle, and its area is the thinking distance.
      - d1 = v0 * t_reaction
    non_examples:
      - The reaction time is 0.8 s.
      - I will use the kinematic equations.
      - The reaction time does not matter.
    keywords: [reaction, constant speed]
    hints:
      - Tell the story from the instant that she sees the tree. Does the car move in the same way throughout?
      - What is the car doing while her foot is still on its way to the pedal?
      - For 0.80 s the speed does not change. How far does the car get in that time?
    teaching_tip: Let pairs measure their reaction time by catching a ruler, and turn it into metres at motorway speed.
  - id: braking
    name: While braking
    description: Finds the braking distance from the initial speed, the constant deceleration and a final speed of zero.
    examples:
      - While braking the acceleration is constant and the final velocity is zero, which gives me the braking distance.
      - I find how long it takes to slow from 20 m/s to rest, and multiply that by the average speed.
      - The braking distance is the area of the triangle under the velocity-time graph.
      - The work done by the brakes removes all of the car's kinetic energy, so I solve that for the distance.
      - v^2 = v0^2 + 2ad with v = 0
      - d2 = v0^2/(2a)
    non_examples:
      - The car brakes and stops.
      - I will use an equation for constant acceleration.
      - I can't find the braking distance without the mass.
    keywords: [deceleration, final velocity, braking distance]
    hints:
      - The problem gives you one more speed without writing it as a number. What is it, and how could you use it?
      - Once the pedal is down, you know the speeds at the start and at the end, and the rate of change. What links those to a distance?
      - Choose the constant-acceleration equation that has no time in it, and put in a final speed of zero.
    teaching_tip: Ask what doubling the speed does to each part of the distance before anyone calculates.
  - id: total
    name: Joining the stages
    description: Adds the distances of the two stages to get the stopping distance.
    examples:
      - I add the reaction distance and the braking distance to get the total.
      - The answer is the sum of the distances from the two stages.
      - The whole area under the velocity-time graph, rectangle plus triangle, is the stopping distance.
      - The position at the end of the first part is the starting position for the second part.
      - d = d1 + d2
    non_examples:
      - I need to find the total distance.
      - The stopping distance is just the braking distance.
    keywords: [add, sum, total]
    hints:
      - Reread the question. Between which two moments is the distance measured?
      - You have a result for each stage. How do they give what is asked for?
    teaching_tip: Sketch the velocity-time graph with the class and shade its two areas in different patterns.
misconceptions:
  - id: one_stage
    name: The reaction time is the braking time
    description: Uses the reaction time as the time for which the car slows down.
    examples:
      - I plug t = 0.8 s and a = -5 into x = v0 t + 1/2 a t^2 to get the distance.
      - The car takes 0.8 seconds to stop, so I use that as the time in the equation.
      - The car decelerates for 0.8 s from the moment she sees the tree.
    non_examples:
      - The car does not slow down during the 0.8 s, it only starts braking after that.
      - The 0.8 s is the reaction time, not the time that it takes to stop.
      - The car moves at constant speed for 0.8 s.
      - I find the braking time from v = v0 + at and use it in x = v0 t + 1/2 a t^2.
    keywords: [0.8 s to stop]
    hints:
      - What happens at the end of the 0.80 s? Has the car lost any speed by then?
      - Losing 5 m/s every second, could a car at 20 m/s stop in less than a second?
    teaching_tip: Draw a timeline with three events on it, and have students attach each given number to an event or an interval.
  - id: full_speed_braking
    name: Full speed until it stops
    description: Multiplies the initial speed by the braking time, as if the car did not slow down.
    examples:
      - I find the time it takes to stop and multiply it by 20 m/s to get the braking distance.
      - I add the two times together and use distance = speed times total time.
      - Once I know how long the car brakes, d = vt with the initial speed gives the distance.
    non_examples:
      - I can't use d = vt while braking, because the speed is changing.
      - I multiply the braking time by the average speed, which is half of the initial speed.
      - I multiply the reaction time by 20 m/s to get the reaction distance.
    keywords: [total time]
    hints:
      - Does the car cover as much road in its last second of braking as in its first?
      - Distance is speed times time only if the speed is steady. Which speed would be fair to use while it falls evenly to zero?
    teaching_tip: Mark the car's position after each second of braking. The gaps are 17.5, 12.5, 7.5 and 2.5 m.
references:
  - The motion has two stages. During the reaction time the car keeps its speed, so that distance is the speed times
    0.80 s. While braking, the acceleration is constant and the final speed is zero, so $0 = v_0^2 - 2ad$ gives the
    braking distance. I add the two distances to get the total.
answer: {value: 56, tolerance: 2%, unit: m}
