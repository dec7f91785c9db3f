"""The mathematics of learning theory: pure, exact, no I/O."""
