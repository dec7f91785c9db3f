"""Convex hulls, separating hyperplanes and margins."""
