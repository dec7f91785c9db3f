title: Choose a class by its bound
objectives: [select-models, apply-bounds]
difficulty: hard
notation:
  samples: m
  training_error: \hat R
  vc_dimension: d

draw:
  vcs: [integer(2, 5), integer(8, 15), integer(22, 35), integer(50, 80)]
  m: 1000 * integer(3, 12)
  delta: choice([0.02, 0.04, 0.08])
  drops: sorted([decimal(0.04, 0.14, 0.005), decimal(0.01, 0.1, 0.005), decimal(0.005, 0.04, 0.005)], reverse=True)
  lowest: decimal(0.02, 0.1, 0.005)
  goal: choice([0.03, 0.04, 0.05])
let:
  root: |
    stated("\sqrt{\frac{d\left(\ln(2m/d) + 1\right) + \ln(4/\delta')}{m}}", "d", "m", "\delta'")
  names: letters(4)
  errors: |
    [lowest + sum(drops[i:]) for i in range(4)]
  bounds: [error + root(vc, m, delta / 4) for error, vc in zip(errors, vcs)]
  winner: argmin(bounds)
  enough: |
    least_whole(lambda size: root(vcs[0], size, delta / 4) <= goal, vcs[0])
require:
  - winner in [1, 2] and sorted(bounds)[1] - min(bounds) > 0.005
  - enough > m and 50 < enough % 1000 < 950

text: |
  In each of four nested classes, a learner finds the hypothesis with the least training error on the same $m = << m >>$ examples.

  << table([["VC dimension $d$", *vcs], ["training error $\hat R$", *errors]], ["class", *names]) >>

  With probability at least << 1 - delta >>, each of these four hypotheses has a true error of at most
  $$\hat R + << root >>, \qquad \delta' = \frac{<< delta >>}{4}.$$

figures:
  tradeoff:
    alt: Against the VC dimensions << vcs >>, the training error falls, the root term rises, and their sum is least for class << names[winner] >>.
    x: |
      [0, vcs[3] + 5]
    y: [0, max(bounds) + 0.1]
    xlabel: VC dimension
    layers:
      - curve: zip(vcs, errors)
        name: training error
        style: dashed
        marks: true
      - curve: [(d, bound - error) for d, bound, error in zip(vcs, bounds, errors)]
        name: root term
        style: dotted
        marks: true
      - curve: zip(vcs, bounds)
        name: bound
        marks: true
      - rings: |
          [(vcs[winner], min(bounds))]

parts:
  chosen:
    ask: Which class has the smallest bound?
    kind: choice
    shuffle: false
    options:
      class:
        each: i in range(4)
        text: Class << names[i] >>
        correct: i == select_model(bounds)
        feedback: Its bound is << fixed(bounds[i], 3) >>. Neither the training error nor the root term decides alone.
    solution: |
      The four bounds are << listing([fixed(bound, 4) for bound in bounds]) >>, so class << names[winner] >> strikes the best balance.

      << tradeoff >>
  value:
    needs: chosen
    ask: What is that smallest bound? Round to nearest.
    kind: number
    decimals: 4
    points: 2
    answer: bounds[winner]
    mistakes:
      - name: delta-not-shared
        answer: errors[winner] + root(vcs[winner], m, delta)
        credit: 0.5
        feedback: Four bounds must hold at once, so each gets $\delta' = << delta / 4 >>$.
      - name: gap-for-error
        answer: bounds[winner] - errors[winner]
        feedback: That is the root term. Add the training error.
    solution: |
      With $d = << vcs[winner] >>$ and $\delta' = << delta / 4 >>$, it is $<< errors[winner] >> + << fixed(value - errors[winner], 4) >> = << fixed(value, 4) >>$.
  samples:
    ask: What is the least multiple of 1000 that, taken as $m$, makes the square root in the bound for class A at most << goal >>?
    kind: integer
    unit: examples
    points: 2
    answer: 1000 * ceil(enough / 1000)
    mistakes:
      - name: rounded-down
        answer: samples - 1000
        credit: 0.5
        feedback: There the root term is still << sig(root(vcs[0], samples - 1000, delta / 4), 4) >>.
    solution: |
      Since $m$ is also inside the logarithm, work out $r = << filled(root, vcs[0], None, delta / 4) >>$ and iterate $m \leftarrow m\,(r/<< goal >>)^2$ from $m = << m >>$.
      It settles near << enough >>, so the answer is << samples >>.
