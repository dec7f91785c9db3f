title: More variance, less loss
objectives: [decompose-loss, compare-learners]
difficulty: medium

draw:
  runs: choice([20, 25, 40, 50])
  roles: shuffled(range(4))
  top: integer(ceil(0.3 * runs), floor(0.42 * runs))
  right: integer(3, top - 2)
  old_top: integer(ceil(0.6 * runs), floor(0.8 * runs))
  old_right: integer(1, min(right - 1, runs - old_top - 2))
let:
  names: ["cat", "dog", "fox", "owl"]
  mode: roles[0]
  truth: roles[1]
  rest: runs - top - right
  old_rest: runs - old_top - old_right
  old: list([old_top, old_right, 1, old_rest - 1][index(roles, k)] for k in range(4))
  example: list([top, right, floor(rest / 2), ceil(rest / 2)][index(roles, k)] for k in range(4))
  before: bias_variance("zero_one", [k for k in range(4) for _ in range(old[k])], truth)
  rise: (old_top - top) / runs
  fall: (right - old_right) / runs
require:
  - top <= rest <= 2 * (top - 1)
  - rise != fall

text: |
  A classifier is run once on each of << runs >> equally likely training sets. Each run labels the same photograph, whose true class is **<< names[truth] >>**.

  << table([["Runs", *old]], ["Prediction", *names]) >>

  The *main prediction* is the commonest one. The *bias* is 1 if that is wrong and 0 otherwise, the *variance* is the share of runs that
  differ from it, and the *loss* is the share of runs that are wrong.

parts:
  old_factor:
    ask: Find the $c$ for which $\text{loss} = \text{bias} + c \cdot \text{variance}$.
    kind: number
    decimals: 3
    answer: variance_factor("zero_one", [k for k in range(4) for _ in range(old[k])], truth)
    mistakes:
      - answer: -1
        feedback: That is the rule for two classes. With more, a run can differ from the main prediction and still be wrong.
      - answer: -old_factor
        feedback: The main prediction is wrong here, so variance lowers the loss.
    solution: |
      The main prediction is << names[mode] >>, so the bias is 1. The variance is << before.variance >> and the loss is << before.loss >>, so
      $c = (<< before.loss >> - 1)/<< before.variance >> = << frac(old_factor) >>$: minus the share of the dissenting runs that are right.
  counts:
    ask: |
      Invent the counts of a second classifier over << runs >> runs. It must have the same main prediction, with no tie for it,
      a variance higher by exactly << rise >>, and a loss lower by exactly << fall >>.
    kind: list
    of: integer
    names: names
    points: 2
    answer: example
    accept:
      - check: all(is_integer(k) and k >= 0 for k in response) and sum(response) == runs
        otherwise: The counts must be whole numbers, none negative, that add up to << runs >>. Yours are << response >>.
      - check: all(response[k] < response[mode] for k in range(4) if k != mode)
        otherwise: |
          The main prediction must stay << names[mode] >>. You give it << response[mode] >> runs, but another class has
          << max([response[k] for k in range(4) if k != mode]) >>.
      - check: 1 - response[mode] / runs == before.variance + rise
        otherwise: Your variance is << 1 - response[mode] / runs >>, and it should be $<< before.variance >> + << rise >>$.
      - check: 1 - response[truth] / runs == before.loss - fall
        otherwise: Your loss is << 1 - response[truth] / runs >>, and it should be $<< before.loss >> - << fall >>$.
    solution: |
      A variance of << before.variance + rise >> leaves << top >> runs for << names[mode] >>. A loss of << before.loss - fall >> needs << right >> runs for
      << names[truth] >>. Share the other << rest >> so that neither remaining class reaches << top >>: for example << example >>.
