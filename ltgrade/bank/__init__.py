"""Loading problems, drawing variants of them, and assessing responses to a variant."""
