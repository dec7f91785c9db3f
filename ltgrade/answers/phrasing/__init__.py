"""Answers put in the question's own words. What the grammar refuses is rewritten for it, with no key."""

from typing import TYPE_CHECKING

from ltgrade.support.lazy import modules_on_demand

if TYPE_CHECKING:
    from ltgrade.answers.phrasing import items as items, options as options, values as values, words as words
else:
    __getattr__ = modules_on_demand(__name__)  # most answers are read as they stand
