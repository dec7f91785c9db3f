title: The largest class of VC dimension 1
objectives: [vc-dimension, growth-function]
difficulty: hard
notation:
  samples: m
  vc_dimension: d
  if_taken: {h: g}

draw:
  m: integer(6, 8)
  start: list(choice([1, -1]) for _ in range(m))
  order: shuffled(range(m))
  middle: integer(2, 3)
  stops: shuffled([0, middle, middle + 2])
let:
  names: letters(m)
  # A walk that changes each point's label once never shatters a pair.
  walk: list(tuple(-y if i in order[:t] else y for i, y in enumerate(start)) for t in range(m + 1))
  given: list(walk[t] for t in stops)
  most: sauer_bound(1, m)

text: |
  The domain has << m >> points, A to << names[-1] >>, so a hypothesis is a row of << m >> labels. Here are three hypotheses.

  << table([["$h_" + str(i) + "$", *[signs([y]) for y in row]] for i, row in enumerate(given, 1)], ["", *names]) >>

parts:
  size:
    ask: At most how many distinct hypotheses can a class on this domain have, if its VC dimension is 1?
    kind: integer
    unit: hypotheses
    answer: most
    mistakes:
      - name: first-term-lost
        answer: most - 1
        feedback: Sauer's sum starts at $\binom{m}{0} = 1$.
      - name: power-of-two
        answer: 2
        feedback: A class of VC dimension $d$ has at least $2^d$ hypotheses. It may have more.
    solution: |
      By Sauer's lemma, at most $\binom{<< m >>}{0} + \binom{<< m >>}{1} = << most >>$. The next part reaches this.
  built:
    ask: |
      Build a class of VC dimension 1 that includes $h_1$, $h_2$ and $h_3$ and has as many hypotheses as possible. List all its hypotheses, these three included, each as the labels of A to << names[-1] >>.
    kind: set
    of: labelling
    dimension: m
    points: 3
    answer: walk
    accept:
      - check: all(row in response for row in given)
        otherwise: Your class lacks $<< signs(first(row for row in given if row not in response)) >>$.
      - check: not any(shatters("table", pair, table=response) for pair in combinations(range(m), 2))
        otherwise: |
          <% set pair = first(pair for pair in combinations(range(m), 2) if shatters("table", pair, table=response)) %>
          Your class gives << names[pair[0]] >> and << names[pair[1]] >> all four labellings, so its VC dimension is at least 2.
      - check: len(response) == most
        otherwise: Your class has VC dimension 1, but only << len(response) >> hypotheses. There is room for << most >>.
    solution: |
      Walk from one hypothesis to the next by changing one label, and never change the same point twice. Any two points then pass through only three of their four labellings, so no pair is shattered.
      Start at $h_<< index(stops, 0) + 1 >>$ and change << listing([names[i] for i in order]) >> in turn, which passes the other two on the way and gives << most >> hypotheses.

      << table([["$h_" + str(index(stops, t) + 1) + "$" if t in stops else "", *[signs([y]) for y in row]] for t, row in enumerate(walk)], ["", *names]) >>
