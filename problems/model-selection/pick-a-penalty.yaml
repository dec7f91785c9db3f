title: Tune the penalty to pick a model
objectives: [select-models]
difficulty: medium

draw:
  # Four models win in turn as the strength falls; the fifth lies above the line between two of them.
  scale: decimal(0.5, 6, 0.25)
  slopes: |
    [scale * k for k in choice([[5, 4, 1], [4, 3, 1], [6, 3, 2], [8, 4, 3], [6, 5, 2], [7, 5, 4]])]
  widths: [4 * integer(1, 2) for i in range(3)]
  corner: [integer(1, 4), integer(5, 20)]
  beside: integer(0, 2)
  trial: round(choice([1.5 * slopes[0], slopes[2] / 2, (slopes[0] + slopes[1]) / 2, (slopes[1] + slopes[2]) / 2]), 1)
let:
  names: letters(5)
  hull: |
    [(corner[0] + sum(widths[:i]), corner[1] + dot(widths[i:], slopes[i:])) for i in range(4)]
  loser: (hull[beside][0] + widths[beside] / 2, ceil(hull[beside][1] - slopes[beside] * widths[beside] / 4))
  models: sorted([*hull, loser])
  norms: [norm for norm, loss in models]
  losses: [loss for norm, loss in models]
  scores: |
    lambda strength: regularized_scores(losses, norms, strength)
  wanted: index(models, hull[1 if slopes[0] / slopes[1] < slopes[1] / slopes[2] else 2])
  ends: winning_strengths(losses, norms, wanted)
  example: mean(ends)
require:
  - len(distinct(losses)) == 5 and len(distinct(scores(trial))) == 5
  - select_model(scores(trial)) != wanted

text: |
  A learner chooses, among five fitted models, the one with the least value of $L + \lambda \|w\|^2$, where $L$ is its training loss,
  $\|w\|^2$ is the squared norm of its weights, and $\lambda > 0$.

  << table([["squared norm", *norms], ["training loss", *losses]], ["model", *names]) >>

  << plane >>

figures:
  plane:
    alt: The models << names >> as points (squared norm, training loss), at << models >>.
    x: [0, max(norms) + 2]
    y: [0, 1.15 * max(losses)]
    xlabel: squared norm
    ylabel: training loss
    layers:
      - points: models
        names: names
  touching:
    extends: plane
    alt: A line of slope −<< example >> passes through << names[wanted] >>, and the other models lie above it.
    layers:
      - line: [example, 1, -min(scores(example))]
        style: dashed
      - rings: |
          [models[wanted]]

parts:
  winner:
    ask: Which model is chosen at $\lambda = << trial >>$?
    kind: choice
    shuffle: false
    options:
      model:
        each: i in range(5)
        text: Model << names[i] >>
        correct: i == select_model(scores(trial))
        feedback: It scores << scores(trial)[i] >>, and another scores less.
    solution: |
      The scores are << listing(scores(trial)) >>, and << names[select_model(scores(trial))] >> has the least.
  strength:
    ask: Give a $\lambda$ at which model << names[wanted] >> is chosen, with no tie.
    kind: number
    rtol: 0
    points: 2
    answer: example
    accept:
      - check: response > 0
        otherwise: The strength $\lambda$ must be positive.
      - check: ends[0] < response < ends[1]
        otherwise: |
          At $\lambda = << response >>$, model << names[wanted] >> scores << losses[wanted] + response * norms[wanted] >>, which does not beat
          the << min(losses[i] + response * norms[i] for i in range(5) if i != wanted) >> of
          model << names[argmin([inf if i == wanted else losses[i] + response * norms[i] for i in range(5)])] >>.
    solution: |
      Two models tie when $\lambda$ is the difference of their losses divided by the difference of their squared norms. Model << names[wanted] >> beats every larger model for $\lambda > << ends[0] >>$
      and every smaller one for $\lambda < << ends[1] >>$, so any value between will do, such as << example >>. Equal scores lie on a line of slope $-\lambda$:

      << touching >>
  never:
    ask: Which model is not chosen at any $\lambda$?
    kind: choice
    shuffle: false
    options:
      model:
        each: i in range(5)
        text: Model << names[i] >>
        correct: winning_strengths(losses, norms, i) == None
        feedback: It is chosen for $\lambda$ just above << (winning_strengths(losses, norms, i) or [0])[0] >>.
    solution: |
      Model << names[beside + 1] >> lies above the segment from << names[beside] >> to << names[beside + 2] >>, so at every $\lambda$ one of those two scores less.
