title: Validate many, test one
objectives: [select-models, estimate-error]
difficulty: medium
notation:
  samples: m

draw:
  models: integer(12, 200)
  m: 100 * integer(5, 30)
  fresh: 50 * integer(6, 20)
  validation: decimal(0.08, 0.2, 0.01)
  worse: choice([0.02, 0.04])
  delta: choice([0.01, 0.02, 0.05, 0.1])
  goal: choice([0.01, 0.015, 0.02])
let:
  gap: |
    stated("\sqrt{\frac{\ln K + \ln(1/\delta)}{2m}}", "K", "m", "\delta")
  test: 2 * ceil(50 * validation) / 100 + worse
  # The gap falls with the root of m.
  enough: |
    lambda candidates: (gap(candidates, 1, delta) / goal) ** 2
  unrounded: enough(models)
require:
  - abs(unrounded - round(unrounded)) > 0.05
  - not apart(goal, gap(models, unrounded, delta), by=1e-9)

text: |
  You train << models >> classifiers, measure each on a validation set of << m >> examples that played no part in training, and keep the best.
  If $K$ classifiers are fixed before $m$ examples are drawn, then with probability at least $1 - \delta$ none of them has a true error above its error on those examples plus
  $$<< gap >>.$$
  Take $\delta = << delta >>$, and in each part the smallest $K$ that is justified. Round bounds to nearest.

parts:
  selected:
    ask: The winner's validation error is << validation >>. What upper bound on its true error follows?
    kind: number
    decimals: 3
    bound: upper
    answer: validation + gap(models, m, delta)
    mistakes:
      - name: best-of-many-for-free
        answer: validation + gap(1, m, delta)
        feedback: The winner was chosen by these very examples, so the bound must cover all << models >> candidates.
      - name: gap-for-error
        answer: gap(models, m, delta)
        feedback: That is the gap. Add the validation error.
    solution: |
      Any of the candidates might have won, so $K = << models >>$: the bound is $<< validation >> + << fixed(selected - validation, 4) >> \approx << fixed(selected, 3) >>$.
  tested:
    ask: You then measure only the winner on << fresh >> new examples, and its error is << test >>. What upper bound follows from these alone?
    kind: number
    decimals: 3
    bound: upper
    answer: test + gap(1, fresh, delta)
    mistakes:
      - name: pays-for-all
        answer: test + gap(models, fresh, delta)
        feedback: The winner was fixed before these examples were drawn, so $K = 1$.
      - name: wrong-sample
        answer: test + gap(1, m, delta)
        when: apart(m, fresh, by=0.2)
        feedback: The test set has << fresh >> examples.
    solution: |
      Now one classifier was fixed in advance, so $K = 1$: the bound is $<< test >> + << fixed(tested - test, 4) >> \approx << fixed(tested, 3) >>$.
  needed:
    ask: What is the least size of validation set for which the bound would exceed the winner's validation error by at most << goal >>? Do not round along the way.
    kind: integer
    unit: validation examples
    answer: ceil(unrounded)
    mistakes:
      - name: rounded-down
        answer: needed - 1
        credit: 0.5
        feedback: That is just too few. Round up.
      - name: best-of-many-for-free
        answer: ceil(enough(1))
        feedback: The validation set chooses among << models >> classifiers.
    solution: |
      $<< filled(gap, models, None, delta) >> \le << goal >>$ once $m$ passes about << fixed(unrounded, 2) >>, so << needed >> examples.
