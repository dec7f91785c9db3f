title: The best interval when none is consistent
objectives: [consistent-hypotheses]
difficulty: medium

draw:
  xs: sorted(sample(range(1, 25), 14))
  start: integer(1, 6)
  length: integer(6, 7)
  # Flipped labels: one well inside the interval, the rest anywhere.
  noise: sample(range(start + 2, start + length - 2), 1) + sample(range(14), integer(2, 6))
let:
  labels: list((1 if start <= i < start + length else -1) * (-1 if i in noise else 1) for i in range(14))
  positives: list(x for x, y in zip(xs, labels) if y == 1)
  negatives: list(x for x, y in zip(xs, labels) if y == -1)
  errors: |
    lambda h: [xs[i] for i in misclassified("intervals", h, xs, labels)]
  # The most by which positives lead in any run of neighbours.
  lead: max(sum(labels[i:j]) for i, j in combinations(range(15), 2))
  example: empirical_risk_minimizer("intervals", xs, labels)
  wrong: errors(example)
  covered: list(y for x, y in zip(xs, labels) if example[0] <= x <= example[1])
require:
  - len(positives) >= 5
  # Neither the span of all the positives nor an unbroken run of them is best.
  - len(errors([positives[0], positives[-1]])) > len(positives) - lead
  - all(-1 in labels[i:i + lead] for i in range(15 - lead))

text: |
  A hypothesis is an interval $[a, b]$ with $a \le b$. It labels $x$ with $+$ if $a \le x \le b$, and with $-$ otherwise. The labels of these 14 examples are noisy, so no hypothesis is consistent.

  - Positive examples: << positives >>
  - Negative examples: << negatives >>

  << line >>

figures:
  line:
    alt: A number line with positive examples at << listing(positives) >>, and negative ones at << listing(negatives) >>.
    x: [0, 25]
    size: large
    layers:
      - points: xs
        labels: labels
  fitted:
    extends: line
    alt: The interval from << example[0] >> to << example[1] >>, with its errors at << listing(wrong) >> ringed.
    layers:
      - interval: example
      - rings: wrong

parts:
  interval:
    ask: Give $a, b$ for an interval that gets as few of the examples wrong as possible.
    kind: list
    names: ["a", "b"]
    points: 3
    answer: example
    # A near miss, rightly counted, is not punished again in the next part.
    plausible: response[0] <= response[1] and len(errors(response)) == len(wrong) + 1
    accept:
      - check: response[0] <= response[1]
        otherwise: An interval needs $a \le b$.
      - check: len(errors(response)) == len(wrong)
        otherwise: Your interval gets << len(errors(response)) >> examples wrong, at << listing(errors(response)) >>. Another gets only << len(wrong) >> wrong.
    mistakes:
      - name: all-positives-covered
        matches: response[0] <= positives[0] and positives[-1] <= response[1]
        feedback: Reaching a stray positive example does not pay if it takes in more negative ones.
    solution: |
      An interval that holds no example gets the << len(positives) >> positive ones wrong. Each positive example taken in saves one error, and each negative one costs one.
      So find the run of neighbours in which positives lead by most. In $[<< join(example) >>]$ they lead by $<< count(covered, 1) >> - << count(covered, -1) >> = << lead >>$, and no run does better.

      << fitted >>
  fewest:
    ask: What is the least number of these examples that an interval can get wrong?
    kind: integer
    unit: examples
    answer: len(errors(interval))
    mistakes:
      - name: one-kind-of-error
        answer: len([x for x in errors(interval) if x in negatives])
        when: any(x in positives for x in errors(interval))
        feedback: Positive examples outside the interval are errors too.
    solution: |
      That interval gets $<< len(positives) >> - << lead >> = << fewest >>$ wrong, at << listing(wrong) >>.
