"""Practice and hand-in in the browser."""
