"""A course's notation, and the rewriting of a problem into it."""
