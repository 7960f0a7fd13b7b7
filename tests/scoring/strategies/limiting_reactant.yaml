# Model-written and model-labelled.
- kind: plain
  text: The recipe is two H2 for every O2, giving two H2O. Change both masses to amounts with the molar masses, which
    gives 3 mol and 1 mol. One mole of oxygen needs only two of hydrogen, so oxygen is exhausted first. The 2 mol
    of product at 18 g each is the answer.
  shows: [equation, moles, limiting, product_mass]
- kind: plain
  text: Write and balance the reaction to get the mole ratios. Grams to moles for each gas. See which gas would give
    less product, as that one limits the yield. Convert that yield into grams with water's molar mass.
  shows: [equation, moles, limiting, product_mass]
- kind: other_route
  text: In H2O there are two H per O. By the atomic masses that means 1 g of hydrogen for each 8 g of oxygen. So 32
    g of oxygen takes just 4 g of the 6 g, and the rest is spare. The water weighs the 32 g plus those 4 g.
  shows: [equation, moles, limiting, product_mass]
- kind: equations
  text: |-
    2 H₂ + O₂ → 2 H₂O
    n(H₂) = 6/2, n(O₂) = 32/32
    3/2 > 1/1 so O₂ limits
    m = 2 × 18
  shows: [equation, moles, limiting, product_mass]
- kind: equations
  text: '$2H_2 + O_2 \to 2H_2O$. $n = m/M$: 3 mol, 1 mol. $O_2$ limiting. $m_{H_2O} = 2 n_{O_2} M_{H_2O}$.'
  shows: [equation, moles, limiting, product_mass]
- kind: rejects
  text: The answer isn't 38 g, and having fewer grams doesn't make hydrogen the limiting one. Convert to moles and
    compare with the 2:1 ratio from the balanced equation, and oxygen runs out. Moles of water times molar mass finishes
    it.
  shows: [equation, moles, limiting, product_mass]
- kind: naming
  text: It's stoichiometry, so follow the usual steps.
  shows: []
- kind: naming
  text: Use the mole concept and the law of conservation of mass.
  shows: []
- kind: denial
  text: There is no limiting reactant here, and you don't have to work in moles.
  shows: []
- kind: misconception
  text: Matter can't be destroyed, so 38 g goes in and 38 g of water comes out.
  shows: [masses_add]
- kind: misconception
  text: 6 is less than 32, so the hydrogen will be gone first.
  shows: [smaller_mass_limits]
