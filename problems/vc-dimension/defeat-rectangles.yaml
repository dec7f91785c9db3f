title: A labelling that no rectangle gives
objectives: [shattering, vc-dimension]
difficulty: medium

draw:
  # Four points round the rim and one amid them, by rank on each axis.
  ranks: zip([0, 4, *shuffled([1, 2, 3])], [*shuffled([1, 2, 3]), 0, 4])
  order: shuffled(range(5))
  xs: sorted(sample(range(1, 12), 5))
  ys: sorted(sample(range(1, 12), 5))
let:
  names: letters(5)
  points: list((xs[ranks[i][0]], ys[ranks[i][1]]) for i in order)
  impossible: unrealizable_labellings("rectangles", points)
  pairs: list(labels for labels in impossible if count(labels, 1) == 2)
  positives: list(i for i in range(5) if pairs[0][i] == 1)
  box: tightest_box([points[i] for i in positives])
  caught: misclassified("rectangles", box, points, pairs[0])
  inner: sorted(names[index(labels, -1)] for labels in impossible if count(labels, -1) == 1)
require:
  - len(pairs) == 1

text: |
  A hypothesis is a rectangle with sides parallel to the axes. It labels its inside and its edge $+$, and all else $-$.
  Take the five points << listing([name + " $" + str(p) + "$" for name, p in zip(names, points)]) >>.

  << plane >>

figures:
  plane:
    alt: The points A to E at << listing(points) >>.
    x: [0, 12]
    y: [0, 12]
    xlabel: x₁
    ylabel: x₂
    grid: true
    layers:
      - points: points
        names: names
  trapped:
    alt: The smallest rectangle round << listing([names[i] for i in positives]) >> also holds << names[caught[0]] >>.
    x: [0, 12]
    y: [0, 12]
    xlabel: x₁
    ylabel: x₂
    grid: true
    layers:
      - box: box
        shade: true
      - points: points
        labels: pairs[0]
        names: names
      - rings: list(points[i] for i in caught)

parts:
  labelling:
    ask: Give a labelling of A to E, with exactly two points positive, that no rectangle gives.
    kind: labelling
    names: names
    points: 3
    answer: pairs[0]
    accept:
      - check: count(response, 1) == 2
        otherwise: Exactly two points must be positive, and you have << count(response, 1) >>.
      - check: not realizable("rectangles", points, response)
        otherwise: |
          <% set h = fitting_hypothesis("rectangles", points, response) %>
          The rectangle $<< h[0] >> \le x_1 \le << h[1] >>$, $<< h[2] >> \le x_2 \le << h[3] >>$ does give $<< signs(response) >>$.
    mistakes:
      - name: signs-swapped
        answer: list(-y for y in pairs[0])
        feedback: The two points that trap a third are the positive ones.
    solution: |
      A rectangle that holds two points holds the whole box between them, so look for a pair whose box catches a third point.
      The box of << listing([names[i] for i in positives]) >> catches << names[caught[0]] >>, which rules out $<< signs(labelling) >>$.

      << trapped >>
  lone:
    ask: Now one point is to be negative and the other four positive. Name every choice of the negative point for which no rectangle gives these labels.
    kind: set
    of: name
    names: names
    answer: inner
    mistakes:
      - name: outer-points
        answer: list(name for name in names if name not in inner)
        feedback: Those are the points that can be left out, by pulling in one side of the rectangle.
    solution: |
      A rectangle that holds a leftmost, a rightmost, a lowest and a highest point holds all five. Only << listing(inner) >> << "is" if len(inner) == 1 else "are" >> none of these.
      Four sides leave a point over in every set of five, so the VC dimension of rectangles is below 5.
