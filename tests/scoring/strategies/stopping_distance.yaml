# Model-written and model-labelled.
- kind: plain
  text: Two phases. Until her foot is on the pedal the car just cruises, covering 20 m each second for 0.8 s. Afterwards
    it loses speed uniformly down to nothing, and the timeless equation gives that stretch. Put the two lengths together.
  shows: [reaction, braking, total]
- kind: plain
  text: Thinking distance comes from steady speed multiplied by the delay. Braking distance comes from knowing u,
    a and that it ends at rest. Stopping distance is one plus the other.
  shows: [reaction, braking, total]
- kind: other_route
  text: I'd sketch speed against time. It's flat for 0.8 s, and that block of area is the road used before braking.
    Then it slopes to zero over 4 s, giving a wedge of area for the slowing part. Both areas together are the answer.
  shows: [reaction, braking, total]
- kind: equations
  text: |-
    s1 = 20 × 0.8
    0 = 20² − 2·5·s2
    s = s1 + s2
  shows: [reaction, braking, total]
- kind: equations
  text: $d = v_0 t_r + \frac{v_0^2}{2a}$
  shows: [reaction, braking, total]
- kind: rejects
  text: The car isn't decelerating in the first 0.8 s, so that bit is simply speed times time. For the rest I shouldn't
    use the full 20 m/s, but the mean of 20 and 0, times the 4 s of braking. Sum them.
  shows: [reaction, braking, total]
- kind: naming
  text: I'll pick the right equation of motion and plug in.
  shows: []
- kind: naming
  text: Uniform acceleration formulas apply to this one.
  shows: []
- kind: denial
  text: The car doesn't travel any distance during the reaction time, and there is nothing to add up.
  shows: []
- kind: misconception
  text: 'Known: u = 20, a = -5 and the time of slowing is 0.8 s. One equation gives the displacement.'
  shows: [one_stage]
- kind: misconception
  text: Stopping takes 4 s, so with the delay it's 4.8 s in all, and at 20 m/s that makes 96 m.
  shows: [full_speed_braking]
