title: Derive a maximum-likelihood estimator
objectives: [derive-estimators, compute-estimates]
difficulty: medium
notation:
  observations: N

draw:
  model: choice(["poisson", "exponential", "exponential_mean", "geometric", "geometric0"])
  data: [integer(1, 9) for i in range(integer(5, 7))]
let:
  law: |
    {"poisson": "\frac{\theta^x e^{-\theta}}{x!} \quad\text{for } x = 0, 1, 2, \dots",
     "exponential": "\theta e^{-\theta x} \quad\text{for } x \ge 0",
     "exponential_mean": "\frac{1}{\theta} e^{-x/\theta} \quad\text{for } x \ge 0",
     "geometric": "\theta (1 - \theta)^{x - 1} \quad\text{for } x = 1, 2, 3, \dots",
     "geometric0": "\theta (1 - \theta)^x \quad\text{for } x = 0, 1, 2, \dots"}[model]
  slope: |
    {"poisson": "S/\theta - N", "exponential": "N/\theta - S", "exponential_mean": "S/\theta^2 - N/\theta",
     "geometric": "N/\theta - (S - N)/(1 - \theta)", "geometric0": "N/\theta - S/(1 - \theta)"}[model]
require:
  - mean(data) > 2

text: |
  The observations $x_1, \dots, x_N$ are independent, each with
  $$p(x \mid \theta) = << law >>$$
  and an unknown parameter $\theta$. Write $S$ for their sum, and assume that $S > << "N" if model == "geometric" else 0 >>$.

parts:
  objective:
    ask: Write the natural log-likelihood in terms of $\theta$, $N$ and $S$, as a sum with no powers or exponentials. Leave out any term without $\theta$.
    kind: expression
    points: 2
    variables:
      theta: [0.1, 0.9]
      N: [2, 20, integer]
      S: [25, 90, integer]
    forbid: ["exp", "^"]
    answer: << log_likelihood_formula(model) >>
    mistakes:
      - name: negated
        answer: -(<< log_likelihood_formula(model) >>)
        credit: 0.5
        feedback: That is the negative log-likelihood.
      - name: other-support
        answer: << log_likelihood_formula("geometric0" if model == "geometric" else "geometric") >>
        when: model in ["geometric", "geometric0"]
        feedback: Check the exponent of $1 - \theta$. Counting from 0 and counting from 1 give different sums.
    solution: |
      Take the logarithm of each $p(x_i \mid \theta)$ and add. What is the same for every observation appears $N$ times, and the $x_i$ add up to $S$:
      $$\ell(\theta) = << objective >>.$$
  estimator:
    ask: Give the maximum-likelihood estimate of $\theta$ in terms of $N$ and $S$.
    kind: expression
    points: 2
    variables:
      N: [2, 20, integer]
      S: [25, 90, integer]
    answer: << mle_formula(model) >>
    mistakes:
      - name: rate-and-mean-swapped
        answer: 1/(<< mle_formula(model) >>)
        feedback: That is the reciprocal. Check whether a larger $\theta$ makes large observations more or less likely.
      - name: other-support
        answer: << mle_formula("geometric0" if model == "geometric" else "geometric") >>
        when: model in ["geometric", "geometric0"]
        feedback: That is the estimate for the geometric distribution that starts at << 0 if model == "geometric" else 1 >>.
    solution: |
      The derivative $\ell'(\theta) = << slope >>$ changes from positive to negative just once, at $\hat\theta = << estimator >>$.
  value:
    ask: What is the estimate for the observations << listing(data) >>?
    kind: number
    digits: 3
    follow: 0.5
    answer: estimator(N=len(data), S=sum(data))
    solution: |
      Here $N = << len(data) >>$ and $S = << sum(data) >>$, so $\hat\theta \approx << sig(value, 3) >>$.
