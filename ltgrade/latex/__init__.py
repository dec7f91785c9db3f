"""LaTeX as it is pasted: a course's macros, prose as Markdown, and formulas as both engines take them."""
