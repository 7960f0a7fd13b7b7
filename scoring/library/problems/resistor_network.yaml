title: Current in one branch
language: en
topic: Circuits
credit: Model-written for the Forethought library.
statement: >
  A 12 V battery is connected to three resistors as shown, with $R_1$ = 4 Ω, $R_2$ = 6 Ω and
  $R_3$ = 3 Ω. The battery and wires have no resistance.


  What current flows through $R_2$?
figure:
  file: resistor_network.svg
  alt: A wire runs from a 12 volt battery through R1 to a junction. There it splits into one branch through R2 and one through R3, which rejoin and return to the battery.
prompt: Write your plan in words. How are the resistors connected, what do you find first, and how do you get back to $R_2$?
concepts:
  - id: structure
    name: How the resistors combine
    description: Sees that R2 and R3 are in parallel and that the pair is in series with R1, or writes the junction rule for them.
    examples:
      - R2 and R3 are in parallel, and that combination is in series with R1.
      - I replace the two parallel resistors with one equivalent resistor and add R1 to get the total resistance.
      - By the junction rule, the current through R1 is the sum of the currents in the two branches.
      - I combine the 6 ohm and 3 ohm by adding reciprocals, then add the 4 ohm.
      - Req = R1 + R2 R3/(R2 + R3)
      - I1 = I2 + I3
    non_examples:
      - I will use the rules for series and parallel resistors.
      - I will use Kirchhoff's laws.
      - All three resistors are in series.
    keywords: [parallel, series, equivalent, junction]
    hints:
      - Trace the routes that charge can take round the circuit. Where does it have a choice?
      - Which two resistors are joined at both ends? Which one must all of the charge go through?
      - Replace $R_2$ and $R_3$ with a single resistor. How is that one connected to $R_1$?
    teaching_tip: Have students colour each stretch of connected wire. Resistors between the same two colours are in parallel.
  - id: battery_voltage
    name: Using the battery's voltage
    description: Relates the battery's voltage to the whole circuit, by the total current, a voltage divider or the loop rule.
    examples:
      - I divide the battery voltage by the total resistance to get the current leaving the battery.
      - Ohm's law for the whole circuit gives the total current through R1.
      - The voltage drops around each loop add up to the 12 V of the battery.
      - The 12 V is shared between R1 and the parallel pair in proportion to their resistances.
      - I_total = V/Req
      - 12 - I1 R1 - I2 R2 = 0
    non_examples:
      - I will use Ohm's law.
      - V = IR
      - The battery has 12 V.
    keywords: [total current, loop rule, divider]
    hints:
      - Across which part of the circuit do you actually know the potential difference?
      - From the battery's point of view the network is one resistor. What can you find from that?
    teaching_tip: Ask for matching subscripts in every use of $V = IR$, so that all three symbols belong to the same part of the circuit.
  - id: branch
    name: Back to one branch
    description: Gets the current in R2 from the voltage across the parallel pair, or from how the current divides.
    examples:
      - I subtract the drop across R1 from 12 V to get the voltage across R2, and divide that by R2.
      - Both branches have the same voltage across them, so I use that voltage with Ohm's law for R2.
      - The current splits in inverse proportion to the resistances, so R2 gets the smaller share.
      - I solve the loop and junction equations together for the current in the R2 branch.
      - I2 = I R3/(R2 + R3)
      - I2 = V_parallel/R2
    non_examples:
      - Then I find the current through R2.
      - The current through R2 is the total current.
      - The two branches do not have the same voltage.
    keywords: [same voltage, splits, current divider]
    hints:
      - Is the current that your plan finds the one that the question asks for?
      - What do $R_2$ and $R_3$ have in common, and how could you find its value?
      - Some of the 12 V is across $R_1$. How much is left for $R_2$, and what current does that drive?
    teaching_tip: Draw the simplified circuits in a row, then work back along the row, carrying either a current or a voltage at each step.
misconceptions:
  - id: full_voltage
    name: Each resistor gets the battery's voltage
    description: Puts the whole 12 V across R2.
    examples:
      - R2 has the full 12 V across it, so I divide 12 by 6.
      - Every resistor gets the same voltage as the battery.
      - The current in R2 is just the battery voltage divided by R2.
    non_examples:
      - R2 does not get the full 12 V, because some is dropped across R1.
      - R2 and R3 have the same voltage as each other.
      - The total current is the battery voltage divided by the total resistance.
    keywords: [full 12 V]
    hints:
      - Are both ends of $R_2$ wired straight to the battery?
      - Current flows through $R_1$ on the way. What does that do to the potential?
    teaching_tip: Walk round the circuit with a voltmeter, and plot the potential as a height.
  - id: equal_split
    name: The current splits equally
    description: Believes that the current divides equally at a junction, or is the same in every resistor.
    examples:
      - At the junction the current splits in half, so each branch gets the same amount.
      - I divide the total current by two, since there are two branches.
      - The current is the same through all three resistors.
    non_examples:
      - The current does not split equally, because the branches have different resistances.
      - At the junction the current splits, with more going through the smaller resistor.
      - The voltage is the same across both branches.
    keywords: [half, equally]
    hints:
      - Suppose that $R_2$ were a million ohms. How much of the current would go through it?
      - The two branches have the same potential difference across them. Can their currents be equal?
    teaching_tip: Wire two different bulbs in parallel with an ammeter in each branch, and take predictions first.
references:
  - $R_2$ and $R_3$ are in parallel, and that pair is in series with $R_1$, which gives me the total resistance. I
    divide the battery voltage by the total resistance to get the current through $R_1$. I subtract the drop across
    $R_1$ from 12 V to get the voltage across the pair, and divide that by $R_2$.
answer: {value: 0.667, tolerance: 2%, unit: A}
