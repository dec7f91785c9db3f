title: Consistent, and still wrong
objectives: [estimate-error, interpret-pac]
difficulty: medium
notation:
  samples: m
  true_error: R

draw:
  cuts: |
    [0, *sorted(sample(range(1, 50), 11)), 50]
  start: integer(3, 5)
  end: start + integer(4, 5)
  seen: |
    [integer(1, start - 2), *sorted(sample(range(start + 1, end), 2)), integer(end + 2, 12)]
  fresh: integer(8, 20)
let:
  xs: range(1, 13)
  chances: |
    [(cuts[x] - cuts[x - 1]) / 50 for x in xs]
  labels_of: |
    lambda ends: [1 if ends[0] <= x <= ends[1] else -1 for x in xs]
  target: labels_of([start, end])
  error_of: |
    lambda ends: true_error(labels_of(ends), target, chances)
  missed: |
    lambda ends: [x for x, y, t in zip(xs, labels_of(ends), target) if y != t]
  fitting: product(range(seen[0] + 1, seen[1] + 1), range(seen[2], seen[3]))
  errors: [error_of(ends) for ends in fitting]
  epsilon: sorted(errors)[-3]
  worst: fitting[argmax(errors)]
require:
  - epsilon < max(errors) <= 0.5

text: |
  Inputs are the whole numbers 1 to 12, drawn with the probabilities below. A hypothesis $[a, b]$ labels the inputs with $a \le x \le b$ positive and the others negative.
  The target is $[<< start >>, << end >>]$, and it labels the training inputs << listing(seen) >>.

  << bars >>

  << table([["probability", *[fixed(p, 2) for p in chances]]], ["input", *xs]) >>

figures:
  bars:
    alt: Bars of heights << chances >> over the inputs 1 to 12. The target covers << start >> to << end >>. The training inputs << seen >> are labelled − + + −.
    x: [0.3, 12.7]
    y: [0, 1.3 * max(chances)]
    xlabel: input x
    ylabel: probability
    size: small
    layers:
      - bars: zip(xs, chances)
      - vline: edge
        each: edge in [start - 0.5, end + 0.5]
        style: dashed
      - points: |
          [(x, chances[x - 1] + max(chances) / 12) for x in seen]
        labels: |
          [target[x - 1] for x in seen]
    caption: The target lies between the dashed lines; the marked bars are the training inputs.
  answered:
    extends: bars
    alt: The same bars, with the interval from << bad[0] >> to << bad[1] >> drawn above them.
    layers:
      - segment: |
          [(bad[0] - 0.5, 1.22 * max(chances)), (bad[1] + 0.5, 1.22 * max(chances))]
        style: bold
    caption: The bold line is the bad hypothesis.

parts:
  bad:
    ask: Give a hypothesis, with whole $a$ and $b$ from 1 to 12, that has no training error but a true error above << epsilon >>.
    kind: list
    of: integer
    names: ["a", "b"]
    points: 2
    answer: list(worst)
    plausible: all(x in xs for x in response) and response[0] <= response[1]
    accept:
      - check: all(x in xs for x in response) and response[0] <= response[1]
        otherwise: The ends must be whole numbers with $1 \le a \le b \le 12$.
      - check: not any(x in seen for x in missed(response))
        otherwise: Your hypothesis $[<< response[0] >>, << response[1] >>]$ gets the training input << first(x for x in seen if x in missed(response)) >> wrong.
      - check: error_of(response) > epsilon
        otherwise: Your hypothesis fits the training inputs, but its true error is << error_of(response) >>, which is not above << epsilon >>.
    solution: |
      To fit the sample, $a$ must lie from << seen[0] + 1 >> to << seen[1] >> and $b$ from << seen[2] >> to << seen[3] - 1 >>. Move each end, inwards or outwards,
      to where it mislabels the most probability. That gives $[<< bad[0] >>, << bad[1] >>]$, which is wrong on << listing(missed(bad)) >>, with true error << error_of(bad) >>.

      << answered >>
  survives:
    ask: What is the probability that your hypothesis also labels << fresh >> new, independent examples correctly?
    kind: number
    digits: 3
    answer: (1 - error_of(bad)) ** fresh
    mistakes:
      - name: bound-for-truth
        answer: exp(-error_of(bad) * fresh)
        feedback: That is the upper bound $e^{-Rm}$. The exact probability is $(1 - R)^m$.
      - name: epsilon-for-error
        answer: (1 - epsilon) ** fresh
        feedback: Use your hypothesis's own true error, << error_of(bad) >>.
    solution: |
      Each example is right with probability $1 - R$, where $R$ is the true error. For $[<< bad[0] >>, << bad[1] >>]$ that gives $(1 - << error_of(bad) >>)^<< fresh >> \approx << sig(survives, 3) >>$.
      A bad hypothesis rarely survives a long sample, and the PAC bound rests on that.
