"""A variant as plain text, for the terminal."""

import json
import re
from textwrap import indent

from ltgrade.bank.shown import ShownPart
from ltgrade.bank.variant import Variant
from ltgrade.render.attachments import described
from ltgrade.render.hints import hint_for, paper_notes
from ltgrade.support.wording import format_points

_FIGURE = re.compile(r"```figure\n(.*)\n```")


def variant_text(variant: Variant, with_solution: bool = True) -> str:
    shown = variant.shown(1)
    blocks = [f"{shown.title}  [{format_points(shown.points)} pt]", _readable(shown.text)]
    for part in shown.parts:
        blocks.append(_question(part))
        if with_solution:
            blocks.append(indent(_solution(variant, part.name), "    "))
    if notes := paper_notes(shown.parts, "file"):
        blocks.append(" ".join(["How to answer:", *notes]))
    return "\n\n".join(blocks)


def _readable(markdown: str) -> str:
    text = _FIGURE.sub(lambda figure: described(json.loads(figure[1])), markdown)
    return re.sub(r"\n{3,}", "\n\n", text).strip()


def _question(part: ShownPart) -> str:
    lines = [f"{part.label}  [{format_points(part.points)} pt]  {_readable(part.ask)}"]
    for option in part.options:
        lines.append(
            f"  {option.letter}. {_readable(option.text)}{'' if option.penalty is None else ' (TOXIC)'}"
        )
    return "\n".join([*lines, f"  ({hint_for(part.spec, 'file')})"])


def _solution(variant: Variant, name: str) -> str:
    worked = variant.worked(name)
    lines = [
        f"{'One right answer' if worked.is_example else 'Answer'}: {worked.typed}",
        _readable(worked.solution),
    ]
    lines += [f"Rubric ({format_points(100 * item.share)}%): {item.text}" for item in worked.rubric]
    lines += [f"Mistake {mistake.typed}: {_readable(mistake.feedback)}" for mistake in variant.mistakes(name)]
    return "\n".join(filter(None, lines))
