title: A class with one parameter
objectives: [shattering, vc-dimension]
difficulty: hard
notation:
  samples: m

draw:
  exponents: sorted(sample(range(1, 9), 6))
  labels: shuffled([1, 1, -1, -1, choice([1, -1]), choice([1, -1])])
let:
  xs: list(1 / 2 ** i for i in exponents)
  example: fitting_hypothesis("square_waves", xs, labels)

text: |
  For a real number $\theta$, the hypothesis $h_\theta$ labels $x$ with $+$ if $\lfloor \theta x \rfloor$ is odd, and with $-$ if it is even.
  Here $\lfloor z \rfloor$ is $z$ rounded down, and 0 is even.

  << table([["Label", *[signs([y]) for y in labels]]], ["$x$", *[frac(x) for x in xs]]) >>

parts:
  theta:
    ask: Give a whole number $\theta$ from 0 to 1000 for which $h_\theta$ gives all six labels in the table.
    kind: integer
    points: 3
    answer: example
    accept:
      - check: 0 <= response <= 1000 and is_integer(response)
        otherwise: It must be a whole number from 0 to 1000.
      - check: list(hypothesis_labels("square_waves", response, xs)) == labels
        otherwise: |
          <% set i = first(i for i, y in enumerate(hypothesis_labels("square_waves", response, xs)) if y != labels[i]) %>
          At $x = << frac(xs[i]) >>$, your $\lfloor \theta x \rfloor$ is << floor(response * xs[i]) >>, which gives the label $<< signs([-labels[i]]) >>$.
    mistakes:
      - name: signs-swapped
        matches: list(hypothesis_labels("square_waves", response, xs)) == [-y for y in labels]
        credit: 1/3
        feedback: Every label is the wrong way round. Odd means $+$.
    solution: |
      Dividing by $2^i$ and rounding down drops the last $i$ binary digits of $\theta$, so the label of $1/2^i$ is $+$ just when the digit worth $2^i$ is 1.
      Set that digit for each positive point: $\theta = << join([2 ** i for i, y in zip(exponents, labels) if y == 1], " + ") >> = << example >>$.
      Then $\lfloor \theta x \rfloor$ is << [floor(example * x) for x in xs] >>.
  dimension:
    ask: What is the VC dimension of the class of all $h_\theta$, with $\theta$ any real number, on the real line? Type `inf` if it is infinite.
    kind: integer
    fixed: true
    answer: vc_dimension("square_waves")
    mistakes:
      - name: parameters-counted
        answer: 1
        feedback: The VC dimension is not the number of parameters. One real number has as many digits as you need.
      - name: points-shown
        answer: len(xs)
        feedback: These six points are shattered, but that is only a lower bound.
    solution: |
      The same method gives any labels to $1/2, 1/4, \ldots, 1/2^m$, for every $m$. So the VC dimension is infinite, with just one parameter.
