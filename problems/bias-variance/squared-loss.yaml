title: Splitting a squared loss
objectives: [decompose-loss]
difficulty: easy

draw:
  ys: sample(range(1, 20), 5)
  centre: integer(4, 16)
  spread: integer(1, 3)
let:
  truths: [centre - spread, centre + spread]
  split: bias_variance("squared", ys, truths)
  noise: noise_loss("squared", truths)
require:
  - sum(ys) % 5 == 0
  - 4 <= split.bias <= 49
  - (centre - sorted(ys)[2]) ** 2 not in [split.bias, abs(centre - split.main)]

text: |
  A learner is trained on one of five equally likely training sets. At a fixed test input, these give the
  predictions $y = << ys >>$. The true value $t$ is noisy: it is << truths[0] >> or << truths[1] >> with equal probability,
  independently of $y$. The loss is $(t - y)^2$.

  << line >>

  Write $\bar{y} = E[y]$ and $y^* = E[t]$. The *bias* is $(y^* - \bar{y})^2$, already squared, and the *variance* is $E[(y - \bar{y})^2]$.

figures:
  line:
    alt: A number line with predictions at << sorted(ys) >>, and the true values << listing(truths) >> marked.
    caption: The five predictions, and the two true values.
    x: [0, 20]
    layers:
      - vline: t
        each: t in truths
        style: dashed
        name: t
      - points: ys
  means:
    alt: The predictions, with their mean at << split.main >> and the mean true value at << centre >>.
    x: [0, 20]
    layers:
      - vline: split.main
        name: mean y
      - vline: centre
        style: dashed
        name: mean t
      - points: ys

parts:
  bias:
    ask: What is the bias?
    kind: number
    decimals: 2
    answer: split.bias
    mistakes:
      - answer: abs(centre - split.main)
        credit: 0.5
        feedback: Some books call that the bias. Here it is squared.
      - answer: (centre - sorted(ys)[2]) ** 2
        feedback: Under squared loss the main prediction is the mean, not the median.
    solution: |
      $\bar{y} = << sum(ys) >>/5 = << split.main >>$ and $y^* = << centre >>$, so the bias is $(<< centre >> - << split.main >>)^2 = << bias >>$.

      << means >>
  variance:
    ask: What is the variance?
    kind: number
    decimals: 2
    answer: split.variance
    mistakes:
      - answer: variance * 5 / 4
        feedback: These five values are the whole distribution, so divide by 5, not 4.
      - answer: variance + split.bias
        feedback: Variance is the spread around the mean prediction, not around the true value.
    solution: |
      The squared distances from << split.main >> average to $(<< join([(y - split.main) ** 2 for y in ys], " + ") >>)/5 = << variance >>$.
  loss:
    ask: What is the expected loss $E[(t - y)^2]$?
    kind: number
    decimals: 2
    answer: noise + bias + variance
    mistakes:
      - answer: bias + variance
        feedback: The noise in $t$ adds a third term, which no learner can remove.
    solution: |
      The noise is $E[(t - y^*)^2] = << noise >>$. Noise, bias and variance add up: $<< noise >> + << bias >> + << variance >> = << loss >>$.
