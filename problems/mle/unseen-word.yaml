title: A word that was never seen
objectives: [compute-estimates, use-priors]
difficulty: easy

draw:
  counts: shuffled([0, *sample(range(1, 15), 3)])
  alpha: integer(2, 5)
let:
  words: ["sun", "rain", "fog", "snow"]
  alphas: |
    [alpha] * 4
  unseen: index(counts, 0)

text: |
  A forecaster uses one of four words each day, independently, with unknown probabilities $\theta_1, \dots, \theta_4$. So far the counts are:

  << table([counts], words) >>

parts:
  likeliest:
    ask: Give the maximum-likelihood estimates of the four probabilities.
    kind: list
    names: words
    decimals: 3
    answer: categorical_mle(counts)
    mistakes:
      - name: smoothed
        answer: categorical_map(counts, [2] * 4)
        feedback: The MLE adds nothing to the counts, even where that leaves a zero.
    solution: |
      Each is its count divided by << sum(counts) >>: << listing([frac(p) for p in likeliest]) >>. So "<< words[unseen] >>" is judged impossible.
  smoothed:
    ask: Give the MAP estimates under a Dirichlet prior, with density proportional to $\prod_k \theta_k^{\alpha - 1}$, for $\alpha = << alpha >>$.
    kind: list
    names: words
    decimals: 3
    points: 2
    answer: categorical_map(counts, alphas)
    mistakes:
      - name: posterior-mean
        answer: dirichlet_mean(dirichlet_posterior(counts, alphas))
        feedback: Adding $\alpha$ gives the posterior mean. The peak adds $\alpha - 1$.
      - name: not-normalized
        answer: [(k + alpha - 1) / (sum(counts) + alpha - 1) for k in counts]
        feedback: These do not add up to 1. The total grows by $\alpha - 1$ for each of the four words.
    solution: |
      The prior adds << alpha - 1 >> to each exponent of the likelihood, so it acts like << alpha - 1 >> more of each word, << sum(counts) + 4 * (alpha - 1) >> in all:
      << listing([frac(p) for p in smoothed]) >>.
