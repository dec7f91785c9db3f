title: Counting the targets that fit the data
objectives: [no-free-lunch]
difficulty: easy

draw:
  arities: choice([[2, 2, 4], [2, 3, 3], [2, 2, 5], [2, 3, 4], [3, 3, 3], [2, 3, 5], [2, 4, 4], [3, 3, 4]])
  unseen: integer(6, min(20, prod(arities) - 5))
  repeats: integer(2, 5)
  errors: integer(2, 4)
let:
  size: prod(arities)
  seen: size - unseen
require:
  - seen not in [unseen, unseen - repeats]

text: |
  An input has three attributes, which take << listing(arities) >> values; every combination is possible.
  A target is any function from inputs to $\{+, -\}$. A noise-free training set holds << seen + repeats >> examples,
  but some are repeats: it shows only << seen >> different inputs. A deterministic learner returns a hypothesis $h$
  that labels all of them correctly.

parts:
  targets:
    ask: How many targets agree with the training set?
    kind: integer
    unit: targets
    answer: 2 ** unseen
    mistakes:
      - answer: 2 ** size
        feedback: That counts every target. The training set fixes the labels of the inputs that it shows.
      - answer: 2 ** (unseen - repeats)
        feedback: A repeated example fixes no new label.
      - answer: 2 ** seen
        feedback: The labels that are free to vary are those of the unseen inputs.
    solution: |
      There are $<< join(arities, " \cdot ") >> = << size >>$ inputs, and $<< size >> - << seen >> = << unseen >>$ are unseen.
      Each can take either label, which gives $2^<< unseen >> = << targets >>$ targets.
  near:
    ask: On how many of those targets does $h$ mislabel exactly << errors >> inputs?
    kind: integer
    unit: targets
    answer: binomial(unseen, errors)
    mistakes:
      - answer: binomial(size, errors)
        feedback: $h$ is right on the training inputs, so its errors must fall on unseen ones.
    solution: |
      A target is fixed by the set of unseen inputs on which it differs from $h$. There are
      $\binom{<< unseen >>}{<< errors >>} = << near >>$ such sets of size << errors >>, whichever learner made $h$.
  overall:
    ask: |
      The accuracy of $h$ is the share of all inputs, seen or not, that it labels correctly.
      What is its mean over the targets that agree with the training set?
    kind: number
    decimals: 3
    answer: (seen + unseen / 2) / size
    mistakes:
      - answer: 1/2
        feedback: No free lunch gives one half on the unseen inputs only. On the seen ones $h$ is always right.
      - answer: seen / size
        feedback: On average $h$ is also right on half of the unseen inputs.
    solution: |
      Each unseen input is labelled correctly for half of the targets, and each seen input for all of them:
      $(<< seen >> + << unseen >>/2)/<< size >> \approx << fixed(overall, 3) >>$.
