title: Derive a growth function
objectives: [growth-function]
difficulty: medium
notation:
  samples: m
  class: \mathcal{H}
  growth_function: \Pi

draw:
  family: choice(["rays", "intervals", "signed_intervals"])
  odds: choice([digits * 10 ** power for digits in range(10, 100) for power in range(1, 5)])

text: |
  Inputs are real numbers, and a hypothesis of $\mathcal{H}$
  <% if family == "rays" %>
  picks a threshold $a$ and a direction: it labels either all $x > a$ or all $x < a$ with $+$, and the rest with $-$.
  <% elif family == "intervals" %>
  picks an interval $[a, b]$: it labels the points of that interval with $+$ and the rest with $-$.
  <% else %>
  picks an interval $[a, b]$ and a label, $+$ or $-$: the points of the interval get that label, and all other points get the opposite one.
  <% endif %>
  The growth function $\Pi(m)$ is the largest number of distinct labellings that $\mathcal{H}$ gives any $m$ points.

parts:
  formula:
    ask: Give a formula for $\Pi(m)$ that holds for all $m \ge 1$.
    kind: expression
    variables:
      m: [1, 60, integer]
    points: 3
    answer: << growth_formula(family) >>
    plausible: all(m < response(m=m) < 2 ** m for m in [5, 9])
    mistakes:
      - name: all-labellings
        answer: 2^m
        feedback: That counts every labelling, and this class cannot give them all once $m$ is large.
      - name: order-only
        answer: m^2
        when: family != "rays"
        feedback: That is the right order of growth, but not the exact count.
      - name: one-sign
        answer: << "m + 1" if family == "rays" else growth_formula("intervals") >>
        when: family != "intervals"
        feedback: That counts just one of the two << "directions" if family == "rays" else "labels that the interval can have" >>.
      - name: constants-twice
        answer: << "2*m + 2" if family == "rays" else "m*(m + 1) + 2" >>
        when: family != "intervals"
        feedback: Doubling for the two signs counts some labellings twice, such as the one with every point $+$.
      - name: constants-missed
        answer: << growth_formula(family) >> - << 1 if family == "intervals" else 2 >>
        credit: 1/3
        feedback: Remember both labellings in which all the points agree.
    solution: |
      Take $m$ distinct points. Read from the left, a labelling is fixed by its first label and by the gaps, out of $m - 1$, in which the label changes.
      <% if family == "rays" %>
      Either label can come first, with at most one change: $\Pi(m) = 2\,(1 + (m - 1)) = << formula >>$.
      <% elif family == "intervals" %>
      After a first $-$ there can be two changes, and after a first $+$ only one: $\Pi(m) = \left(1 + (m - 1) + \binom{m - 1}{2}\right) + (1 + (m - 1)) = << formula >>$.
      <% else %>
      Either label can come first, with at most two changes: $\Pi(m) = 2\left(1 + (m - 1) + \binom{m - 1}{2}\right) = << formula >>$.
      <% endif %>
  rare:
    ask: |
      Each of $m$ distinct points gets its label from a fair coin. What is the least $m$ at which the chance that some hypothesis fits all the labels is below $1/<< odds >>$?
    kind: integer
    unit: points
    answer: first(m for m in range(3, 200) if formula(m=m) * odds < 2 ** m)
    mistakes:
      - name: one-hypothesis
        answer: first(m for m in range(3, 200) if odds < 2 ** m)
        feedback: That is the chance for one fixed hypothesis. The class has $\Pi(m)$ labellings that could match.
    solution: |
      The chance is $\Pi(m)/2^m$, which never rises with $m$. At $m = << rare - 1 >>$ it is $<< growth(family, rare - 1) >>/2^<< rare - 1 >>$, or 1 in << fixed(2 ** (rare - 1) / growth(family, rare - 1), 1) >>.
      At $m = << rare >>$ it is $<< growth(family, rare) >>/2^<< rare >>$, or 1 in << fixed(2 ** rare / growth(family, rare), 1) >>. So the answer is << rare >>.
