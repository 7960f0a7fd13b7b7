# Model-written and model-labelled.
- kind: plain
  text: Suppose the wheel and rope weigh nothing, so one value of T serves for both ends. Gravity drags each mass
    down while the rope hauls it up. Being linked, they gain speed equally fast. Net force equals mass times a for
    each of them gives a pair of simultaneous equations, from which I remove a.
  shows: [forces, same_acceleration, second_law, solve_for_tension, ideal_pulley]
- kind: plain
  text: On the small mass, T acts upward against mg, and on the big one T acts upward against 3mg. Both share one
    acceleration. I apply F = ma to each separately, solve for a first, and put it back in to find T.
  shows: [forces, same_acceleration, second_law, solve_for_tension]
- kind: other_route
  text: Think of both as a single 4m object, since they have to move together, driven by the 2mg imbalance, so a =
    g/2. Then isolate the lighter block, with the rope up and gravity down. Using the known a in its equation gives
    the tension.
  shows: [forces, same_acceleration, second_law, solve_for_tension]
- kind: equations
  text: |-
    T − mg = ma
    3mg − T = 3ma
    add: 2mg = 4ma, so T = mg + m·g/2
  shows: [forces, same_acceleration, second_law, solve_for_tension]
- kind: equations
  text: '$T_1 = T_2 = T$, $|a_1| = |a_2| = a$. $T - m_1 g = m_1 a$, $m_2 g - T = m_2 a$. Eliminating $a$: $T = \frac{2m_1m_2}{m_1+m_2}g$.'
  shows: [forces, same_acceleration, second_law, solve_for_tension, ideal_pulley]
- kind: rejects
  text: T can't simply be 3mg or the big block would hang still, and it doesn't fall at g either. Each feels rope
    upward and weight downward, and their accelerations match in size. The resultant on each is its mass times a.
    Two equations, cancel a, get T.
  shows: [forces, same_acceleration, second_law, solve_for_tension]
- kind: naming
  text: Newton's laws and some algebra.
  shows: []
- kind: naming
  text: This is an Atwood machine so I'll use the Atwood formula.
  shows: []
- kind: denial
  text: The two blocks don't have the same acceleration, and the tension isn't the same on the two sides.
  shows: []
- kind: misconception
  text: The rope is carrying the 3m block so it must pull with 3mg.
  shows: [tension_is_weight]
- kind: misconception
  text: Once released, the big mass drops like any falling object, at 9.8 metres per second squared.
  shows: [free_fall]
