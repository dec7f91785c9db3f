"""Answers put in the question's own words. What the grammar refuses is rewritten for it, with no key."""
