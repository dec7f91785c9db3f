# yaml-language-server: $schema=.schemas/assignment.schema.json
id: hw8
title: "Homework 8: margins"
course: Machine Learning
problems:
  - svm/hyperplane-margin
  - svm/max-margin
  - svm/soft-margin
  - svm/add-a-point
  - svm/dual-multipliers
