title: Chosen answers
objectives: [choosing]
draw:
  n: integer(10, 99)
text: |
  Think of the number << n >>.
parts:
  even:
    ask: Is it even?
    kind: boolean
    answer: n % 2 == 0
  remainder:
    ask: What is left when it is divided by 3?
    kind: choice
    options:
      left:
        each: r in range(3)
        text: << r >>
        correct: n % 3 == r
        feedback: FEEDBACK-MARK Add up its digits.
  factors:
    ask: Which of these divide it?
    kind: choices
    options:
      by:
        each: d in [1, 2, 3, 5, 101]
        text: << d >>
        correct: n % d == 0
  tens:
    ask: How many digits has it?
    kind: poll
    fixed: true
    options:
      one: "1"
      half:
        text: "1.5"
        toxic: true
      two:
        text: "2"
        correct: true
  taste:
    ask: Do you like it?
    kind: poll
    options:
      fond: I do
      cool: I do not
      absurd:
        text: It is a vegetable
        toxic: true
