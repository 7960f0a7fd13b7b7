title: Measuring g with a pendulum
language: en
topic: Experiment design
credit: Model-written for the Forethought library.
statement: >
  You have a stand, a reel of thread, a small metal ball, a metre rule and a hand-held stopwatch.


  Plan an experiment that measures the acceleration of free fall, $g$, to within about 1%.
figure:
  file: measuring_g.svg
  alt: A ball hangs by a thread from a stand. A metre rule and a stopwatch are beside it.
prompt: What will you measure, how will you get $g$ from it, and how will you keep the errors small and estimate them?
concepts:
  - id: model
    name: From the period to g
    description: Uses the relation between a pendulum's period and its length to get g.
    examples:
      - I measure the length and the period, and solve the pendulum formula for g.
      - The period squared is proportional to the length, with the constant 4 pi^2 over g.
      - I plot T^2 against L and get g from the slope of the line.
      - T = 2 pi sqrt(L/g)
      - g = 4 pi^2 L/T^2
    non_examples:
      - I will use a pendulum to measure g.
      - I know that g is 9.8 m/s^2.
      - The period does not depend on the length.
    keywords: [period, slope]
    hints:
      - Your instruments measure lengths and times. Which of each would change if gravity were stronger?
      - Which equation links the time of one swing to $g$? What else is in it?
    teaching_tip: Ask what to plot to get a straight line, and what an intercept would reveal about the length measurement.
  - id: many_swings
    name: Timing many swings
    description: Times many oscillations in one go, so that reaction time matters less.
    examples:
      - I time 20 full swings and divide by 20 to get the period.
      - Timing many oscillations at once makes my reaction time a small part of the total.
      - I let it go back and forth ten times before I stop the watch.
      - I count the cycles over a minute or so, and divide the total time by the count.
      - T = t_total/N
    non_examples:
      - I measure the period with the stopwatch.
      - I time one swing.
      - I repeat the experiment several times.
    keywords: [swings, oscillations, reaction time]
    hints:
      - Your thumb is uncertain by about 0.2 s. How does that compare with what you plan to time?
      - The error of starting and stopping is the same however long the watch runs. How can you make use of that?
    teaching_tip: Let the whole class time one swing and then twenty, and put both histograms of the period on the board.
  - id: length
    name: Measuring the length
    description: Measures the length from the pivot to the centre of the ball, or removes an offset by varying the length.
    examples:
      - I measure the length from the pivot to the centre of the ball.
      - The length is the thread plus the radius of the bob.
      - I measure from the point of suspension down to the centre of mass.
      - I use several different lengths, so that a constant offset in the length does not affect the slope.
    non_examples:
      - I measure the length with the rule.
      - I tie the ball to the thread.
    keywords: [centre, center, pivot, radius]
    hints:
      - Two classmates use the rule on the same set-up, and their results differ by 1 cm. What might each have done?
      - The formula treats the ball as a point. Between which two points should you measure?
    teaching_tip: Hand out one pendulum with a large bob, and have several groups measure its length without conferring.
  - id: small_angle
    name: Small swings
    description: Keeps the amplitude small, so that the simple pendulum formula holds.
    examples:
      - I release the ball from a small angle, under about 10 degrees.
      - The formula only holds for small amplitudes, so I keep the swings small.
      - I pull the bob aside only a little, so that the motion is simple harmonic.
      - I stay in the range where sin(theta) is about theta.
    non_examples:
      - I pull the ball to the side and let go.
      - I release it from a large angle.
    keywords: [small angle, amplitude, degrees]
    hints:
      - The equation that you rely on is an approximation. When is it a good one?
      - Does it matter how far you pull the ball aside? Say how far you would.
    teaching_tip: Compare the periods at 5° and 45°. The second is 4% longer, which would put $g$ out by nearly 8%.
  - id: uncertainty
    name: Estimating the uncertainty
    description: Estimates the uncertainty in g from repeated trials, the scatter of a fit or the errors of the instruments.
    examples:
      - I repeat the measurement several times, take the mean and use the spread as the uncertainty.
      - The standard error of my trials tells me how precise the result is.
      - I get the uncertainty in g from the uncertainty in the slope of the best-fit line.
      - I combine the percentage error in the length with twice the percentage error in the period.
      - dg/g = dL/L + 2 dT/T
    non_examples:
      - I will be careful to avoid errors.
      - There may be human error.
      - I compare my result with 9.8.
    keywords: [repeat, uncertainty, standard deviation, spread]
    hints:
      - If nobody had ever measured $g$, how would you know whether you had reached 1%?
      - Would you get just the same number a second time? How can the differences tell you how far to trust it?
    teaching_tip: Keep the accepted value back until every group has stated a result with an uncertainty.
misconceptions:
  - id: mass_matters
    name: The mass sets the period
    description: Believes that the ball's mass affects the period or is needed to find g.
    examples:
      - I need to weigh the ball, because its mass goes into the formula for g.
      - A heavier ball swings faster, so the period depends on the mass.
      - I find g by dividing the ball's weight by its mass.
    non_examples:
      - The period does not depend on the mass, so I don't need to weigh the ball.
      - A dense ball keeps the effect of air resistance small.
      - I measure to the ball's centre of mass.
    keywords: [weigh, heavier]
    hints:
      - Gravity pulls harder on a heavier ball. Is a heavier ball also harder to get moving?
      - Two identical pendulums swing side by side in step. What would change if you glued their balls together?
    teaching_tip: Swing a steel and a wooden ball side by side on threads of equal length.
  - id: error_is_difference
    name: Uncertainty is the gap from the textbook
    description: Takes the difference from the accepted value to be the uncertainty of the measurement.
    examples:
      - My uncertainty is the percent difference between my result and 9.81.
      - I find the error by subtracting the accepted value from mine.
      - I keep repeating until I get 9.8, so that I know it is accurate.
    non_examples:
      - The uncertainty comes from the spread of my trials, not from the difference from 9.81.
      - At the end I check whether the accepted value lies within my uncertainty.
      - I find the percentage error in the length and the period.
    keywords: [percent difference, accepted value]
    hints:
      - Could a careless experiment land on the textbook value by luck? Would that make it precise?
      - How would you state your uncertainty on a planet whose $g$ nobody knows?
    teaching_tip: Show two made-up data sets, one scattered around 9.81 and one tight around 9.70, and ask what is wrong with each.
references:
  - I hang the ball on about a metre of thread, and measure the length from the pivot to the centre of the ball. I
    release it from a small angle, under 10°. I time 20 full swings and divide by 20, so that my reaction time matters
    little. I do this for several lengths, plot $T^2$ against $L$, and get $g$ from the slope, which is $4\pi^2/g$. I
    repeat each timing, and get the uncertainty in $g$ from the uncertainty in the slope.
