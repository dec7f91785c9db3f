# yaml-language-server: $schema=.schemas/assignment.schema.json
id: hw6
title: "Homework 6: version spaces"
course: Machine Learning
problems:
  - version-spaces/best-query
  - version-spaces/shortest-conjunction
  - version-spaces/noisy-interval
  - version-spaces/teaching-set
  - version-spaces/rectangle-boundaries
