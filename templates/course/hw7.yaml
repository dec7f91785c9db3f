# yaml-language-server: $schema=.schemas/assignment.schema.json
id: hw7
title: "Homework 7: model selection"
course: Machine Learning
problems:
  - model-selection/read-the-curves
  - model-selection/validation-and-test
  - model-selection/choose-by-bound
  - model-selection/pick-a-penalty
  - model-selection/fitting-noise
