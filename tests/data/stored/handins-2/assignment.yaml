id: stored
title: A course in format 1
seed: a seed for tests only
due: 2027-02-01 23:59 America/New_York
late:
  grace: 15 minutes
  per_day: 10%
problems:
  - kinds/typed
  - kinds/chosen
  - problem: kinds/built
    points: 8
