title: Reading two error curves
objectives: [select-models, estimate-error]
difficulty: easy
notation:
  samples: m
  training_error: \hat R

draw:
  turn: integer(3, 6)
  drops: sorted([integer(3, 7) for i in range(7)], reverse=True)
  lowest: integer(1, 4)
  rises: [integer(2, 4) for i in range(8)]
  swap: flip()
  other: choice([k for k in range(1, 9) if abs(k - turn) >= 2])
  held_out: 100 * integer(5, 60)
  missed: integer(40, 160)
let:
  root: |
    stated("\sqrt{\ln(k/\delta)/(2m)}", "k", "m", "\delta")
  degrees: range(1, 9)
  training: |
    [lowest + sum(drops[k - 1:]) for k in degrees]
  validation: |
    [training[k - 1] + 1 + k if k <= turn else training[turn - 1] + 1 + turn + sum(rises[turn:k]) for k in degrees]
  curves: |
    zip(["A", "B"], [validation, training] if swap else [training, validation])

text: |
  For each degree from 1 to 8, a learner finds the polynomial classifier of at most that degree with the least training error.
  One curve shows that error, and the other the same classifier's error on a large validation set.

  << errors >>

figures:
  errors:
    alt: Error in percent for the degrees 1 to 8. Curve A is << curves[0][1] >>. Curve B is << curves[1][1] >>.
    x: [0.5, 8.5]
    y: [0, max(validation) + 8]
    xlabel: degree
    ylabel: error in %
    grid: true
    layers:
      - curve: zip(degrees, curves[0][1])
        name: A
        marks: true
      - curve: zip(degrees, curves[1][1])
        name: B
        style: dashed
        marks: true
  chosen:
    extends: errors
    alt: The same curves, with the lowest validation error circled at degree << turn >>.
    layers:
      - rings: [(turn, min(validation))]

parts:
  which:
    ask: Which curve is the training error?
    kind: choice
    shuffle: false
    options:
      curve:
        each: name, values in curves
        text: Curve << name >>
        correct: values == training
        feedback: Each class contains the one before it, so the least training error can never rise.
    solution: |
      Each class contains the one before it, so the training error never rises. That is curve << "B" if swap else "A" >>.
  degree:
    ask: Which degree should you choose to predict new data?
    kind: integer
    answer: degrees[select_model(validation)]
    mistakes:
      - name: least-training-error
        answer: degrees[select_model(training)]
        feedback: That has the least training error, which always favours the richest class.
      - name: smallest-gap
        answer: degrees[select_model([v - t for v, t in zip(validation, training)])]
        feedback: The curves are closest there, but both are high. It is the error on new data that counts.
    solution: |
      The validation error estimates the true error, and is least at degree << degree >>.

      << chosen >>
  diagnosis:
    ask: Why does degree << other >> do worse on new data than the best degree?
    kind: choice
    options:
      underfits:
        text: Its class is too poor to approximate the target, and more data would help little.
        correct: other < turn
        feedback: Its training error is lower than at the best degree, so approximation is not the trouble.
      overfits:
        text: It fits accidents of the training set, and more data would be likely to help.
        correct: other > turn
        feedback: Its two errors are close, so it generalizes well. Both are high.
      small_validation:
        text: The validation set was used to train it.
        feedback: That would make its validation error too low, not too high.
    solution: |
      At degree << other >> the training error is << training[other - 1] >>% and the validation error << validation[other - 1] >>%.
      << "Both are high and close together, so it underfits." if other < turn else "The wide gap shows that it overfits." >>
  ceiling:
    ask: |
      On another task, the eight degrees are compared on $m = << held_out >>$ validation examples, and the best gets << missed >> of them wrong.
      If a classifier is the best of $k$ on that set, with validation error $\hat R$, then with probability at least $1 - \delta$ its true error
      is at most $\hat R + << root >>$. Evaluate this bound for the best degree and $\delta = 0.05$, as a share between 0 and 1.
    kind: number
    decimals: 4
    bound: upper
    points: 2
    answer: missed / held_out + root(8, held_out, 0.05)
    mistakes:
      - name: choice-not-paid-for
        answer: missed / held_out + root(1, held_out, 0.05)
        feedback: That would hold for a classifier fixed in advance. This one was chosen from eight, so $k = 8$.
      - name: gap-alone
        answer: root(8, held_out, 0.05)
        feedback: That is the root alone. Add the validation error.
    solution: |
      Eight degrees were compared, so $k = 8$, and the bound is
      $<< missed >>/<< held_out >> + << filled(root, 8, held_out, 0.05) >> \approx << fixed(ceiling, 4) >>$.
