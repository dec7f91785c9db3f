title: Absolute loss does not add up
objectives: [decompose-loss]
difficulty: hard

draw:
  target: integer(15, 40)
  ys: sample(range(target - 12, target + 13), 5)
  shift: integer(3, 7)
  side: choice([1, -1])
  steps: [-integer(2, 9), -integer(1, 2), 0, integer(1, 4), integer(2, 8)]
let:
  given: bias_variance("absolute", ys, target)
  example: sorted([target + side * (shift + step) for step in steps])
  goal: bias_variance("absolute", example, target)
require:
  - given.bias >= 2 and given.main != mean(ys)
  - abs(goal.bias - goal.variance) < goal.loss
  - goal.bias != given.bias

text: |
  At a test input the true value is $t = << target >>$, with no noise. Five equally likely training sets give five predictions $y$,
  and the loss is $|t - y|$. The *main prediction* $\bar{y}$ is the number $m$ that minimises $E|y - m|$.
  The *bias* is $|t - \bar{y}|$, the *variance* is $E|y - \bar{y}|$, and the *expected loss* is $E|t - y|$.

parts:
  terms:
    ask: One learner predicts << listing(ys) >>. Find its bias, variance and expected loss.
    kind: list
    names: ["bias", "variance", "loss"]
    decimals: 2
    partial: true
    points: 2
    answer: [given.bias, given.variance, given.loss]
    mistakes:
      - answer: |
          [abs(target - mean(ys)), mean([abs(y - mean(ys)) for y in ys]), given.loss]
        credit: 1/3
        feedback: Under absolute loss the main prediction is the median, not the mean.
      - answer: [given.bias, given.variance, given.bias + given.variance]
        credit: 2/3
        feedback: Bias plus variance is only an upper bound on absolute loss. Average $|t - y|$ directly.
    solution: |
      The main prediction is the median, << given.main >>, so the bias is << given.bias >>. The variance is
      $(<< join([abs(y - given.main) for y in ys], " + ") >>)/5 = << given.variance >>$, and the loss is
      $(<< join([abs(y - target) for y in ys], " + ") >>)/5 = << given.loss >>$.
  predictions:
    ask: |
      Give five whole-number predictions of another learner, with bias exactly << goal.bias >>, variance exactly << goal.variance >> and expected loss
      exactly << goal.loss >>. Repeats are allowed, and any order will do.
    kind: list
    names: ["y1", "y2", "y3", "y4", "y5"]
    of: integer
    size: 5
    points: 3
    answer: example
    accept:
      - check: all(is_integer(y) for y in response)
        otherwise: The predictions must be whole numbers.
      - check: bias_variance("absolute", response, target).bias == goal.bias
        otherwise: Your median is << sorted(response)[2] >>, so your bias is << abs(target - sorted(response)[2]) >>, not << goal.bias >>.
      - check: bias_variance("absolute", response, target).variance == goal.variance
        otherwise: |
          Your predictions lie at distances << [abs(y - sorted(response)[2]) for y in response] >> from their median, so the variance is
          << bias_variance("absolute", response, target).variance >>, not << goal.variance >>.
      - check: bias_variance("absolute", response, target).loss == goal.loss
        credit: 1/3
        otherwise: |
          The bias and variance are right, but the loss is << bias_variance("absolute", response, target).loss >>, not << goal.loss >>.
          It depends on which side of the median the spread lies.
    solution: |
      Put the median at << goal.main >>. The distances from it must sum to << 5 * goal.variance >>. If no prediction lay on the same side of it as $t$, the
      losses would sum to $5 \cdot << goal.bias >> + << 5 * goal.variance >> = << 5 * (goal.bias + goal.variance) >>$, but they must sum to << 5 * goal.loss >>.
      A prediction at distance $d$ on $t$'s side saves $2\min(d, << goal.bias >>)$. Distances of << -steps[0] >> and << -steps[1] >> there save the
      << 5 * (goal.bias + goal.variance - goal.loss) >> that we need. The remaining distance, << steps[3] + steps[4] >>, goes on the other side: << example >>.
