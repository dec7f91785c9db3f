title: Two labellings, two lines
objectives: [shattering, consistent-hypotheses]
difficulty: easy

draw:
  normal: choice([w for w in product([-3, -2, -1, 1, 2, 3], repeat=2) if gcd(*w) == 1])
  level: dot(normal, [integer(4, 6), integer(4, 6)]) + 0.5
  points: sample(product(range(1, 10), repeat=2), 7)
let:
  names: letters(7)
  labels: hypothesis_labels("halfspaces", [*normal, -level], points)
  fitted: fitting_hypothesis("halfspaces", points, labels)
  flips: list([-y if i == k else y for i, y in enumerate(labels)] for k in range(7))
  moved: first((k for k in range(7) if realizable("halfspaces", points, flips[k])), 0)
  changed: flips[moved]
  refitted: fitting_hypothesis("halfspaces", points, changed)
  score: |
    lambda h, i: "At " + names[i] + " " + str(points[i]) + ", your $w_1 x_1 + w_2 x_2 + b$ is " + str(dot(h, [*points[i], 1]))
require:
  - 3 <= count(labels, 1) <= 4
  - not any(realizable("rays", axis, labels) for axis in zip(*points))
  - refitted != None and max(abs(w) for w in [*fitted[:2], *refitted[:2]]) <= 5

text: |
  A linear separator labels $(x_1, x_2)$ with $+$ if $w_1 x_1 + w_2 x_2 + b > 0$, and with $-$ otherwise. So a point on the line itself is negative.

  << table([["Point", *points], ["Label", *[signs([y]) for y in labels]]], ["", *names]) >>

  << plane >>

figures:
  plane:
    alt: The points A to G at << points >>, labelled << signs(labels) >>.
    x: [0, 10]
    y: [0, 10]
    xlabel: x₁
    ylabel: x₂
    grid: true
    layers:
      - points: points
        labels: labels
        names: names
  both:
    extends: plane
    alt: The line << linear(fitted, ["x₁", "x₂"]) >> = 0 between the classes, and a dashed one that passes << names[moved] >> on the other side.
    layers:
      - line: fitted
        shade: true
      - line: refitted
        style: dashed
      - rings: points[moved:moved + 1]

parts:
  separator:
    ask: Give $w_1, w_2, b$ for a separator that labels all seven points as shown.
    kind: list
    names: ["w1", "w2", "b"]
    points: 2
    answer: fitted
    accept:
      - check: not misclassified("halfspaces", response, points, labels)
        otherwise: |
          <% set i = misclassified("halfspaces", response, points, labels)[0] %>
          << score(response, i) >>, which gives the label $<< signs([-labels[i]]) >>$.
    mistakes:
      - name: sides-swapped
        matches: not misclassified("halfspaces", [-k for k in response], points, labels)
        credit: 0.5
        feedback: The line is well placed, but its positive side is the wrong one. Negate all three numbers.
    solution: |
      Draw a line between the classes, and choose the signs so that $w$ points to the positive side. One choice is
      $<< linear(fitted, ["x_1", "x_2"]) >>$, whose values at A to G are << [dot(fitted, [*p, 1]) for p in points] >>.
  second:
    ask: Now << names[moved] >> is relabelled $<< signs([changed[moved]]) >>$, and the others keep their labels. Give $w_1, w_2, b$ for this labelling.
    kind: list
    names: ["w1", "w2", "b"]
    points: 2
    answer: refitted
    accept:
      - check: not misclassified("halfspaces", response, points, changed)
        otherwise: |
          <% set i = misclassified("halfspaces", response, points, changed)[0] %>
          << score(response, i) >>, which gives the label $<< signs([-changed[i]]) >>$.
    mistakes:
      - name: sides-swapped
        matches: not misclassified("halfspaces", [-k for k in response], points, changed)
        credit: 0.5
        feedback: The line is well placed, but its positive side is the wrong one. Negate all three numbers.
    solution: |
      Move the line past << names[moved] >>, ringed below with its old label, and past no other point. The dashed line is $<< linear(refitted, ["x_1", "x_2"]) >> = 0$,
      with the values << [dot(refitted, [*p, 1]) for p in points] >>. The solid one is the first separator, shaded on its positive side.

      << both >>
