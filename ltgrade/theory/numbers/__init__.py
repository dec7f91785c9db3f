"""Exact numbers, and the checks on every function's arguments."""
