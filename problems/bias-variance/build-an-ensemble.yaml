title: Predictions with a given bias and loss
objectives: [decompose-loss]
difficulty: medium

draw:
  target: integer(12, 40)
  shift: choice([-5, -4, -3, -2, 2, 3, 4, 5])
  steps: [integer(-4, 4) for _ in range(4)]
let:
  deviations: sorted([*steps, -sum(steps)])
  example: [target + shift + step for step in deviations]
  split: bias_variance("squared", example, target)
  lowest: example[0]
require:
  - -5 <= deviations[0] <= -2 and deviations[4] <= 5
  - len(distinct(deviations)) >= 4
  - split.bias != split.variance

text: |
  Five equally likely training sets give five predictions $y$ at a test input whose true value is $t = << target >>$, with no noise.
  Their mean is $\bar{y}$. The *bias* $(t - \bar{y})^2$ is << split.bias >>, and the *expected loss* $E[(t - y)^2]$ is << split.loss >>.

figures:
  line:
    alt: Predictions at << example >>, their mean at << split.main >> and the true value at << target >>.
    x: |
      [min(lowest, target) - 2, max(example[4], target) + 2]
    layers:
      - vline: split.main
        name: mean
      - vline: target
        style: dashed
        name: t
      - points: distinct(example)
        names: list("twice" if count(example, y) == 2 else "" for y in distinct(example))

parts:
  saving:
    ask: An ensemble always predicts $\bar{y}$. How much lower than << split.loss >> is its expected loss?
    kind: number
    decimals: 2
    answer: split.variance
    mistakes:
      - answer: split.bias
        feedback: That is the loss that remains. Averaging removes the variance and keeps the bias.
      - answer: split.loss - split.bias ** 2
        when: split.loss > split.bias ** 2
        feedback: The bias given here is already squared.
    solution: |
      Loss is bias plus variance. The ensemble has the same bias and no variance, so it saves $<< split.loss >> - << split.bias >> = << saving >>$.
  predictions:
    ask: |
      Give five whole-number predictions with bias exactly << split.bias >> and expected loss exactly << split.loss >>. The smallest must be << lowest >>.
      Repeats are allowed, and any order will do.
    kind: list
    names: ["y1", "y2", "y3", "y4", "y5"]
    of: integer
    size: 5
    points: 3
    answer: example
    accept:
      - check: all(is_integer(y) for y in response)
        otherwise: The predictions must be whole numbers.
      - check: bias_variance("squared", response, target).bias == split.bias
        otherwise: Your predictions have mean << mean(response) >>, so their bias is << (target - mean(response)) ** 2 >>, not << split.bias >>.
      - check: bias_variance("squared", response, target).loss == split.loss
        otherwise: |
          The bias is right, but your variance is << bias_variance("squared", response, target).variance >>, which makes the loss
          << bias_variance("squared", response, target).loss >>, not << split.loss >>.
      - check: min(response) == lowest
        credit: 0.5
        otherwise: The bias and the loss are right, but your smallest prediction is << min(response) >>, not << lowest >>.
    solution: |
      The mean must be $<< target >> \pm << abs(shift) >>$; take << split.main >>. The deviations from it must sum to 0, their squares must sum to
      $5 \cdot << split.variance >> = << 5 * split.variance >>$, and the lowest must be $<< deviations[0] >>$. The deviations $<< deviations >>$ do that,
      and give the predictions << example >>.

      << line >>
