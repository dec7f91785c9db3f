title: Where does the posterior peak?
objectives: [use-priors]
difficulty: easy

draw:
  heads: integer(1, 9)
  tails: integer(1, 9)
  alpha: integer(2, 7)
  beta: integer(2, 7)
let:
  best: bernoulli_map(heads, tails, alpha, beta)
  candidates: [best, bernoulli_mle(heads, tails), beta_mode(alpha, beta), beta_mean(*beta_posterior(heads, tails, alpha, beta))]
  remarks: ["", "That is the MLE, which ignores the prior.", "That is the peak of the prior, which ignores the flips.", "That is the posterior's mean, not its peak."]
  grid: [i / 40 for i in range(41)]
  top: |
    1.2 * max(beta_density(a, b, beta_mode(a, b)) for a, b in [(alpha, beta), (heads + 1, tails + 1), (heads + alpha, tails + beta)])
require:
  - len(distinct(candidates)) == 4

text: |
  Your prior for a coin's probability of heads $\theta$ is $\mathrm{Beta}(<< alpha >>, << beta >>)$, with density proportional to $\theta^<< alpha - 1 >> (1 - \theta)^<< beta - 1 >>$.
  You then see << plural(heads, "head") >> and << plural(tails, "tail") >>.

  << before >>

figures:
  before:
    alt: The prior, proportional to θ^<< alpha - 1 >> (1 − θ)^<< beta - 1 >>, and the likelihood, proportional to θ^<< heads >> (1 − θ)^<< tails >>. Each has one peak.
    x: [0, 1]
    y: [0, top]
    xlabel: θ
    size: small
    layers:
      - curve: [(x, beta_density(alpha, beta, x)) for x in grid]
        name: prior
        style: dashed
      - curve: [(x, beta_density(heads + 1, tails + 1, x)) for x in grid]
        name: likelihood, scaled
        style: dotted
  after:
    extends: before
    alt: The posterior peaks at << frac(best) >>, between the peaks of the prior and the likelihood.
    layers:
      - curve: [(x, beta_density(heads + alpha, tails + beta, x)) for x in grid]
        name: posterior
      - vline: best

parts:
  estimate:
    ask: What is the MAP estimate of $\theta$?
    kind: poll
    options:
      value:
        each: value in sorted(candidates)
        text: $<< frac(value) >>$
        correct: value == best
        feedback: << remarks[index(candidates, value)] >>
      impossible:
        text: $<< frac(1 + 1 / (heads + tails)) >>$
        toxic: true
        feedback: A probability cannot exceed 1.
    solution: |
      Likelihood times prior is proportional to $\theta^<< heads + alpha - 1 >> (1 - \theta)^<< tails + beta - 1 >>$, and $\theta^a (1 - \theta)^b$ peaks at $a/(a + b)$, here $<< frac(best) >>$.

      << after >>
