title: The luckiest of many guessers
objectives: [estimate-error, apply-bounds]
difficulty: medium

draw:
  n: integer(8, 14)
  accuracy: choice([0.5, 0.55, 0.6, 0.65])
  guessers: round(decimal(0.3, 0.95, 0.01) / binomial_tail(n, n - 1, accuracy))
require:
  - 6 <= guessers <= 300
  - guessers * binomial_tail(n, n - 1, accuracy) < 0.98

text: |
  You test << guessers >> classifiers on << n >> examples. Each classifier is right on an example with probability << accuracy >>, independently from one example to the next.
  Call a classifier *lucky* if it makes at most one mistake.

parts:
  one:
    ask: What is the probability that a given classifier is lucky?
    kind: number
    digits: 3
    answer: binomial_tail(n, n - 1, accuracy)
    plausible: response * guessers < 2
    mistakes:
      - name: perfect-only
        answer: binomial_tail(n, n, accuracy)
        feedback: One mistake is allowed too.
      - name: exactly-one
        answer: n * accuracy ** (n - 1) * (1 - accuracy)
        feedback: A classifier that makes no mistake is lucky too.
      - name: one-place-for-the-mistake
        answer: accuracy ** (n - 1)
        feedback: The mistake can fall on any of the << n >> examples.
    solution: |
      No mistake or exactly one: $p = << accuracy >>^<< n >> + << n >> \cdot << accuracy >>^<< n - 1 >> \cdot << 1 - accuracy >> \approx << sig(one, 4) >>$.
  independent:
    ask: If the classifiers are independent of each other, what is the probability that at least one is lucky?
    kind: number
    digits: 3
    answer: chance_of_any(one, guessers)
    mistakes:
      - name: union-bound-as-exact
        answer: guessers * one
        feedback: The sum counts twice the outcomes in which two are lucky. It is only an upper bound.
      - name: complement
        answer: 1 - independent
        when: apart(independent, 1 - independent)
        feedback: That is the probability that none is lucky.
    solution: |
      None is lucky with probability $(1 - p)^<< guessers >>$, so the answer is $1 - (1 - p)^<< guessers >> \approx << sig(independent, 3) >>$.
  dependent:
    ask: If nothing is known about how the classifiers depend on each other, how large can the probability that at least one is lucky be?
    kind: number
    digits: 3
    bound: upper
    answer: min(1, union_bound([one] * guessers))
    mistakes:
      - name: assumes-independence
        answer: chance_of_any(one, guessers)
        feedback: That needs independence. The probability is largest when no two are ever lucky together.
    solution: |
      By the union bound it is at most $<< guessers >> p \approx << sig(dependent, 3) >>$, with equality if no two are ever lucky together.
      So the best of many classifiers can look excellent by chance, and a bound for a class must pay for its size.
