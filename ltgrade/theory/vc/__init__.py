"""Shattering, growth functions and version spaces of the hypothesis families."""
