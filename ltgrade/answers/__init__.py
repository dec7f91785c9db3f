"""Reading and judging what a student typed."""
