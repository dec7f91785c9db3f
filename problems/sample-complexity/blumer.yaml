title: Sample size for an infinite class
objectives: [apply-bounds]
difficulty: medium
notation:
  samples: m
  vc_dimension: d

draw:
  family: choice(["halfspaces", "homogeneous_halfspaces", "rectangles", "unions_of_intervals"])
  n: integer(3, 14)
  epsilon: choice([0.04, 0.05, 0.08, 0.1, 0.15, 0.2])
  delta: choice([0.01, 0.02, 0.05, 0.1])
let:
  bound: |
    stated("\frac{1}{\epsilon}\left(4\log_2\frac{2}{\delta} + 8d\log_2\frac{13}{\epsilon}\right)", "d", "\epsilon", "\delta")
  true_vc: vc_dimension(family, k=n) if family == "unions_of_intervals" else vc_dimension(family, dim=n)
  unrounded: bound(true_vc, epsilon, delta)
require:
  - abs(unrounded - round(unrounded)) > 0.05

text: |
  Each hypothesis in a class labels positive
  <% if family == "halfspaces" %>the points of $\mathbb{R}^<< n >>$ with $w \cdot x + b > 0$, for some $w$ and $b$.
  <% elif family == "homogeneous_halfspaces" %>the points of $\mathbb{R}^<< n >>$ with $w \cdot x > 0$, for some $w$ (there is no offset).
  <% elif family == "rectangles" %>the points of one axis-aligned box in $\mathbb{R}^<< n >>$.
  <% else %>the points of at most << n >> intervals of the real line.
  <% endif %>All other points are negative. The target is such a hypothesis, and the learner returns one that fits all $m$ of its examples.

parts:
  vc:
    ask: What is the VC dimension $d$ of this class?
    kind: integer
    answer: true_vc
    mistakes:
      - name: break-point
        answer: true_vc + 1
        when: family != "homogeneous_halfspaces"
        feedback: No set of that many points is shattered. The VC dimension is the largest size of a set that is.
      - name: offset-counted
        answer: n + 1
        when: family == "homogeneous_halfspaces"
        feedback: That holds with an offset. These hyperplanes all pass through the origin, and shatter one point fewer.
      - name: offset-forgotten
        answer: n
        when: family == "halfspaces"
        feedback: The offset $b$ lets one more point be shattered.
      - name: one-end-counted
        answer: n
        when: family in ["rectangles", "unions_of_intervals"]
        feedback: Each interval has two ends that can be moved.
      - name: infinite-class
        answer: inf
        feedback: There are infinitely many hypotheses, but they cannot shatter large sets.
    solution: |
      <% if family == "halfspaces" %>The origin and the << n >> unit vectors are shattered. Any << n + 2 >> points split into two groups whose convex hulls meet, and no hyperplane parts those.
      <% elif family == "homogeneous_halfspaces" %>The << n >> unit vectors are shattered. Any << n + 1 >> points are linearly dependent, so some labels of the others force the label of one.
      <% elif family == "rectangles" %>The << 2 * n >> points $\pm e_i$ are shattered. Among more points, one lies in the bounding box of the others and cannot be the only negative.
      <% else %>Any labelling of << 2 * n >> points has at most << n >> runs of positives, but $+ - + \dots +$ on << 2 * n + 1 >> points has << n + 1 >>.
      <% endif %>So $d = << vc >>$.
  samples:
    ask: |
      With probability at least $1 - \delta$, the learner's true error is at most $\epsilon$ once
      $$m \ge << bound >>.$$
      What is the least whole $m$ that meets this for $\epsilon = << epsilon >>$ and $\delta = << delta >>$? Do not round along the way.
    kind: integer
    unit: examples
    points: 2
    answer: ceil(bound(vc, epsilon, delta))
    mistakes:
      - name: rounded-down
        answer: samples - 1
        credit: 0.5
        feedback: That is just below the bound. Round up.
      - name: natural-logs
        answer: ceil(altered(bound, "\log_2", "\ln")(vc, epsilon, delta))
        feedback: These logarithms are to base 2, and $\log_2 x = \ln x / \ln 2$.
      - name: larger-term
        answer: ceil(altered(bound, "\left(", "\max\left(", "+", ",")(vc, epsilon, delta))
        credit: 0.5
        feedback: The original paper takes the larger of the two terms. The formula here adds them.
    solution: |
      $$m \ge << filled(bound, vc, epsilon, delta) >> \approx << fixed(bound(vc, epsilon, delta), 2) >>,$$
      so << samples >> examples suffice.
