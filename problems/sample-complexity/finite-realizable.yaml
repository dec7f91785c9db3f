title: Enough examples for a consistent learner
objectives: [count-hypotheses, apply-bounds]
difficulty: easy
notation:
  samples: m
  class: \mathcal{H}

draw:
  n: integer(6, 40)
  epsilon: choice([0.01, 0.02, 0.025, 0.04, 0.05, 0.08, 0.1])
  delta: choice([0.005, 0.01, 0.02, 0.05, 0.1])
let:
  bound: |
    stated("\frac{1}{\epsilon}\left(\ln|\mathcal{H}| + \ln\frac{1}{\delta}\right)", "|\mathcal{H}|", "\epsilon", "\delta")
  unrounded: bound(conjunction_count(n), epsilon, delta)
require:
  - epsilon != delta
  # The last part says so.
  - not apart(2 * unrounded, bound(conjunction_count(n), epsilon / 2, delta))
  - abs(unrounded - round(unrounded)) > 0.03

text: |
  A mail filter describes each message by << n >> Boolean attributes. Its hypotheses are conjunctions in which each attribute
  is required to be true, required to be false, or ignored; there is no always-false hypothesis. The target is one of them,
  and the learner returns one that fits all of its training examples.

parts:
  size:
    ask: How many hypotheses does the class $\mathcal{H}$ have? You may write a power.
    kind: integer
    unit: hypotheses
    answer: conjunction_count(n)
    mistakes:
      - name: no-absent-choice
        answer: 2 ** n
        feedback: That counts the messages. In a hypothesis, an attribute can also be ignored.
      - name: always-false-added
        answer: conjunction_count(n, True)
        credit: 0.5
        feedback: Some courses add an always-false hypothesis. This class has none.
      - name: base-and-exponent-swapped
        answer: n ** 3
        feedback: There are three choices for each attribute, so 3 is the base.
    solution: |
      Each attribute is treated in one of three ways, whatever happens to the others, so $|\mathcal{H}| = 3^<< n >> = << size >>$.
  samples:
    ask: |
      With probability at least $1 - \delta$, the learner's true error is at most $\epsilon$ once it has
      $$m \ge << bound >>$$
      examples. What is the least whole $m$ for which this promises an error of at most << epsilon >> with probability
      at least << 1 - delta >>? Do not round along the way.
    kind: integer
    unit: examples
    points: 2
    answer: ceil(bound(size, epsilon, delta))
    mistakes:
      - name: rounded-down
        answer: samples - 1
        credit: 0.5
        feedback: That is just below the bound. Round up.
      - name: base-two
        answer: ceil(altered(bound, "\ln", "\log_2")(size, epsilon, delta))
        feedback: The logarithms are natural ones, not to base 2.
      - name: base-ten
        answer: ceil(altered(bound, "\ln", "\log_{10}")(size, epsilon, delta))
        feedback: The logarithms are natural ones. On a calculator that is ln, not log.
      - name: confidence-for-delta
        answer: ceil(bound(size, epsilon, 1 - delta))
        feedback: The chance of failure is $\delta = << delta >>$; the confidence is $1 - \delta$.
      - name: misplaced-bracket
        answer: ceil(altered(bound, "\left(", "", "\right)", "")(size, epsilon, delta))
        feedback: Both logarithms are divided by $\epsilon$.
    solution: |
      Here $\epsilon = << epsilon >>$ and $\delta = << delta >>$, so
      $$m \ge << filled(bound, size, epsilon, delta) >> \approx << fixed(bound(size, epsilon, delta), 2) >>,$$
      and the least whole $m$ is << samples >>.
  halved:
    needs: samples
    ask: If $\epsilon$ is halved, what happens to the right-hand side of that inequality?
    kind: choice
    fixed: true
    options:
      two:
        text: It doubles.
        correct: true
      four:
        text: It is multiplied by 4.
        feedback: That happens in the agnostic bound, which has $\epsilon^2$ in place of $\epsilon$.
      half:
        text: It is halved.
        feedback: A smaller error takes more examples, not fewer.
      added:
        text: It grows by $\ln 2$.
        feedback: It is $\delta$ that stands inside a logarithm, not $\epsilon$.
    solution: |
      The right-hand side is proportional to $1/\epsilon$, so it doubles.
