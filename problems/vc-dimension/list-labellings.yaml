title: The labellings that a small class gives
objectives: [shattering, growth-function]
difficulty: easy
notation:
  class: \mathcal{H}

draw:
  xs: sorted(sample(range(2, 15, 2), 4))
  spans: sample([[a, b] for a, b in combinations(range(16), 2) if 2 <= b - a <= 9], 7)
  wanted: flip(0.5)
  pairs: shuffled(combinations(range(4), 2))
let:
  names: letters(4)
  rows: list(hypothesis_labels("intervals", span, xs) for span in spans)
  given: labellings("table", range(4), table=rows)
  suitable: list(pair for pair in pairs if shatters("table", pair, table=rows) == wanted)
  pair: suitable[0]
  possible: count_labellings("intervals", xs)
require:
  - 4 <= len(given) <= 6
  - 0 < len(suitable) < 6

text: |
  A class $\mathcal{H}$ has seven hypotheses. Each labels one interval $+$, both ends included, and the rest of the line $-$. The intervals are
  << listing(["$h_" + str(i) + " = [" + str(span) + "]$" for i, span in enumerate(spans, 1)]) >>.

  The set $S$ holds the points << listing([name + " = " + str(x) for name, x in zip(names, xs)]) >>.

  << line >>

figures:
  line:
    alt: A number line with the points A, B, C and D at << listing(xs) >>.
    x: [0, 15]
    layers:
      - points: xs
        names: names

parts:
  listed:
    ask: List the distinct labellings that $\mathcal{H}$ gives $S$, each in the order A, B, C, D.
    kind: set
    of: labelling
    dimension: 4
    partial: true
    points: 5
    answer: given
    plausible: all(realizable("intervals", xs, labels) for labels in response)
    mistakes:
      - name: all-negative-missed
        answer: list(labels for labels in given if 1 in labels)
        when: any(1 not in labels for labels in given)
        feedback: An interval that holds none of the points still gives a labelling, the one with no $+$.
    solution: |
      << table([["$h_" + str(i) + "$", *[signs([y]) for y in row]] for i, row in enumerate(rows, 1)], ["", *names]) >>

      Equal rows count once, which leaves << len(given) >> labellings.
  shattered:
    ask: Does $\mathcal{H}$ shatter the pair of points << names[pair[0]] >> and << names[pair[1]] >>?
    kind: boolean
    answer: shatters("table", pair, table=rows)
    solution: |
      Read just those two columns of the table.
      <% if shattered %>
      All four labellings occur, so the pair is shattered.
      <% else %>
      No row has $<< signs(unrealizable_labelling("table", pair, table=rows)) >>$, so the pair is not shattered.
      <% endif %>
  lacking:
    ask: The class of all intervals gives $S$ more labellings than $\mathcal{H}$ does. How many more?
    kind: integer
    unit: labellings
    answer: possible - len(listed)
    mistakes:
      - name: all-labellings
        answer: 16 - len(listed)
        feedback: Not all 16 labellings come from an interval, since its positive points must be neighbours.
      - name: all-negative-missed
        answer: possible - 1 - len(listed)
        feedback: Intervals give << possible >> labellings of four points, counting the one with no $+$.
    solution: |
      An interval takes a run of 1, 2, 3 or 4 neighbours, or no point: $4 + 3 + 2 + 1 + 1 = << possible >>$ labellings.
      Of these, $\mathcal{H}$ lacks $<< possible >> - << len(listed) >> = << lacking >>$.
