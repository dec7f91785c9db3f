title: A constant or a line?
objectives: [decompose-loss, compare-learners]
difficulty: hard

draw:
  start: integer(1, 3)
  ys: sample(range(17), 3)
let:
  xs: [start, start + 1, start + 2]
  flat: learner_bias_variance("constant", xs, ys, 2, False)
  sloped: learner_bias_variance("line", xs, ys, 2, False)
  sloped_rows: list([slope * x + intercept for x in xs] for slope, intercept in [*sloped.fits, sloped.main])
  rows: |
    ["Without " + str(xs[2]), "Without " + str(xs[1]), "Without " + str(xs[0]), "Mean"]
require:
  - 0 < abs(ys[0] - 2 * ys[1] + ys[2]) <= 14
  - all(abs(sloped[term] - flat[term]) > 0.5 for term in ["bias", "variance", "loss"])

text: |
  There are three equally likely inputs, $x = << xs >>$, at which the target $f$ takes the values << listing(ys) >>, with no noise.
  A training set holds two different inputs, and the three such sets are equally likely.

  << plot >>

  A learner predicts $y(x)$, whose mean over the training sets is $\bar{y}(x)$. The *bias* is the mean of $(\bar{y}(x) - f(x))^2$ over all three inputs,
  so it is already squared. The *variance* is the mean of $(y(x) - \bar{y}(x))^2$ over all three inputs and all three training sets.

figures:
  plot:
    alt: The target's three points, << list(zip(xs, ys)) >>.
    x: [start - 1, start + 3]
    y: [-2, 18]
    xlabel: x
    ylabel: f(x)
    size: small
    grid: true
    layers:
      - points: list(zip(xs, ys))
  lines:
    extends: plot
    alt: The three lines through pairs of the points, and their mean, which takes the values << sloped_rows[3] >>.
    caption: The three fitted lines (dashed) and their mean.
    layers:
      - line: |
          [fit[0], -1, fit[1]]
        each: fit in sloped.fits
        style: dashed
      - line: |
          [sloped.main[0], -1, sloped.main[1]]
        style: bold

parts:
  constant:
    ask: Find the bias and variance of the learner that predicts a constant, the mean of its two training values.
    kind: list
    names: ["bias", "variance"]
    decimals: 2
    partial: true
    points: 2
    answer: [flat.bias, flat.variance]
    mistakes:
      - answer: [flat.bias, flat.variance * 3 / 2]
        credit: 0.5
        feedback: The three training sets are the whole distribution, so divide by 3, not 2.
      - answer: [flat.bias, flat.loss]
        credit: 0.5
        feedback: Variance is the spread around the mean hypothesis, not around the target.
    solution: |
      The three constants are << listing([fit[1] for fit in flat.fits]) >>, with mean $<< flat.main[1] >>$. Their mean squared distance from it is the variance,
      << fixed(flat.variance, 2) >>. The mean squared distance of << listing(ys) >> from it is the bias, << fixed(flat.bias, 2) >>.
  line:
    ask: Find the bias and variance of the learner that predicts the straight line through its two training points.
    kind: list
    names: ["bias", "variance"]
    decimals: 2
    partial: true
    points: 2
    answer: [sloped.bias, sloped.variance]
    mistakes:
      - answer: [sloped.bias, sloped.loss]
        credit: 0.5
        feedback: Variance is the spread around the mean hypothesis, not around the target.
      - matches: response[0] == 0
        feedback: Each line fits its own two points, but the mean of the three lines still misses the target.
    solution: |
      << table([[name, *row] for name, row in zip(rows, sloped_rows)], ["Training set", *["$y(" + str(x) + ")$" for x in xs]]) >>

      Comparing the last row with << listing(ys) >> gives the bias, << fixed(sloped.bias, 2) >>. Comparing the nine entries above it with
      their column's mean gives the variance, << fixed(sloped.variance, 2) >>.

      << lines >>
  excess:
    ask: |
      The expected loss is the mean of $(y(x) - f(x))^2$ over all three inputs and all three training sets.
      What is the line's expected loss minus the constant's?
    kind: number
    decimals: 2
    answer: sum(line) - sum(constant)
    mistakes:
      - answer: line[0] - constant[0]
        feedback: That compares the biases alone. The expected loss is bias plus variance.
      - answer: line[1] - constant[1]
        feedback: That compares the variances alone. The expected loss is bias plus variance.
      - answer: -excess
        credit: 0.5
        feedback: That is the constant's loss minus the line's.
      - answer: 0
        feedback: No free lunch is about an average over targets. This is one target.
    solution: |
      Bias and variance sum to $<< frac(sloped.loss) >>$ for the line and to $<< frac(flat.loss) >>$ for the constant, a difference of about $<< fixed(excess, 2) >>$.
      <% if excess > 0 %>
      The constant wins, although the line fits every training set exactly.
      <% else %>
      The line wins on this target. On one that bends more sharply, it would lose.
      <% endif %>
