title: Count a version space, and halve it
objectives: [version-spaces]
difficulty: easy

draw:
  gaps: shuffled([choice([4, 6, 8]), choice([3, 5, 7])])
  low: integer(3, 6)
  width: integer(3, 6)
  step: integer(1, gaps[1] - 1)
  far: choice([1, 30])
let:
  left: low + gaps[0]
  right: left + width
  high: right + gaps[1]
  xs: list([low, left, left + 2, right, high, far])
  labels: [-1, 1, 1, 1, -1, -1]
  query: right + step
  space: version_space("grid_boxes", xs, labels, grid=30)
  tally: version_space_votes("grid_boxes", xs, labels, range(1, 31), grid=30)
  example: index(tally, len(space) / 2) + 1
require:
  - query != example

text: |
  Inputs are the whole numbers from 1 to 30. A hypothesis picks whole numbers $1 \le a \le b \le 30$, and labels $x$ with $+$ if $a \le x \le b$ and with $-$ otherwise.
  The positive examples are << listing(xs[1:4]) >>, and the negative examples are << listing(sorted([low, high, far])) >>.

  << line >>

figures:
  line:
    alt: A number line with positive examples at << listing(xs[1:4]) >>, and negative ones at << listing(sorted([low, high, far])) >>.
    x: [0, 31]
    layers:
      - points: xs
        labels: labels
  boundaries:
    extends: line
    alt: The shortest consistent interval runs from << left >> to << right >>, and the longest from << low + 1 >> to << high - 1 >>.
    layers:
      - interval: [left, right]
        name: shortest
      - interval: [low + 1, high - 1]
        name: longest
        style: dashed

parts:
  size:
    ask: How many hypotheses are in the version space, that is, consistent with all the examples?
    kind: integer
    unit: hypotheses
    answer: len(space)
    mistakes:
      - name: ends-excluded
        answer: (gaps[0] - 1) * (gaps[1] - 1)
        feedback: An interval may end on a positive example.
      - name: negatives-included
        answer: (gaps[0] + 1) * (gaps[1] + 1)
        feedback: An interval that ends on a negative example labels it $+$.
      - name: added
        answer: gaps[0] + gaps[1]
        feedback: Each choice of $a$ goes with each choice of $b$, so multiply.
    solution: |
      The end $a$ can be << low + 1 >> to << left >>, and $b$ can be << right >> to << high - 1 >>. That makes $<< gaps[0] >> \times << gaps[1] >> = << size >>$ hypotheses.

      << boundaries >>
  votes:
    ask: How many hypotheses in the version space label $x = << query >>$ with $+$?
    kind: integer
    unit: hypotheses
    answer: tally[query - 1]
    mistakes:
      - name: one-end-only
        answer: high - query
        feedback: That counts the choices of $b$. Each goes with every choice of $a$.
    solution: |
      They need $b \ge << query >>$, which leaves << plural(high - query, "choice") >> of $b$ for each of the << gaps[0] >> choices of $a$, so << votes >>.
  halving:
    ask: You may ask for one more label. Give an input whose label, whichever it is, rules out exactly half of the version space.
    kind: integer
    points: 2
    answer: example
    accept:
      - check: response in range(1, 31)
        otherwise: An input is a whole number from 1 to 30.
      - check: 2 * tally[response - 1] == len(space)
        otherwise: At $x = << response >>$, the vote is << tally[response - 1] >> for $+$ and << len(space) - tally[response - 1] >> for $-$.
    solution: |
      A query in a gap splits the choices of just one end, so take the end that has an even number of them.
      <% if example < left %>
      Half of the << gaps[0] >> choices of $a$ are at most << example >>,
      <% else %>
      Half of the << gaps[1] >> choices of $b$ are at least << example >>,
      <% endif %>
      so $x = << example >>$ gets << len(space) / 2 >> votes for each label.
