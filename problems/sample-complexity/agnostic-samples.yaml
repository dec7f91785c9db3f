title: When no hypothesis is perfect
objectives: [apply-bounds, interpret-pac]
difficulty: medium
notation:
  samples: m
  class: \mathcal{H}
  true_error: R
  training_error: \hat R

draw:
  size: 100 * integer(5, 400)
  epsilon: choice([0.02, 0.03, 0.04, 0.05])
  delta: choice([0.01, 0.02, 0.05, 0.1])
  best: decimal(0.11, 0.29, 0.01)
  goal: choice([0.07, 0.09, 0.12, 0.15])
let:
  bound: |
    stated("\frac{1}{2\epsilon^2}\left(\ln|\mathcal{H}| + \ln\frac{2}{\delta}\right)", "|\mathcal{H}|", "\epsilon", "\delta")
  unrounded: [bound(size, epsilon, delta), bound(size, goal / 2, delta)]
require:
  - all(abs(x - round(x)) > 0.05 for x in unrounded)

text: |
  A learner picks, from a class $\mathcal{H}$ of << size >> hypotheses, one with the least training error $\hat R$ on $m$ examples. The labels are noisy, so every true error $R$ may be large.
  Use the two-sided bound: with probability at least $1 - \delta$, all hypotheses have $|R - \hat R| \le \epsilon$, provided that
  $$m \ge << bound >>.$$
  Take $\delta = << delta >>$, and do not round along the way.

parts:
  samples:
    ask: What is the least whole $m$ that meets the bound for $\epsilon = << epsilon >>$?
    kind: integer
    unit: examples
    points: 2
    answer: ceil(unrounded[0])
    mistakes:
      - name: rounded-down
        answer: samples - 1
        credit: 0.5
        feedback: That is just below the bound. Round up.
      - name: one-sided
        answer: ceil(altered(bound, "\frac{2}{\delta}", "\frac{1}{\delta}")(size, epsilon, delta))
        credit: 0.5
        feedback: That is the one-sided bound, with $\ln(1/\delta)$. Two sides cost $\ln(2/\delta)$.
      - name: epsilon-not-squared
        answer: ceil(altered(bound, "\epsilon^2", "\epsilon")(size, epsilon, delta))
        feedback: The denominator has $\epsilon^2$.
      - name: lost-the-two
        answer: ceil(altered(bound, "2\epsilon^2", "\epsilon^2")(size, epsilon, delta))
        feedback: The denominator is $2\epsilon^2$.
    solution: |
      $m \ge << filled(bound, size, epsilon, delta) >> \approx << fixed(unrounded[0], 2) >>$, so << samples >> examples suffice.
  worst:
    ask: |
      Suppose that every hypothesis does have $|R - \hat R| \le << epsilon >>$, and that the least true error in the class is << best >>.
      What is the smallest upper bound on the true error of the learner's pick that follows?
    kind: number
    decimals: 3
    bound: upper
    answer: best + 2 * epsilon
    mistakes:
      - name: one-gap
        answer: best + epsilon
        feedback: That bounds the pick's training error. Its true error can be another $\epsilon$ higher.
      - name: gap-for-error
        answer: epsilon
        feedback: Here $\epsilon$ bounds the gap between two errors, not the error itself.
    solution: |
      The best hypothesis has training error at most $<< best >> + << epsilon >>$, and the pick's is no higher.
      The pick's true error is at most << epsilon >> above that: << worst >>.
  near_best:
    needs: worst
    ask: By the same reasoning, what is the least whole $m$ for which the bound puts the pick's true error within << goal >> of the least in the class?
    kind: integer
    unit: examples
    points: 2
    answer: ceil(unrounded[1])
    mistakes:
      - name: rounded-down
        answer: near_best - 1
        credit: 0.5
        feedback: That is just below the bound. Round up.
      - name: epsilon-not-halved
        answer: ceil(bound(size, goal, delta))
        feedback: The gap is paid twice, once for the pick and once for the best hypothesis.
    solution: |
      We need $2\epsilon \le << goal >>$. With $\epsilon = << goal / 2 >>$ the bound is about << fixed(unrounded[1], 2) >>, so $m = << near_best >>$.
