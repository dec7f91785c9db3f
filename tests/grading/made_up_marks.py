"""Marks written by hand or drawn from a simple model of a class, for testing statistics and the report."""

import random
from dataclasses import replace
from fractions import Fraction

from ltgrade.grading.marks import Column, Grades, PartMark, StudentMarks, total


def mark(column, label, credit=1, worth=1, **fields):
    status = "correct" if credit == 1 else "partial" if credit > 0 else "incorrect"
    fields = {"kind": "integer", "status": status, "response": fields.get("reading", "")} | fields
    return PartMark(column, label, worth=Fraction(worth), credit=Fraction(credit), **fields)


def student(identifier, parts):
    status = "review" if any(part.needs_review for part in parts) else "graded"
    most = sum(part.worth for part in parts)
    return StudentMarks(
        identifier, f"Example {identifier}", "", status, total(parts), most, parts=tuple(parts)
    )


def grades_of(papers, **settings):
    """`papers` holds a list of marks for each student; `settings` are those of columns, by part name."""
    kinds = {part.column: part.kind for parts in papers for part in parts}
    columns = [Column(name, name.partition(":")[0].title(), kind) for name, kind in kinds.items()]
    columns = [replace(column, **settings.get(column.part, {})) for column in columns]
    students = [student(f"s{index}", parts) for index, parts in enumerate(papers)]
    return Grades("hw1", "Homework 1", "Machine Learning", tuple(columns), tuple(students))


def from_credits(rows):
    """One problem of one part for each column of the matrix."""
    return grades_of([[mark(f"p{n}:a", f"{n}a", credit) for n, credit in enumerate(row, 1)] for row in rows])


def honest_papers(count, seed=0, problems=5, variants=40):
    """Two linked parts a problem. Slips are small, so they often hit another variant's key."""
    draw = random.Random(seed)
    papers = []
    for _ in range(count):
        skill, parts = draw.betavariate(4, 2), []
        for number in range(1, problems + 1):
            variant = draw.randrange(variants)
            slip = 0 if draw.random() < skill ** (number / 3) else draw.choice([-1, -1, 1, 2, 5])
            for letter, scale in (("a", 1), ("b", 7)):
                key, given = (10 + variant) * scale, (10 + variant + slip) * scale
                given += letter == "b" and draw.random() > skill
                fields = {"key": str(key), "reading": str(given), "variant": str(variant)}
                parts.append(mark(f"p{number}:{letter}", f"{number}{letter}", int(given == key), **fields))
        papers.append(parts)
    return papers


def copied(own, other):
    """The marks of a student who has the paper `own` and hands in the keys of `other`."""
    return [
        mark(
            mine.column,
            mine.label,
            int(mine.key == its.key),
            key=mine.key,
            reading=its.key,
            variant=mine.variant,
        )
        for mine, its in zip(own, other, strict=True)
    ]
