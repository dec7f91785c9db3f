# yaml-language-server: $schema=.schemas/assignment.schema.json
id: polls
title: "In-class polls"
course: Machine Learning
problems:
  - vc-dimension/vc-poll
  - mle/coin-poll
  - mle/prior-poll
  - no-free-lunch/lunch-poll
