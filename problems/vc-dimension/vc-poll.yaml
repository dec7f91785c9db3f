title: "Poll: the VC dimension of a class"
objectives: [vc-dimension]
difficulty: easy
notation:
  class: \mathcal{H}

draw:
  family: choice(["halfspaces", "homogeneous_halfspaces", "rectangles", "unions_of_intervals"])
  n: integer(3, 80)
let:
  vc: vc_dimension(family, k=n) if family == "unions_of_intervals" else vc_dimension(family, dim=n)

text: |
  <% if family == "halfspaces" %>
  $\mathcal{H}$ is the class of linear separators on $\mathbb{R}^<< n >>$: for any $w$ and $b$, the label is $+$ where $w \cdot x + b > 0$.
  <% elif family == "homogeneous_halfspaces" %>
  $\mathcal{H}$ is the class of linear separators through the origin of $\mathbb{R}^<< n >>$: for any $w$, the label is $+$ where $w \cdot x > 0$.
  <% elif family == "rectangles" %>
  $\mathcal{H}$ is the class of closed axis-aligned boxes in $\mathbb{R}^<< n >>$: the label is $+$ inside the box.
  <% else %>
  $\mathcal{H}$ is the class of unions of at most << n >> closed intervals of the real line: the label is $+$ inside any of them.
  <% endif %>
  Everywhere else it is $-$.

parts:
  dimension:
    ask: What is the VC dimension of $\mathcal{H}$?
    kind: poll
    options:
      plain:
        text: << n >>
        correct: vc == n
        feedback: |
          <% if family == "halfspaces" %>
          The offset $b$ adds one more point.
          <% elif family == "rectangles" %>
          A box has two faces to place on each axis.
          <% else %>
          Each interval has two ends to place.
          <% endif %>
      between:
        text: << n + 0.5 >>
        toxic: true
        feedback: A VC dimension is a number of points, so it is never a fraction.
      plus_one:
        text: << n + 1 >>
        correct: vc == n + 1
        feedback: That is the VC dimension of linear separators with an offset, in << n >> dimensions.
      double:
        text: << 2 * n >>
        correct: vc == 2 * n
        feedback: That is the VC dimension of boxes in << n >> dimensions, or of << n >> intervals.
      double_plus_one:
        text: << 2 * n + 1 >>
        feedback: No set of << 2 * n + 1 >> points is shattered. The VC dimension is the largest size that is.
      infinite:
        text: $\infty$
        feedback: A class can have infinitely many hypotheses and still fail to shatter large sets.
    solution: |
      <% if family == "halfspaces" %>
      The origin and the << n >> unit vectors are shattered. Any << n + 2 >> points split into two groups whose convex hulls meet (Radon's theorem), and no hyperplane separates those.
      <% elif family == "homogeneous_halfspaces" %>
      The << n >> unit vectors are shattered: take the labels as $w$. Any << n + 1 >> vectors obey some $\sum_i \lambda_i x_i = 0$ with a positive $\lambda_i$ in it, and no $w$ gives $+$ to just the $x_i$ with $\lambda_i > 0$.
      <% elif family == "rectangles" %>
      The << 2 * n >> points $\pm e_i$ are shattered. Among << 2 * n + 1 >> points, pick a lowest and a highest on each axis: a box that holds those holds the remaining point too.
      <% else %>
      Any labelling of << 2 * n >> points has at most << n >> runs of $+$. On << 2 * n + 1 >> points, alternating labels that start with $+$ need << n + 1 >> intervals.
      <% endif %>
      So the VC dimension is << vc >>.
