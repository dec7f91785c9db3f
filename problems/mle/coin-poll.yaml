title: Estimate your own coin
objectives: [compute-estimates]
difficulty: easy

text: |
  Take out a coin and flip it five times. Model each flip as heads with probability $\phi$, independently of the others.

parts:
  estimate:
    ask: What is the maximum-likelihood estimate of $\phi$ from your own five flips?
    kind: poll
    options:
      low:
        each: heads in range(4)
        text: $<< heads >>/5$
      irrational:
        text: $\pi/5$
        toxic: true
        feedback: The estimate is a count of heads divided by 5, so it cannot be irrational.
      high:
        each: heads in [4, 5]
        text: $<< heads >>/5$
    solution: |
      The estimate is your number of heads divided by 5, so every option but $\pi/5$ can be right. Even with fair coins, the class will not agree:

      << table([["estimate", *[str(k) + "/5" for k in range(6)]], ["chance", *[frac(binomial(5, k) * bernoulli_likelihood(k, 5 - k, 0.5)) for k in range(6)]]]) >>

      About one student in << 1 / (2 * bernoulli_likelihood(5, 0, 0.5)) >> concludes that one side never comes up. A prior guards against that.
