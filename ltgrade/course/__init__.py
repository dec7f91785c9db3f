"""The jobs as functions: generate, grade and amend."""
