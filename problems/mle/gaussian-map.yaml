title: A Gaussian prior is a penalty
objectives: [use-priors, derive-estimators]
difficulty: medium
notation:
  observations: N

draw:
  sigma: integer(3, 8)
  tau: choice([1, 2, 4, 5])
  expected: integer(10, 30)
  data: [expected + integer(2, 14) for i in range(integer(3, 5))]
let:
  n: len(data)
  strength: ridge_strength(sigma ** 2, tau ** 2)
  peak: gaussian_map(data, sigma ** 2, expected, tau ** 2)
require:
  - sigma != tau
  - apart(peak, gaussian_map(data, sigma, expected, tau), gaussian_map(data, tau ** 2, expected, sigma ** 2), mean(data), by=0.005)

text: |
  A sensor reads an unknown temperature $\theta$ with independent Gaussian noise of mean 0 and standard deviation << sigma >>.
  Your prior for $\theta$ is Gaussian, with mean << expected >> and standard deviation << tau >>.

parts:
  penalty:
    ask: For readings $x_i$, the MAP estimate minimizes $\sum_i (x_i - \theta)^2 + \lambda (\theta - << expected >>)^2$. What is $\lambda$?
    kind: number
    digits: 3
    answer: strength
    mistakes:
      - name: upside-down
        answer: 1 / strength
        feedback: A tighter prior must give a larger penalty.
      - name: deviations-for-variances
        answer: ridge_strength(sigma, tau)
        feedback: The exponent of a Gaussian divides by the variance, the square of the standard deviation.
      - name: factor-of-two
        answer: strength / 2
        feedback: Both exponents have a factor $1/2$, so it cancels.
    solution: |
      Up to a constant, minus the log-posterior is $\sum_i (x_i - \theta)^2/<< 2 * sigma ** 2 >> + (\theta - << expected >>)^2/<< 2 * tau ** 2 >>$.
      Multiplying by << 2 * sigma ** 2 >> gives $\lambda = << penalty >>$.
  estimator:
    ask: Give the MAP estimate as a formula in the number of readings $N$ and their sum $S$. Put in exact numbers for everything else.
    kind: expression
    points: 2
    variables:
      N: [1, 40, integer]
      S: [5, 900]
    answer: (S + << penalty * expected >>)/(N + << penalty >>)
    plausible: 0 < response(N=n, S=sum(data)) < mean(data)
    mistakes:
      - name: prior-ignored
        answer: << mle_formula("gaussian") >>
        feedback: That is the MLE, which ignores the prior.
      - name: prior-mean-lost
        answer: S/(N + << penalty >>)
        feedback: The prior pulls towards << expected >>, not towards 0.
    solution: |
      Setting the derivative to zero gives $S - N\theta = \lambda(\theta - << expected >>)$, so $\hat\theta = << estimator >>$:
      the prior acts like $\lambda$ extra readings of << expected >>.
  value:
    ask: What is the MAP estimate after the readings << listing(data) >>?
    kind: number
    unit: degrees
    decimals: 2
    answer: estimator(N=n, S=sum(data))
    mistakes:
      - name: prior-ignored
        answer: mean(data)
        feedback: That is the MLE, which ignores the prior.
      - name: weights-swapped
        answer: gaussian_map(data, tau ** 2, expected, sigma ** 2)
        feedback: The noise and the prior have changed places. The more precise one gets more weight.
    solution: |
      With $N = << n >>$ and $S = << sum(data) >>$ it is about << fixed(value, 2) >>, between the prior's << expected >> and the readings' mean of << fixed(mean(data), 2) >>.
