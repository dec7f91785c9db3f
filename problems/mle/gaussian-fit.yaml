title: Fit a Gaussian, then move it
objectives: [compute-estimates]
difficulty: medium
notation:
  observations: N

draw:
  centre: integer(12, 40)
  offsets: [integer(-6, 6) for i in range(4)]
  shift: choice([-2, -1, 1, 2])
  steps: [integer(-4, 4) + 3 * shift for i in range(2)]
let:
  data: |
    [centre + k for k in [*offsets, -sum(offsets)]]
  extra: sorted([centre + k for k in [*steps, 8 * shift - sum(steps)]])
  fit: gaussian_mle(data)
  goal: gaussian_mle(data + extra)
require:
  - len(distinct(data)) >= 4 and abs(sum(offsets)) <= 8
  - len(distinct(extra)) == 3 and min(extra) > 0

text: |
  A Gaussian has unknown mean $\mu$ and unknown variance $\sigma^2$. Five independent measurements from it are << listing(data) >>.

parts:
  location:
    ask: What is the maximum-likelihood estimate of $\mu$?
    kind: number
    decimals: 2
    answer: fit.mean
    plausible: min(data) <= response <= max(data)
    mistakes:
      - name: median
        answer: sorted(data)[2]
        when: sorted(data)[2] != fit.mean
        feedback: That is the median. A Gaussian likelihood penalizes squared deviations, which the mean minimizes.
    solution: |
      It is the sample mean, $<< sum(data) >>/5 = << location >>$.
  spread:
    ask: What is the maximum-likelihood estimate of $\sigma^2$?
    kind: number
    decimals: 2
    answer: gaussian_mle(data, location).variance
    mistakes:
      - name: unbiased-variance
        answer: spread * 5 / 4
        credit: 0.5
        feedback: Dividing by $N - 1$ gives the unbiased estimate. The likelihood peaks where you divide by $N$.
      - name: standard-deviation
        answer: sqrt(spread)
        credit: 0.5
        feedback: That is the estimate of $\sigma$.
    solution: |
      It is the mean squared deviation, $(<< join([(x - location) ** 2 for x in data], " + ") >>)/5 = << spread >>$.
  more:
    ask: Give three more measurements, all whole numbers, so that the estimates from all eight are exactly $\hat\mu = << goal.mean >>$ and $\hat\sigma^2 = << goal.variance >>$.
    kind: list
    names: ["x1", "x2", "x3"]
    of: integer
    size: 3
    points: 3
    answer: extra
    accept:
      - check: all(is_integer(x) for x in response)
        otherwise: The measurements must be whole numbers.
      - check: gaussian_mle([*data, *response]).mean == goal.mean
        otherwise: With your measurements, $\hat\mu = << gaussian_mle([*data, *response]).mean >>$.
      - check: gaussian_mle([*data, *response]).variance == goal.variance
        credit: 1/3
        otherwise: The mean is right, but with your measurements $\hat\sigma^2 = << gaussian_mle([*data, *response]).variance >>$.
    solution: |
      Measure deviations from << goal.mean >>. All eight must add up to 0, and their squares to $8 \cdot << goal.variance >> = << 8 * goal.variance >>$.
      The first five give << sum(data) - 5 * goal.mean >> and << sum((x - goal.mean) ** 2 for x in data) >>, so the new ones must add up to << sum(extra) - 3 * goal.mean >>, and their squares to << sum((x - goal.mean) ** 2 for x in extra) >>.
      The deviations << listing([x - goal.mean for x in extra]) >> do that, which makes the measurements << listing(extra) >>.
