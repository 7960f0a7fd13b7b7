# Model-written and model-labelled.
- kind: plain
  text: The 6 and the 3 sit side by side, so they act like 2 ohms, which follows the 4 to make 6 overall. Twelve volts
    over that is what the source delivers. That current through the 2 ohm block tells me the p.d. on both branches,
    and over 6 ohms it gives my answer.
  shows: [structure, battery_voltage, branch]
- kind: plain
  text: Collapse the parallel pair, then add the series one. Get the main current from the emf and the equivalent
    resistance. Take off the volts lost in the first resistor and apply Ohm's law to R2 with what remains.
  shows: [structure, battery_voltage, branch]
- kind: other_route
  text: Name three currents. What enters the node equals what leaves by the two branches. Going round either loop,
    the IR drops total 12 V. Solve the three simultaneous equations for the one in R2.
  shows: [structure, battery_voltage, branch]
- kind: equations
  text: |-
    R23 = (1/6 + 1/3)^-1, R = 4 + R23
    I = 12/R
    I2 = I·R23/6
  shows: [structure, battery_voltage, branch]
- kind: equations
  text: $I_1 = I_2 + I_3$, $12 = 4I_1 + 6I_2$, $6I_2 = 3I_3$, solve for $I_2$
  shows: [structure, battery_voltage, branch]
- kind: rejects
  text: It's wrong to put all 12 V on R2, and the current won't divide fifty-fifty either. R2 parallel R3, plus R1
    in series, gives the total resistance, and 12 V over it is the total current. R2 has twice the resistance of R3,
    so it takes one third.
  shows: [structure, battery_voltage, branch]
- kind: naming
  text: Ohm's law and Kirchhoff's rules.
  shows: []
- kind: naming
  text: Simplify the circuit and use V = IR.
  shows: []
- kind: denial
  text: R2 and R3 are not in parallel, and Ohm's law can't give the total current.
  shows: []
- kind: misconception
  text: The supply is 12 volts and that resistor is 6 ohms, so it carries 2 amps.
  shows: [full_voltage]
- kind: misconception
  text: When the current reaches the fork, half goes down each path.
  shows: [equal_split]
