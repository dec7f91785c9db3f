# yaml-language-server: $schema=.schemas/assignment.schema.json
id: practice-exam
title: "Practice exam"
course: Machine Learning
instructions: Allow yourself two hours, with a calculator and no notes.
feedback: full
problems:
  - problem: sample-complexity/blumer
    points: 10
  - problem: sample-complexity/luckiest-guesser
    points: 10
  - problem: vc-dimension/radon-partition
    points: 10
  - problem: vc-dimension/growth-formula
    points: 10
  - problem: version-spaces/consistent-but-bad
    points: 10
  - problem: mle/gaussian-map
    points: 10
  - problem: no-free-lunch/uneven-inputs
    points: 10
  - problem: bias-variance/zero-one-loss
    points: 10
  - problem: model-selection/choose-by-bound
    points: 10
  - problem: svm/max-margin
    points: 10
