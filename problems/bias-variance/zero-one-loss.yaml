title: When variance helps a classifier
objectives: [decompose-loss]
difficulty: medium

draw:
  runs: choice([10, 20, 25])
  truths: shuffled([1, 1, -1, -1, choice([1, -1])])
  biased: sample(range(5), 2)
  dissent: [integer(1, floor((runs - 1) / 2)) for _ in range(5)]
  costs: sample(range(1, 8), 2)
let:
  names: letters(5)
  modes: [-t if i in biased else t for i, t in enumerate(truths)]
  votes: list([-mode if run < k else mode for run in range(runs)] for mode, k in zip(modes, dissent))
  splits: [bias_variance("zero_one", ys, t) for ys, t in zip(votes, truths)]
  helpful: sum(splits[i].variance for i in biased)
  harmful: sum(split.variance for split in splits) - helpful
  focus: biased[0]
  cost_of_mode: costs[0] if modes[focus] == 1 else costs[1]
  cost_of_other: sum(costs) - cost_of_mode
require:
  - (runs - dissent[focus]) * cost_of_other > dissent[focus] * cost_of_mode
  - helpful != harmful

text: |
  A classifier is run once on each of << runs >> equally likely training sets, and tested on five equally likely inputs. There is no noise.

  << table([["True label $t$", *[signs([t]) for t in truths]], ["Runs that predict $+$", *[count(ys, 1) for ys in votes]]], ["Input", *names]) >>

  The loss $L(t, y)$ of predicting $y$ is 1 if the two labels differ and 0 otherwise. At each input, the *main prediction* $\bar{y}$ is the label $m$ that minimises
  $E[L(y, m)]$. The *bias* is $L(t, \bar{y})$, the *variance* is $E[L(\bar{y}, y)]$ and the *expected loss* is $E[L(t, y)]$.

parts:
  variance:
    ask: What is the variance, averaged over the five inputs?
    kind: number
    decimals: 3
    answer: mean([split.variance for split in splits])
    mistakes:
      - answer: mean([split.loss for split in splits])
        feedback: That is the loss. Variance counts disagreement with the main prediction, even where that is wrong.
      - answer: mean([split.variance * (1 - split.variance) for split in splits])
        feedback: $p(1 - p)$ is a variance under squared loss. Here it is the chance of differing from the main prediction.
    solution: |
      The main prediction is the commoner one: << signs(modes) >>. The runs that differ from it number << listing(dissent) >>,
      so the mean variance is $<< sum(dissent) >>/(5 \cdot << runs >>) = << variance >>$.
  loss:
    ask: What is the expected loss, averaged over the five inputs?
    kind: number
    decimals: 3
    answer: mean([split.loss for split in splits])
    mistakes:
      - answer: 2/5 + variance
        feedback: Where the main prediction is wrong, a run that differs from it is right. There the variance is subtracted.
    solution: |
      The bias is 1 at << listing([names[i] for i in sorted(biased)]) >>, where the loss is 1 minus the variance. Elsewhere the loss is the variance.
      The mean is $(2 - << helpful >> + << harmful >>)/5 = << loss >>$.
  factor:
    ask: |
      Now a false positive costs $L(-, +) = << costs[0] >>$ and a false negative $L(+, -) = << costs[1] >>$. With the same definitions, find
      the $c$ for which $\text{expected loss} = \text{bias} + c \cdot \text{variance}$ at input << names[focus] >>.
    kind: number
    decimals: 3
    answer: variance_factor("zero_one", votes[focus], truths[focus], costs)
    mistakes:
      - answer: -1
        feedback: That holds only when the two errors cost the same.
      - answer: 1 / factor
        feedback: The costs are swapped. In the variance, the main prediction stands in the place of the true label.
      - answer: -factor
        feedback: At a biased input, variance lowers the loss.
    solution: |
      <% set split = bias_variance("zero_one", votes[focus], truths[focus], costs) %>
      <% set share = dissent[focus] / runs %>
      The main prediction is still << signs([split.main]) >>, since $<< share >> \cdot << cost_of_mode >> < << 1 - share >> \cdot << cost_of_other >>$.
      It is wrong, so the bias is << split.bias >>. A share << share >> of the runs differ from it,
      so the variance is $<< share >> \cdot << cost_of_other >> = << split.variance >>$. The other runs are wrong, so the loss is
      $<< 1 - share >> \cdot << cost_of_mode >> = << split.loss >>$. Hence $c = (<< split.loss >> - << split.bias >>)/<< split.variance >> = << frac(factor) >>$.
