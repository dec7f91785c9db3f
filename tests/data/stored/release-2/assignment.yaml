id: stored
title: A release in format 2
seed: a seed for tests only
notation: cmu
versions: 2
problems:
  - problem: sample
    parts: [total, grid, mean]
