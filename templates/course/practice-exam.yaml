# yaml-language-server: $schema=.schemas/assignment.schema.json
id: practice-exam
title: "Practice exam"
course: Machine Learning
instructions: Allow yourself two hours, with a calculator and no notes.
feedback: full
problems:
  - sample-complexity/blumer
  - sample-complexity/luckiest-guesser
  - vc-dimension/radon-partition
  - vc-dimension/growth-formula
  - version-spaces/consistent-but-bad
  - mle/gaussian-map
  - no-free-lunch/uneven-inputs
  - bias-variance/zero-one-loss
  - model-selection/choose-by-bound
  - svm/max-margin
