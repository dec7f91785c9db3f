"""Bias and variance, no free lunch, and the simple learners that show them."""
