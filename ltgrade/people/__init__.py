"""Students, and the one directory that says who someone is."""
