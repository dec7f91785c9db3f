title: How well can a class fit noise?
objectives: [select-models]
difficulty: hard
notation:
  samples: m

draw:
  noise: |
    [choice([1, -1]) for x in range(8)]
  agreeing: [sample(range(8), 3) for row in range(5)]
let:
  rows: |
    [[s if x in places else -s for x, s in enumerate(noise)] for places in agreeing]
  short: |
    [row[:3] for row in rows]
  patterns: product([1, -1], repeat=3)
  against: [-sign(sum(column)) for column in zip(*rows)]
  hits: |
    lambda signs: [count([s * y for s, y in zip(signs, row)], 1) for row in rows]
require:
  - len(distinct(rows)) == 5 and len(distinct(short)) >= 2
  - max(hits(against)) <= 3

text: |
  A class has five hypotheses, which label eight points $+1$ or $-1$ as follows.

  << table([["$h_" + str(i + 1) + "$", *[signs([y]) for y in row]] for i, row in enumerate(rows)], ["", *letters(8)]) >>

  The *fit* of the class to signs $\sigma_1, \dots, \sigma_m$ on $m$ points is $\max_h \frac{1}{m} \sum_i \sigma_i h(x_i)$, with no absolute value.
  Its empirical Rademacher complexity on those points is the mean fit over all $2^m$ choices of signs.

parts:
  complexity:
    ask: What is the empirical Rademacher complexity on the three points A, B and C?
    kind: number
    decimals: 3
    points: 2
    answer: rademacher_complexity(short)
    mistakes:
      - name: not-divided-by-m
        answer: 3 * complexity
        credit: 0.5
        feedback: Each sum is divided by the number of points, 3.
      - name: max-and-mean-swapped
        answer: 0
        feedback: Any one hypothesis averages 0. Choose the best hypothesis for each choice of signs first, and then average.
      - name: absolute-value
        answer: rademacher_complexity(short + [[-y for y in row] for row in short])
        when: rademacher_complexity(short + [[-y for y in row] for row in short]) != complexity
        feedback: Some books take an absolute value, which adds each hypothesis's negation. This definition does not.
    solution: |
      Signs that differ from the nearest row in $k$ places have fit $1 - 2k/3$:

      << table([["signs", *[signs(p) for p in patterns]], ["fit", *[frac(best_correlation(short, p)) for p in patterns]]]) >>

      The mean is $<< frac(complexity) >>$.
  unfit:
    ask: Give a sign for each of the eight points, so that the fit of the class to your signs is negative.
    kind: labelling
    names: letters(8)
    points: 2
    answer: against
    accept:
      - check: best_correlation(rows, response) < 0
        otherwise: Hypothesis $h_<< argmax(hits(response)) + 1 >>$ agrees with your signs on << max(hits(response)) >> of the 8 points, so the fit is $<< frac(best_correlation(rows, response)) >>$.
    solution: |
      Every hypothesis must agree with the signs on at most 3 points. Going against the majority in each column gives << signs(against) >>, on which they agree
      << listing(hits(against)) >> times, so the fit is $<< frac(best_correlation(rows, against)) >>$. A small class cannot follow every noise, and so its training error can be trusted.
