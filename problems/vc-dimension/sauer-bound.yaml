title: Sauer's lemma, forwards and backwards
objectives: [growth-function, apply-bounds]
difficulty: medium
notation:
  samples: m
  vc_dimension: d

draw:
  m: integer(12, 30)
  d: integer(3, 5)
  other: choice([k for k in range(2, 7) if k != d])
  seen: integer(sauer_bound(other - 1, m) + 1, sauer_bound(other, m))
  k: integer(3, 4)
  size: integer(6, 11)
  claimed: sauer_bound(k - 1, size) + integer(-3, 4)
let:
  terms: list(binomial(m, i) for i in range(d + 1))

text: |
  Sauer's lemma says that a class of VC dimension $d$ gives any $m$ points at most $\sum_{i=0}^{d} \binom{m}{i}$ distinct labellings. For every $d$ and $m$, some class reaches this number.

parts:
  most:
    ask: At most how many labellings does a class of VC dimension << d >> give << m >> points?
    kind: integer
    unit: labellings
    answer: sauer_bound(d, m)
    mistakes:
      - name: first-term-lost
        answer: most - 1
        credit: 0.5
        feedback: The sum starts at $i = 0$, which adds 1.
      - name: last-term-lost
        answer: sauer_bound(d - 1, m)
        feedback: The sum includes $i = << d >>$.
      - name: last-term-only
        answer: terms[-1]
        feedback: That is only the last term of the sum.
    solution: |
      $\sum_{i=0}^{<< d >>} \binom{<< m >>}{i} = << join(terms, " + ") >> = << most >>$.
  least:
    ask: Another class gives << seen >> distinct labellings to some << m >> points. What is the least VC dimension that it can have?
    kind: integer
    points: 2
    answer: least_vc_dimension(m, seen)
    mistakes:
      - name: one-short
        answer: least - 1
        feedback: VC dimension << least - 1 >> allows only << sauer_bound(least - 1, m) >> labellings.
      - name: logarithm
        answer: counting_vc_bound(seen)
        when: counting_vc_bound(seen) != least
        feedback: The logarithm of a class's size bounds its VC dimension from above, not from below.
    solution: |
      On << m >> points, the sum is << sauer_bound(least - 1, m) >> for $d = << least - 1 >>$, which is too few, and << sauer_bound(least, m) >> for $d = << least >>$, which is enough. So it is << least >>.
  exists:
    ask: Is there a class that shatters no set of << k >> points, and yet gives << claimed >> distinct labellings to some << size >> points?
    kind: boolean
    answer: claimed <= sauer_bound(k - 1, size)
    solution: |
      If no set of << k >> points is shattered, the VC dimension is at most << k - 1 >>, and the sum for << size >> points is << sauer_bound(k - 1, size) >>.
      <% if exists %>
      So yes: take any << claimed >> of the labellings that have at most << k - 1 >> positive points.
      <% else %>
      That is less than << claimed >>, so no.
      <% endif %>
