title: A sample
objectives: [adding]
notation:
  samples: m
draw:
  xs: list(integer(10, 99) for _ in range(4))
tables:
  sample:
    header: ["x"]
    rows: list([x] for x in xs)
figures:
  square:
    file: square.svg
    alt: A square.
text: |
  Your sample has \( m = 4 \) values.

  << sample >>

  << square >>
parts:
  total:
    ask: What is $\norm{x}_1$?
    kind: integer
    unit: metres
    answer: sum(xs)
  grid:
    ask: Write the values as two rows of two.
    kind: matrix
    rows: 2
    columns: 2
    answer: "[xs[:2], xs[2:]]"
  mean:
    ask: What is the mean of $m$ values whose sum is 7?
    kind: expression
    variables:
      m: [1, 50]
    answer: "'7/m'"
  unused:
    ask: What is the first value?
    kind: integer
    answer: xs[0]
