title: "Poll: what does a good training score promise?"
objectives: [no-free-lunch]
difficulty: easy

draw:
  unseen: 20 * integer(2, 25)
  score: decimal(0.7, 0.95, 0.05)
  learner: choice(["deep network", "random forest", "support vector machine", "boosted ensemble"])
  # How many options lie below the key, so that its letter is spread evenly.
  lower: integer(0, 2)
  extras: |
    [*sample(["none", "reversed"], lower), *sample(["between", "all"], 2 - lower)]

text: |
  A << learner >> labels << percent(score) >> of its training examples correctly. There are two classes, and exactly
  << unseen >> possible inputs are missing from the training set. All targets that agree with the training set are equally likely.

parts:
  right:
    ask: What is the expected number of those << unseen >> inputs that it labels correctly?
    kind: poll
    options:
      none:
        text: "0"
        when: '"none" in extras'
        feedback: That happens for one target only. For another, every prediction is right.
      reversed:
        text: << (1 - score) * unseen >>
        when: '"reversed" in extras'
        feedback: The training score says nothing about the unseen labels, for better or for worse.
      half:
        text: << unseen / 2 >>
        correct: true
      between:
        text: << 0.6 * unseen >>
        when: '"between" in extras'
        feedback: Even a small edge over guessing needs some targets to be likelier than others.
      same:
        text: << score * unseen >>
        feedback: The training score carries over only if the unseen labels are related to the seen ones. Here they are not.
      all:
        text: << unseen >>
        when: '"all" in extras'
        feedback: That happens for one target only. For another, every prediction is wrong.
      impossible:
        text: << 2 * unseen >>
        toxic: true
    solution: |
      Whatever the learner predicts for an unseen input, half of the targets agree with it.
      The expected number is $<< unseen >>/2 = << unseen / 2 >>$, for any learner and any training score.
