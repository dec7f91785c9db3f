"""Sample complexity, generalization bounds and model selection."""
