title: From a Beta prior to a prediction
objectives: [use-priors, compute-estimates]
difficulty: medium

draw:
  alpha: integer(2, 8)
  beta: integer(2, 8)
  clicks: integer(1, 12)
  skips: integer(1, 12)
let:
  updated: beta_posterior(clicks, skips, alpha, beta)
  peak: beta_mode(*updated)
  grid: [i / 40 for i in range(41)]
require:
  - alpha != beta and clicks != skips
  - apart(peak, beta_mean(*updated), bernoulli_mle(clicks, skips), beta_mode(alpha, beta), by=0.01)

text: |
  Each visitor clicks a link with probability $\theta$, independently of the others. Your prior is $\mathrm{Beta}(<< alpha >>, << beta >>)$, where
  $\mathrm{Beta}(a, b)$ has density proportional to $\theta^{a - 1} (1 - \theta)^{b - 1}$ and mean $a/(a + b)$. Of << clicks + skips >> visitors, << clicks >> clicked.

figures:
  both:
    alt: The prior, with its peak at << frac(beta_mode(alpha, beta)) >>, and the posterior, with its peak at << frac(peak) >>.
    x: [0, 1]
    y: [0, 1.2 * max(beta_density(*updated, peak), beta_density(alpha, beta, beta_mode(alpha, beta)))]
    xlabel: θ
    ylabel: density
    size: small
    layers:
      - curve: [(x, beta_density(alpha, beta, x)) for x in grid]
        name: prior
        style: dashed
      - curve: [(x, beta_density(*updated, x)) for x in grid]
        name: posterior
      - vline: peak
        style: dotted

parts:
  posterior:
    ask: The posterior is a Beta distribution too. Give its parameters $a$ and $b$, as just two numbers.
    kind: list
    of: integer
    names: ["a", "b"]
    answer: list(updated)
    plausible: min(response) > 1
    mistakes:
      - name: exponents-for-parameters
        answer: [k - 1 for k in updated]
        feedback: Those are the exponents. Each parameter is one more.
      - name: counts-swapped
        answer: list(beta_posterior(skips, clicks, alpha, beta))
        feedback: Clicks multiply the density by $\theta$, so they are added to $a$.
      - name: prior-left-out
        answer: [clicks, skips]
        feedback: Those are the counts alone. Add them to the prior's parameters.
      - name: total-for-failures
        answer: list(beta_posterior(clicks, clicks + skips, alpha, beta))
        feedback: Only the << skips >> who did not click are added to $b$.
    solution: |
      Multiplying the prior by the likelihood $\theta^<< clicks >> (1 - \theta)^<< skips >>$ adds the counts to the parameters: $\mathrm{Beta}(<< posterior[0] >>, << posterior[1] >>)$.
  mode:
    ask: What is the MAP estimate of $\theta$?
    kind: number
    decimals: 4
    answer: beta_mode(*posterior)
    mistakes:
      - name: posterior-mean
        answer: beta_mean(*posterior)
        feedback: That is the posterior's mean. The MAP estimate is its peak.
      - name: prior-ignored
        answer: bernoulli_mle(clicks, skips)
        feedback: That is the MLE, which ignores the prior.
      - name: lost-the-minus-two
        answer: (posterior[0] - 1) / sum(posterior)
        feedback: The denominator is the sum of both exponents, $a + b - 2$.
    solution: |
      The log-density $(a - 1)\ln\theta + (b - 1)\ln(1 - \theta)$ peaks at $(a - 1)/(a + b - 2) = << frac(mode) >> \approx << fixed(mode, 4) >>$.

      << both >>
  next_click:
    ask: Averaging over the posterior, what is the probability that the next visitor clicks?
    kind: number
    decimals: 4
    answer: beta_mean(*posterior)
    mistakes:
      - name: predicting-with-map
        answer: beta_mode(*posterior)
        feedback: That uses only the posterior's peak. Averaging $\theta$ over the posterior gives its mean.
    solution: |
      It is the posterior mean of $\theta$, which is $<< frac(next_click) >> \approx << fixed(next_click, 4) >>$.
