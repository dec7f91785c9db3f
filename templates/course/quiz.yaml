# yaml-language-server: $schema=.schemas/assignment.schema.json
id: quiz
title: "Quiz"
course: Machine Learning
instructions: You have 20 minutes, and may use a calculator.
problems:
  - problem: sample-complexity/error-bars
    points: 3
  - pick: 1
    from:
      - vc-dimension/three-points-unshattered
      - vc-dimension/list-labellings
    points: 4
  - problem: mle/coin-flips
    points: 3
