title: A sample that favours the wrong hypothesis
objectives: [estimate-error]
difficulty: hard

draw:
  cuts: |
    [0, *sorted(sample(range(1, 20), 5)), 20]
  target: |
    [choice([1, -1]) for x in range(6)]
  regions: |
    [sorted(sample(range(6), k)) for k in shuffled([2, 3, 3])]
  m: integer(9, 12)
  planted: sorted([integer(0, 5) for i in range(m)])
let:
  chances: |
    [(cuts[x + 1] - cuts[x]) / 20 for x in range(6)]
  rows: |
    [[-y if x in region else y for x, y in enumerate(target)] for region in regions]
  risks: [true_error(row, target, chances) for row in rows]
  slips: |
    lambda inputs: [m * sample_error(row, target, [x - 1 for x in inputs]) for row in rows]
  example: [x + 1 for x in planted]
  wanted: slips(example)
  picked: argmin(wanted)
require:
  - len(distinct(risks)) == 3 and len(distinct(wanted)) == 3
  - min(wanted) > 0 and risks[picked] > min(risks)
  - risks != [len(region) / 6 for region in regions]

text: |
  The table gives a distribution over six inputs, the target $c$, and three hypotheses.

  << table([["probability", *chances], *[[name, *[signs([y]) for y in row]] for name, row in zip(["$c$", "$h_1$", "$h_2$", "$h_3$"], [target, *rows])]], ["input", *range(1, 7)]) >>

parts:
  errors:
    ask: Give the true error of each hypothesis.
    kind: list
    names: ["h1", "h2", "h3"]
    decimals: 2
    partial: true
    answer: risks
    plausible: all(0 <= risk <= 1 for risk in response)
    mistakes:
      - name: equal-weights
        answer: [true_error(row, target) for row in rows]
        feedback: The inputs are not equally likely. Add up the probabilities of those on which the hypothesis is wrong.
      - name: accuracy
        answer: [1 - risk for risk in risks]
        feedback: Those are the accuracies.
    solution: |
      <% for i in range(3) %>
      - $h_<< i + 1 >>$ is wrong on << listing([x + 1 for x in regions[i]]) >>, so its true error is $<< join([chances[x] for x in regions[i]], " + ") >> = << risks[i] >>$.
      <% endfor %>
  unlucky:
    ask: |
      Give a training sample of << m >> inputs on which $h_1$, $h_2$ and $h_3$ make exactly << listing(wanted) >> mistakes, in that order.
      An input may be repeated, and counts each time.
    kind: list
    names: list("x" + str(i) for i in range(1, m + 1))
    of: integer
    size: m
    points: 3
    answer: example
    accept:
      - check: all(x in range(1, 7) for x in response)
        otherwise: The inputs are the whole numbers 1 to 6.
      - check: slips(response) == wanted
        otherwise: On your sample, $h_1$, $h_2$ and $h_3$ make << listing(slips(response)) >> mistakes, not << listing(wanted) >>.
    solution: |
      Let $n_x$ be the number of copies of input $x$. They add up to << m >>, and
      << listing(["$" + join(["n_" + str(x + 1) for x in region], " + ") + " = " + str(k) + "$" for region, k in zip(regions, wanted)]) >>.
      Start with the smallest of these sums. One solution is $(n_1, \dots, n_6) = << tuple(count(example, x) for x in range(1, 7)) >>$, the sample << example >>.
  regret:
    needs: unlucky
    ask: A learner returns the hypothesis with the fewest mistakes on such a sample. By how much does its true error exceed the least of the three?
    kind: number
    decimals: 2
    answer: excess_error(errors[picked], errors).estimation
    mistakes:
      - name: error-for-excess
        answer: errors[picked]
        feedback: That is its true error. Subtract the least true error in the class.
    solution: |
      It returns $h_<< picked + 1 >>$, and $<< errors[picked] >> - << min(errors) >> = << regret >>$. This is the estimation error, which a larger sample is likely to remove.
