id: hw1
title: "Homework 1: learning theory"
course: Machine Learning
seed: the example class   # public, so that the example answers fit; leave it out of your own
hand_in: Upload it to the course page.
problems:
  - sample-complexity/finite-realizable
  - vc-dimension/shatter-with-rectangles
  - sample-complexity/solve-the-bound
  - mle/coin-flips
  - no-free-lunch/count-targets
  - mle/coin-poll
