"""An option by its own text, with or without its letter, and yes or no in a sentence."""

import re
from string import ascii_uppercase

from ltgrade.answers.notation.plain import plain, quoted, split_outside_brackets, unbracketed
from ltgrade.answers.phrasing.values import number_in
from ltgrade.answers.phrasing.words import HEDGE, NEGATION, REASON, Words, concluded, in_digits, split_aside
from ltgrade.answers.spec import Spec
from ltgrade.answers.verdicts import Unreadable
from ltgrade.answers.wording import WORD, stem, stems

_LEAD_IN = re.compile(r"(?i)(?:(?:the|my|final|answer|options?|statements?|it's|it|is|i|choose|only)\b:? ?)*")
_LETTER_FIRST = re.compile(r"\(?([A-Za-z])(?:\)[.:]? ?| ?[.:,=] ?| -+ | )(.+)")
_EMPTY_WORDS = stems("it its it's is the an gets will be follows")
_AUXILIARIES = stems("it it's is are does do can there such a an the they them this pair exists be not no")


def _gist(text: str) -> list[str]:
    """What is the same in `It doubles.` and `doubled`."""
    text = re.sub(r"(?i)\binf(?:inite|inity)?\b", "∞", in_digits(plain(text)))
    tokens = re.findall(r"[0-9]*\.?[0-9]+|[^\W\d_]+(?:'s)?|[^\s.,*_{}`\"]", text)
    return [root for root in map(stem, tokens) if root not in _EMPTY_WORDS]


def _by_text(text: str, options: dict[str, str]) -> str | None:
    value, gist = number_in(text), _gist(text)
    found = [letter for letter, option in options.items() if gist and _gist(option) == gist]
    if value is not None:
        values = {letter: number_in(plain(option)) for letter, option in options.items()}
        places = len(text.partition(".")[2]) if re.fullmatch(r"-?[0-9]*\.[0-9]{2,9}", text) else 0
        rounded = [letter for letter, x in values.items() if places and x and round(x, places) == value]
        found = [letter for letter, exact in values.items() if exact == value] or rounded
    return found[0] if len(found) == 1 else None


def letter_text(typed: str, spec: Spec) -> str:
    options, words = dict(zip(ascii_uppercase, spec.wording.options, strict=False)), Words(spec)
    if letter := _by_text(typed, options) or (typed[0].isdigit() and _by_text(words.bare(typed), options)):
        return letter
    text = _LEAD_IN.sub("", concluded(typed), count=1)
    if not options or re.fullmatch(r"\(?[A-Za-z]\)?", text):
        return text or typed
    label, *sides = (side.strip() for side in re.split("[=≈:]", text))
    sides += [label] if not sides or label in options or not words.is_name(label) else []
    if len(named := {_by_text(side, options) for side in sides}) == 1 and (letter := named.pop()):
        return letter
    answer, rest = split_aside(text)
    first = _LETTER_FIRST.fullmatch(text)
    if not (letter := _by_text(answer, options)):
        if not first or first[1].upper() not in options:
            return typed
        letter, rest = first[1].upper(), plain(unbracketed(first[2]))
    meant = {_by_text(side.strip(), options) for side in (rest, *re.split("[=≈]", rest))}
    is_own = _by_text(rest, options) or all(
        _by_text(side.strip(), options) for side in re.split("[=≈]", rest)
    )
    if meant - {letter, None} or (not is_own and re.search(r"\b[A-Z]\b", rest.replace(letter, ""))):
        raise Unreadable(f"{quoted(typed)} names more than one option. Give one letter.")
    is_quoted = rest == letter or (
        len(_gist(rest)) > 1 and " ".join(_gist(rest)) in " ".join(_gist(options[letter]))
    )
    # Where the options are numbers, any other number is another answer.
    is_rival = (
        re.search("[0-9]", rest) and not WORD.search(rest) and re.search("[0-9]", str(options.values()))
    )
    is_remark = (answer != text or text[1:2] != " ") and words.is_remark(rest, on_number=False)
    return letter if is_own or is_quoted or (is_remark and not is_rival) else typed


def letters_text(text: str, spec: Spec) -> str:
    """`A, C` from `statements A and C follow`, or from the options' own texts."""
    answer, aside = split_aside(text)
    text = answer if REASON.match(aside) and Words(spec).is_remark(aside) else text
    if spec.wording.text is not None and not spec.wording.asks("not|false|wrong|incorrect|fail"):
        text = re.sub(r" (?:(?:are|is) (?:true|correct)|follows?|holds?)$", "", text)
    between = re.compile(r"[;\n]" if re.search("[;\n]", text) else r",? and |,|&")
    return ", ".join(
        letter_text(piece, spec) for piece in split_outside_brackets(text, between)[::2] if piece
    )


def yes_or_no(text: str, spec: Spec) -> str:
    """From `No, it does not`, and from `not shattered` if that is the question's own word."""
    wording, text, denials = spec.wording, concluded(text), len(NEGATION.findall(text))
    if said := re.fullmatch(r"(?is)(yes|no|true|false)(?: ?[-,.:;(]+ ?| (?=because|since))(.+)", text):
        is_reason = denials > 1 or re.search(r"(?i)[0-9]|because|since|only|missing|impossible", said[2])
        agrees = not denials if said[1].lower() in ("yes", "true") else is_reason
        wavers = HEDGE.search(said[2]) or re.search(r"(?i)\b(?:yes|true|really)\b", said[2])
        return said[1] if agrees and not wavers else text
    # A statement says yes or no only if the question is put in the positive.
    is_plain = not wording.asks(r"not?\b|never|fail|un\w+ed|impossible|false")
    is_plain |= wording.asks("is there") and bool(re.search("exist|such", text))
    is_own = stems(re.sub(r"n't|(?<=can)not", "", text)) <= _AUXILIARIES | stems(wording.question)
    is_statement = re.fullmatch(
        r"(?i)(?!(?:does|is|can) (?!not))[a-z' ]*(?:does|\bis|can|exists?|ed)[a-z' ]*", text
    )
    is_read = wording.text is not None and is_plain and is_own and is_statement and not HEDGE.search(text)
    return ("yes", "no")[denials] if is_read and denials < 2 else text
