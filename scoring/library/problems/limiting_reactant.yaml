title: How much water forms?
language: en
topic: Chemistry
credit: Model-written for the Forethought library.
statement: >
  A sealed vessel holds 6.0 g of hydrogen gas and 32 g of oxygen gas. A spark sets off a reaction that makes water and
  goes on for as long as it can.


  What mass of water forms? The molar masses of the atoms are 1.0 g/mol for H and 16 g/mol for O.
figure:
  file: limiting_reactant.svg
  alt: A vessel with 6.0 grams of hydrogen and 32 grams of oxygen. After a spark, it holds an unknown mass of water.
prompt: Write your plan before you calculate. What steps lead from the two masses to the answer, and why is each needed?
concepts:
  - id: equation
    name: The balanced equation
    description: Uses the balanced equation, in which two hydrogen molecules react with one of oxygen to give two of water.
    examples:
      - I balance the equation, which shows that two moles of hydrogen react with one mole of oxygen.
      - Each O2 molecule needs two H2 molecules and makes two water molecules.
      - The coefficients of the balanced reaction give a 2 to 1 ratio of hydrogen to oxygen.
      - Water has two hydrogen atoms for every oxygen atom, so they are used up in that ratio.
      - 2H2 + O2 -> 2H2O
    non_examples:
      - I will use stoichiometry.
      - Hydrogen and oxygen react to form water.
      - I don't need a balanced equation.
    keywords: [balanced, ratio, coefficients]
    hints:
      - What happens to the individual molecules in this reaction? Do the two kinds take part in equal numbers?
      - Write the reaction so that no atom appears or vanishes. What do the numbers in front tell you?
    teaching_tip: Build the molecules from two colours of bricks, and let groups rebuild them as water.
  - id: moles
    name: From grams to moles
    description: Converts the masses of the reactants to amounts in moles.
    examples:
      - I divide each mass by its molar mass to get the moles of hydrogen and oxygen.
      - First I convert the grams of both gases into moles.
      - Using 2 g/mol for H2 and 32 g/mol for O2, I find how much of each I have.
      - I turn the mole ratio into a mass ratio with the molar masses, so 4 g of hydrogen goes with 32 g of oxygen.
      - n = m/M for each reactant
    non_examples:
      - The molar mass of oxygen is given.
      - I have 6 g of hydrogen and 32 g of oxygen.
      - There is no need to convert to moles.
    keywords: [moles, molar mass]
    hints:
      - Does a gram of hydrogen hold as many molecules as a gram of oxygen?
      - The reaction counts particles, and you were given masses. What takes you from one to the other?
    teaching_tip: Weigh out equal masses of small nuts and large bolts, and ask how many pairs can be made.
  - id: limiting
    name: What runs out first
    description: Compares the amounts with the ratio needed, to find which reactant runs out.
    examples:
      - I compare the moles that I have with the ratio needed, to see which reactant runs out first.
      - Oxygen is the limiting reactant, because there is more than twice as much hydrogen in moles.
      - I work out how much water each reactant could make and take the smaller amount.
      - I divide each amount by its coefficient, and the smallest result is the limiting reagent.
      - All of the oxygen is used up and some hydrogen is left over.
    non_examples:
      - This is a limiting reactant problem.
      - Both gases are used up completely.
      - Neither reactant runs out.
    keywords: [limiting, excess, runs out]
    hints:
      - Why does the reaction stop? What is in the vessel when it has?
      - How much hydrogen would all of the oxygen need? Do you have more or less than that?
    teaching_tip: Use a table of before, change and after in moles, in which no amount may go below zero.
  - id: product_mass
    name: Back to a mass
    description: Turns the amount that reacts into a mass of water.
    examples:
      - I multiply the moles of water by 18 g/mol to get its mass.
      - From the limiting reactant I get the moles of water, and convert those back to grams.
      - The mass of water is the mass of the oxygen plus only the hydrogen that actually reacted.
      - Finally I use the molar mass of H2O to change the amount of product into a mass.
      - m(H2O) = n(H2O) * 18
    non_examples:
      - Then I find the mass of water.
      - The answer is the number of moles.
    keywords: [18 g/mol, back to grams]
    hints:
      - In what unit does your plan end, and what does the question ask for?
      - Once you know how many moles of water form, what else do you need to know about water?
    teaching_tip: Check with conservation of mass. The water and the leftover gas together must come to 38 g.
misconceptions:
  - id: masses_add
    name: Everything turns into water
    description: Adds the two starting masses, as if both gases were used up.
    examples:
      - Mass is conserved, so the water weighs 6 g plus 32 g.
      - I add the masses of the hydrogen and the oxygen to get the mass of water.
      - All of both gases turns into water.
    non_examples:
      - I can't just add the two masses, because some hydrogen is left over.
      - The water plus the leftover hydrogen must add up to 38 g.
      - I add the mass of the oxygen and of the hydrogen that reacts.
    keywords: [add the masses]
    hints:
      - If the vessel held a tonne of hydrogen and the same oxygen, would you get a tonne of water?
      - The total mass stays the same, but must all of it end up as water?
    teaching_tip: Ask for a drawing of the molecules in the vessel after the reaction, and look for the leftovers.
  - id: smaller_mass_limits
    name: The smaller mass runs out
    description: Picks the limiting reactant by comparing grams.
    examples:
      - Hydrogen is the limiting reactant, because there are fewer grams of it.
      - Whichever reactant has the smaller mass runs out first.
      - There is only 6 g of hydrogen against 32 g of oxygen, so the oxygen is in excess.
    non_examples:
      - The smaller mass is not necessarily limiting, so I compare moles.
      - Oxygen is the limiting reactant, even though there are more grams of it.
      - Whichever reactant makes less water runs out first.
    keywords: [fewer grams, smaller mass]
    hints:
      - Which sample has more molecules in it, the 6.0 g of hydrogen or the 32 g of oxygen?
      - Do molecules pair up by their mass or by their number?
    teaching_tip: Choose examples like this one, in which the reactant with the larger mass is the one that runs out.
references:
  - The balanced equation shows that two moles of hydrogen react with one mole of oxygen to give two of water. I divide
    each mass by the molar mass of its molecule to get moles. I compare those amounts with the ratio needed, to see which
    reactant runs out first. That one gives the moles of water, which I multiply by 18 g/mol to get the mass.
answer: {value: 36, tolerance: 2%, unit: g}
