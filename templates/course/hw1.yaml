# yaml-language-server: $schema=.schemas/assignment.schema.json
id: hw1
title: "Homework 1: sample complexity"
course: Machine Learning
# due: 2027-02-01 23:59 America/New_York
# late:
#   grace: 15 minutes
#   per_day: 10%
# hand_in: Upload it to the course page.
problems:
  - sample-complexity/finite-realizable
  - sample-complexity/error-bars
  - sample-complexity/agnostic-samples
  - sample-complexity/solve-the-bound
  - sample-complexity/consistent-but-bad
  - sample-complexity/scaling
