"""A part's rubric as it stands: the problem's own items, with what the markers have changed and added.

A decision stores the ids of its items, so every mark follows the newest version.
"""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from pathlib import Path

from ltgrade.bank.language.text import Text, parse_text
from ltgrade.bank.problem import Part
from ltgrade.bank.variant import Variant
from ltgrade.bank.view import View
from ltgrade.release import paths
from ltgrade.support.files import write_atomically
from ltgrade.support.records import FRACTION, dict_of, list_of, record
from ltgrade.support.versioned_json import read_versioned
from ltgrade.support.yaml_nodes import Place

FORMAT = 1


@dataclass(frozen=True)
class Item:
    id: str
    source: str  # as written, with any `<< >>`
    share: Fraction  # of the part's points; negative if it deducts
    is_retired: bool = False  # it counts for nothing, and keeps its id from being used again
    text: str = ""  # Markdown, with one student's values


@dataclass(frozen=True)
class Rubric:
    items: tuple[Item, ...] = ()
    starts_full: bool = False
    version: int = 1

    @property
    def offered(self) -> tuple[Item, ...]:
        return tuple(item for item in self.items if not item.is_retired)

    def credit(self, ticked: Iterable[str]) -> Fraction:
        chosen = set(ticked)
        shares = (item.share for item in self.offered if item.id in chosen)
        return max(Fraction(0), min(Fraction(1), sum(shares, Fraction(self.starts_full))))


@dataclass(frozen=True)
class ItemEdit:
    """What is None follows the problem, so that a later `amend` still reaches it."""

    id: str
    text: str | None = None
    share: Fraction | None = None
    is_retired: bool = False


@dataclass(frozen=True)
class Version:
    """All the edits so far. The problem's own rubric is version 1."""

    number: int = 1
    by: str = ""
    when: str = ""
    starts_full: bool = False
    items: tuple[ItemEdit, ...] = ()
    requeued: tuple[str, ...] = ()  # the ids of the decisions that this edit sent back to review


Rubrics = Mapping[str, tuple[Version, ...]]  # by column, oldest first

_EDIT = record(ItemEdit, "id text share retired=is_retired", sparse=True, share=FRACTION)
_VERSION = record(Version, "version=number by when starts_full items requeued", items=list_of(_EDIT))
_RUBRICS = dict_of(list_of(_VERSION))


def read_rubrics(release_folder: Path) -> Rubrics:
    path = release_folder / paths.RUBRICS
    if not path.is_file():
        return {}
    cure = "Restore it from a backup: marks depend on it."
    return read_versioned(path, FORMAT, lambda data: dict(_RUBRICS.read(data["parts"])), cure)


def write_rubrics(release_folder: Path, rubrics: Rubrics) -> None:
    data = {"format": FORMAT, "parts": _RUBRICS.write(rubrics)}
    write_atomically(release_folder / paths.RUBRICS, json.dumps(data, indent=1, ensure_ascii=False) + "\n")


def newest(rubrics: Rubrics, column: str) -> Version:
    return (rubrics.get(column) or (Version(),))[-1]


def is_requeued(rubrics: Rubrics, column: str, decision_id: str) -> bool:
    return any(decision_id in version.requeued for version in rubrics.get(column, ()))


def rubric_of(part: Part | None, version: Version) -> Rubric:
    """Without the items' `text`. `part` is None if the problem cannot be computed."""
    items = {own.id: Item(own.id, own.source, own.share) for own in (part.rubric if part else ())}
    for edit in version.items:
        own = items.get(edit.id)
        text = own.source if own and edit.text is None else edit.text
        share = own.share if own and edit.share is None else edit.share
        if text is not None and share is not None:  # else the problem no longer has the item
            items[edit.id] = Item(edit.id, text, share, edit.is_retired)
    return Rubric(tuple(items.values()), version.starts_full, version.number)


def with_texts(rubric: Rubric, variant: Variant | None, part_name: str) -> Rubric:
    """A text that fails on these values is shown as it was written: it must not cost anyone a mark."""
    if not rubric.items:
        return rubric

    def filled(item: Item) -> Item:
        try:
            return replace(item, text=item_text(item, variant, part_name) if variant else item.source)
        except Exception:
            return replace(item, text=item.source)

    return replace(rubric, items=tuple(map(filled, rubric.items)))


def item_text(item: Item, variant: Variant, part_name: str) -> str:
    part = variant.problem.part(part_name)
    own = next((criterion.text for criterion in part.rubric if criterion.source == item.source), None)
    return (own or _compiled(item.source, part.view))(variant.keys)


@lru_cache(maxsize=256)
def _compiled(source: str, view: View) -> Text:
    return parse_text(source, Place(paths.RUBRICS.name, 1), view.names, document=view.document)
