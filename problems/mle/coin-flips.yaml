title: The likelihood of a sequence of throws
objectives: [compute-estimates]
difficulty: easy

draw:
  ones: integer(3, 13)
  zeros: integer(3, 13)
  flips: shuffled([1] * ones + [0] * zeros)
let:
  n: ones + zeros
  peak: bernoulli_mle(ones, zeros)
  highest: bernoulli_likelihood(ones, zeros, peak)
  height: ln(highest)
  hill_points: [(i / 25, bernoulli_likelihood(ones, zeros, i / 25)) for i in range(1, 25)]
require:
  - 11 <= n <= 20 and abs(ones - zeros) >= 3

text: |
  A drawing pin lands point up (1) with probability $\phi$ and point down (0) otherwise. In << n >> independent throws it gave
  $$<< join(flips, ",\,") >>.$$

figures:
  hill:
    alt: The log-likelihood against φ. It has one peak, of height << fixed(height, 2) >>, at << frac(peak) >>.
    x: [0, 1]
    y: [floor(height) - 8, ceil(height) + 1]
    xlabel: φ
    ylabel: log-likelihood
    size: small
    layers:
      - curve: |
          [(x, ln(chance)) for x, chance in hill_points if chance > highest / 2900]
      - vline: peak
        style: dashed

parts:
  estimate:
    ask: What is the maximum-likelihood estimate of $\phi$?
    kind: number
    decimals: 3
    answer: peak
    plausible: 0 < response < 1
    mistakes:
      - name: wrong-outcome
        answer: bernoulli_mle(zeros, ones)
        feedback: That is the share of zeros.
      - name: odds
        answer: ones / zeros
        feedback: Divide by the number of throws, not by the number of zeros.
      - name: smoothed
        answer: bernoulli_map(ones, zeros, 2, 2)
        feedback: Adding one to each count gives a MAP estimate. The MLE uses the data alone.
    solution: |
      With << ones >> ones and << zeros >> zeros, $\ell(\phi) = << ones >> \ln\phi + << zeros >> \ln(1 - \phi)$. Its derivative
      $<< ones >>/\phi - << zeros >>/(1 - \phi)$ vanishes at $\phi = << ones >>/<< n >> \approx << fixed(estimate, 3) >>$.

      << hill >>
  at_estimate:
    ask: At that estimate, what is the natural logarithm of the probability of this very sequence?
    kind: number
    unit: nats
    decimals: 2
    answer: log_likelihood("bernoulli", flips, estimate)
    mistakes:
      - name: binomial-coefficient
        answer: at_estimate + ln(binomial(n, ones))
        credit: 0.5
        feedback: That is for << ones >> ones in any order. One sequence has no binomial coefficient.
      - name: base-ten
        answer: at_estimate / ln(10)
        feedback: Use the natural logarithm.
      - name: sign-lost
        answer: -at_estimate
        feedback: A probability is below 1, so its logarithm is negative.
    solution: |
      $\ell = << ones >> \ln\frac{<< ones >>}{<< n >>} + << zeros >> \ln\frac{<< zeros >>}{<< n >>} \approx << fixed(at_estimate, 2) >>$.
