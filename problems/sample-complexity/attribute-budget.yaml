title: Design a class to fit a budget
objectives: [count-hypotheses, apply-bounds]
difficulty: hard
notation:
  samples: m
  class: \mathcal{H}

draw:
  values: sorted([integer(2, 7) for i in range(4)])
  planted: [integer(2, 9) for i in range(5)]
  epsilon: choice([0.02, 0.025, 0.04])
  delta: choice([0.01, 0.05, 0.1])
let:
  bound: |
    stated("\frac{1}{\epsilon}\left(\ln|\mathcal{H}| + \ln\frac{1}{\delta}\right)", "|\mathcal{H}|", "\epsilon", "\delta")
  needs: |
    lambda arities: ceil(bound(attribute_conjunction_count(arities), epsilon, delta))
  budget: needs(planted)
  ends: [finite_realizable_size(budget - 1, epsilon, delta) + 1, finite_realizable_size(budget, epsilon, delta)]
require:
  - budget != needs(values)
  # The solution solves the bound for the size of the class; the two must agree.
  - all(ceil(bound(size, epsilon, delta)) == budget + off for size, off in zip([ends[0] - 1, *ends, ends[1] + 1], [-1, 0, 0, 1]))

text: |
  An input has one value for each of several attributes. For each attribute, a rule either requires one particular value or leaves it free,
  and it labels positive just the inputs that meet all its requirements.
  The class $\mathcal{H}$ holds all such rules, and one more that labels everything negative. A consistent learner is given
  $$m = \left\lceil << bound >> \right\rceil$$
  examples, with $\epsilon = << epsilon >>$ and $\delta = << delta >>$.

parts:
  size:
    ask: What is $|\mathcal{H}|$ for four attributes with << listing(values) >> values?
    kind: integer
    unit: hypotheses
    answer: attribute_conjunction_count(values)
    mistakes:
      - name: always-false-missed
        answer: attribute_conjunction_count(values, False)
        credit: 0.5
        feedback: Add the rule that labels everything negative.
      - name: instances-counted
        answer: instance_count(values)
        feedback: That counts the inputs. A rule can also leave an attribute free.
      - name: no-free-choice
        answer: instance_count(values) + 1
        feedback: A rule can also leave an attribute free.
    solution: |
      An attribute with $v$ values can be treated in $v + 1$ ways, so $|\mathcal{H}| = << join([v + 1 for v in values], " \cdot ") >> + 1 = << size >>$.
  design:
    ask: |
      Now design five attributes, each with 2 to 9 values and at least one with exactly << planted[0] >> values, so that $m$ is exactly << budget >>.
      Give the number of values of each attribute.
    kind: list
    names: ["n1", "n2", "n3", "n4", "n5"]
    unit: values
    of: integer
    size: 5
    points: 3
    answer: planted
    accept:
      - check: all(v in range(2, 10) for v in response)
        otherwise: Each attribute has a whole number of values from 2 to 9.
      - check: needs(response) == budget
        otherwise: Your attributes give $|\mathcal{H}| = << attribute_conjunction_count(response) >>$ and $m = << needs(response) >>$. For $m = << budget >>$ the size must lie from << ends[0] >> to << ends[1] >>.
      - check: planted[0] in response
        credit: 0.5
        otherwise: The sample size is right, but no attribute has << planted[0] >> values.
    solution: |
      The ceiling is << budget >> when $\delta e^{<< budget - 1 >>\epsilon} < |\mathcal{H}| \le \delta e^{<< budget >>\epsilon}$, that is, for sizes from << ends[0] >> to << ends[1] >>.
      Take away 1 and divide by << planted[0] + 1 >>: we need four factors from 3 to 10 whose product lies from << ceil((ends[0] - 1) / (planted[0] + 1)) >> to << floor((ends[1] - 1) / (planted[0] + 1)) >>.
      One choice is $<< join([v + 1 for v in planted[1:]], " \cdot ") >> = << prod([v + 1 for v in planted[1:]]) >>$, so attributes with << listing(planted) >> values will do.
