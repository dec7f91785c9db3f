title: How the sample size scales
objectives: [apply-bounds]
difficulty: medium
notation:
  samples: m
  vc_dimension: d
  if_taken: {n: p}

draw:
  degree: integer(2, 6)
  sharpness: integer(1, 3)
  shrink: choice([1.5, 2.5, 3, 4, 5, 6])
  widen: choice([4, 9, 16, 25, 36])
  delta: choice([0.01, 0.02, 0.05, 0.1])
require:
  - widen != shrink ** 2

text: |
  A class has VC dimension $d$. With probability at least $1 - \delta$ over $m$ examples, the gap between the true and the training error of every hypothesis is
  $$O\left(\sqrt{\frac{d + \ln(1/\delta)}{m}}\right).$$

parts:
  samples:
    ask: By this bound, how many examples bring the gap down to $\epsilon$? Give the tightest order in $d$, $\epsilon$ and $\delta$.
    kind: order
    unit: examples
    fixed: true
    variables:
      d: [1, 1000, integer]
      epsilon: [0.001, 0.4]
      delta: [0.001, 0.3]
    answer: << bound_order("vc_agnostic", "m") >>
    mistakes:
      - name: epsilon-not-squared
        answer: (d + ln(1/delta))/epsilon
        feedback: Square both sides to remove the root, and $\epsilon$ is squared too.
      - name: realizable-rate
        answer: << bound_order("vc_realizable", "m") >>
        feedback: That rate is for a consistent learner whose class holds the target.
    solution: |
      Set the root equal to $\epsilon$, square, and solve: $m = O\left((d + \ln(1/\delta))/\epsilon^2\right)$.
  in_features:
    ask: |
      Polynomial classifiers of degree << degree >> on $n$ features have a VC dimension of order $n^<< degree >>$. You want a gap of
      $1/n<% if sharpness > 1 %>^<< sharpness >><% endif %>$ at $\delta = << delta >>$. Give the tightest order, in $n$, of the sample size from this bound.
    kind: order
    points: 3
    unit: examples
    variables:
      n: [2, 1000, integer]
    answer: n^<< degree + 2 * sharpness >>
    mistakes:
      - name: epsilon-not-squared
        answer: n^<< degree + sharpness >>
        feedback: The sample size grows with the square of $1/\epsilon$.
      - name: gap-ignored
        answer: n^<< degree >>
        feedback: The gap that you want shrinks with $n$ too.
    solution: |
      The term $\ln << 1 / delta >>$ is a constant, and $d/\epsilon^2$ is of order $n^<< degree >> \cdot n^<< 2 * sharpness >> = n^<< degree + 2 * sharpness >>$.
  factor:
    ask: |
      Suppose that the gap is exactly $C\sqrt{d/m}$ for some constant $C$. You move to a class with << widen >> times the VC dimension,
      and want the gap divided by << shrink >>. By what factor must $m$ grow?
    kind: number
    points: 3
    unit: times
    decimals: 2
    answer: widen * shrink ** 2
    mistakes:
      - name: linear-scaling
        answer: widen * shrink
        feedback: Dividing the gap by << shrink >> takes $<< shrink >>^2$ times the data.
      - name: root-of-d
        answer: sqrt(widen) * shrink ** 2
        feedback: Both $d$ and $m$ are under the root, so $m$ grows in proportion to $d$.
    solution: |
      Since $m = C^2 d/\text{gap}^2$, the factor is $<< widen >> \cdot << shrink >>^2 = << factor >>$.
