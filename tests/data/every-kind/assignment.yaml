id: kinds
title: Every kind of answer
course: Example Course
seed: a seed for tests only
problems:
  - kinds/typed
  - kinds/chosen
  - kinds/built
