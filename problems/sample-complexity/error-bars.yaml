title: What a training error guarantees
objectives: [apply-bounds, estimate-error]
difficulty: easy
notation:
  samples: m
  class: \mathcal{H}
  true_error: R
  training_error: \hat R

draw:
  weights: integer(3, 9)
  bits: choice([4, 6, 8])
  m: 100 * integer(8, 40)
  wrong: integer(20, 90)
  delta: choice([0.01, 0.02, 0.05, 0.1])
let:
  consistent: |
    stated("\frac{1}{m}\left(\ln|\mathcal{H}| + \ln\frac{1}{\delta}\right)", "|\mathcal{H}|", "m", "\delta")
  root: |
    stated("\sqrt{\frac{1}{2m}\left(\ln|\mathcal{H}| + \ln\frac{1}{\delta}\right)}", "|\mathcal{H}|", "m", "\delta")
  size: bit_parameter_count(weights, bits)
  gap: root(size, m, delta)
require:
  - consistent(size, m, delta) < gap

text: |
  A classifier on a small chip stores << weights >> weights of << bits >> bits each; count every setting of the bits as a hypothesis.
  For $m$ training examples, each of these statements holds with probability at least $1 - \delta$:

  1. Every hypothesis with training error $\hat R = 0$ has true error $R \le << consistent >>$.
  2. Every hypothesis has $R \le \hat R + << root >>$.

  The chip is trained for two tasks, with $m = << m >>$ examples each. Take $\delta = << delta >>$, and round bounds to nearest.

parts:
  noisy:
    ask: On the first task, it misclassifies << wrong >> of the training examples. What is the smallest upper bound on $R$ that the statements give?
    kind: number
    digits: 3
    bound: upper
    points: 2
    answer: wrong / m + gap
    mistakes:
      - name: gap-for-error
        answer: gap
        credit: 0.5
        feedback: That is the gap. Add the training error.
      - name: lost-the-root
        answer: wrong / m + gap ** 2
        feedback: The gap is a square root.
      - name: realizable-despite-errors
        answer: consistent(size, m, delta)
        feedback: Statement 1 says nothing about a hypothesis that makes mistakes in training.
    solution: |
      There are $2^<< weights * bits >>$ hypotheses, so $\ln|\mathcal{H}| = << weights * bits >> \ln 2$, and the root is $<< filled(root, None, m, delta) >> \approx << sig(gap, 4) >>$.
      Only statement 2 applies: $R \le << wrong >>/<< m >> + << sig(gap, 4) >> \approx << sig(noisy, 3) >>$.
  clean:
    needs: noisy
    ask: On the second task, it misclassifies none of them. What is the smallest upper bound on $R$ for this task?
    kind: number
    digits: 3
    bound: upper
    answer: consistent(size, m, delta)
    mistakes:
      - name: agnostic-for-consistent
        answer: gap
        credit: 0.5
        feedback: True, but statement 1 applies too, and gives much less.
      - name: weights-counted
        answer: consistent(weights * bits, m, delta)
        feedback: That counts the bits. Each bit doubles the number of hypotheses.
    solution: |
      Both statements apply, and the first is sharper: $R \le << filled(consistent, None, m, delta) >> \approx << sig(clean, 3) >>$, against << sig(gap, 3) >>.
