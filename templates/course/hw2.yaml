# yaml-language-server: $schema=.schemas/assignment.schema.json
id: hw2
title: "Homework 2: VC dimension"
course: Machine Learning
problems:
  - vc-dimension/list-labellings
  - vc-dimension/fit-a-line
  - vc-dimension/shatter-with-rectangles
  - vc-dimension/defeat-rectangles
  - vc-dimension/what-evidence-proves
  - vc-dimension/sauer-bound
