"""The values of trees, and whether two are the same."""
