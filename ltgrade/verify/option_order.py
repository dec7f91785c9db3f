"""Options that speak of the other options, and so must not be shuffled among them."""

import re
from collections.abc import Iterator, Sequence

from ltgrade.bank.findings import Finding
from ltgrade.bank.variant import Variant
from ltgrade.render.markdown import plain_text

_ABOUT_THE_OTHERS = re.compile(
    r"(none|all|both|neither|any) (of )?"
    r"(these|(the )?(above|preceding|previous|foregoing|others?))"
    r"( (answers?|options?|choices?|statements?))?( above)?( (is|are) (true|right|correct))?\W*",
    re.IGNORECASE,
)


def misplaced_options(variants: Sequence[Variant]) -> Iterator[Finding]:
    seen = set()
    for variant in variants:
        for part in (part for part in variant.problem.parts if part.shuffle):
            for drawn in variant.options(part.name).values():
                option, text = drawn.option, plain_text(drawn.text(variant.values))
                if not option.last and _ABOUT_THE_OTHERS.fullmatch(text) and option.text.place not in seen:
                    seen.add(option.text.place)
                    what = (
                        f"the option `{option.id}` of `{part.name}`, “{text}”, is shuffled among the others"
                    )
                    yield Finding("options", option.text.place.error(what, "Give it `last: true`."))
