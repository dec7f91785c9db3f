title: One bound, solved three ways
objectives: [apply-bounds]
difficulty: medium
notation:
  samples: m
  class_size: H

draw:
  size: 50 * integer(8, 120)
  epsilon: choice([0.02, 0.025, 0.04, 0.05, 0.08])
  delta: choice([0.01, 0.02, 0.05, 0.1])
  m: 5 * round((ln(size) + decimal(2.5, 6, 0.1)) / epsilon / 5)
let:
  bound: |
    stated("\frac{1}{\epsilon}\left(\ln H + \ln\frac{1}{\delta}\right)", "H", "\epsilon", "\delta")
  room: delta * exp(epsilon * m)
require:
  # The parts solve the bound for each of its other symbols; those forms must give it back.
  - not apart(m, bound(size, epsilon, size * exp(-epsilon * m)), bound(size, finite_realizable_error(size, m, delta), delta), bound(room, epsilon, delta), by=1e-9)
  - abs(room - round(room)) > 0.05
  - apart(size, room, by=0.2)

text: |
  The target lies in a class of $H$ hypotheses, and a learner returns one that fits all $m$ of its examples.
  With probability at least $1 - \delta$, that hypothesis's true error is at most $\epsilon$, provided that
  $$m \ge << bound >>.$$

parts:
  formula:
    ask: Write the smallest $\delta$ that the inequality allows, in terms of $H$, $m$ and $\epsilon$.
    kind: expression
    fixed: true
    variables:
      H: [2, 10000, integer]
      m: [100, 900, integer]
      epsilon: [0.01, 0.1]
    answer: << bound_formula("finite_realizable", "delta") >>
    mistakes:
      - name: reciprocal
        answer: exp(epsilon*m)/H
        feedback: That is $1/\delta$.
      - name: no-union-bound
        answer: exp(-epsilon*m)
        feedback: That covers one bad hypothesis. Any of the $H$ might survive.
      - name: confidence-for-delta
        answer: 1 - H*exp(-epsilon*m)
        feedback: That is the confidence $1 - \delta$.
    solution: |
      Multiply by $\epsilon$ and exponentiate: $e^{\epsilon m} \ge H/\delta$, so $\delta \ge H e^{-\epsilon m}$.
  error:
    ask: With $m = << m >>$, $H = << size >>$ and $\delta = << delta >>$, what is the smallest $\epsilon$ that the inequality allows?
    kind: number
    digits: 3
    bound: upper
    answer: finite_realizable_error(size, m, delta)
    mistakes:
      - name: base-ten
        answer: log10(size / delta) / m
        feedback: The logarithms are natural ones.
      - name: confidence-for-delta
        answer: finite_realizable_error(size, m, 1 - delta)
        feedback: The second logarithm is of $1/\delta$, not of $1/(1 - \delta)$.
    solution: |
      $\epsilon = (\ln << size >> + \ln << 1 / delta >>)/<< m >> \approx << sig(error, 3) >>$.
  largest:
    needs: error
    ask: You still have $m = << m >>$ examples, but may change the class. What is the largest whole $H$ that allows $\epsilon = << epsilon >>$ and $\delta = << delta >>$? Do not round along the way.
    kind: integer
    unit: hypotheses
    points: 2
    answer: finite_realizable_size(m, epsilon, delta)
    mistakes:
      - name: rounded-up
        answer: largest + 1
        credit: 0.5
        feedback: A class of that size just breaks the inequality. Round down.
      - name: divided-by-delta
        answer: floor(exp(epsilon * m) / delta)
        feedback: Subtracting $\ln(1/\delta)$ multiplies by $\delta$.
    solution: |
      $H \le \delta e^{\epsilon m} = << delta >> \cdot e^<< epsilon * m >> \approx << fixed(room, 2) >>$, so the largest class has << largest >> hypotheses.
