# yaml-language-server: $schema=../../.schemas/problem.schema.json
# A problem of your own, with the id mine/test-set. Try: ltgrade preview mine/test-set
title: What a test set shows
objectives: [estimate-error]
difficulty: easy

draw:
  m: 50 * integer(8, 40)
  errors: integer(21, 79)
  delta: choice([0.01, 0.02, 0.05])

text: |
  A classifier was fixed before anyone saw the test set. It gets << errors >> of the << m >> test examples wrong.

parts:
  test_error:
    ask: |
      What is its test error $\hat R$?
    kind: number
    digits: 3
    answer: errors / m
    plausible: 0 < response < 1   # the next part follows through from a wrong answer only if this holds
    mistakes:
      - answer: 1 - test_error
        feedback: That is its accuracy.
    solution: |
      $\hat R = << errors >>/<< m >> \approx << sig(test_error, 3) >>$.
  bound:
    ask: |
      With probability $1 - \delta$, its true error is at most $\hat R + \sqrt{\ln(1/\delta)/(2m)}$.
      Evaluate this bound for $\delta = << delta >>$.
    kind: number
    digits: 3
    bound: upper
    points: 2
    answer: test_error + finite_agnostic_gap(1, m, delta, sides=1)
    mistakes:
      - answer: bound - test_error
        credit: 0.5
        feedback: That is the gap alone. Add the test error.
    solution: |
      The root is $<< sig(bound - test_error, 4) >>$, so the bound is $<< sig(bound, 3) >>$.
