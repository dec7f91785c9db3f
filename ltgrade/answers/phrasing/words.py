"""Which words leave a value alone: a few of any question, and the paper's own, less those that never do."""

import re

from ltgrade.answers.notation.characters import GREEK
from ltgrade.answers.notation.lexer import FUNCTIONS
from ltgrade.answers.spec import Spec
from ltgrade.answers.wording import WORD, stem, stems

_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_TENS = "twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety"
_NUMBERS = {word: n for n, word in enumerate(f"{_SMALL} sixteen seventeen eighteen nineteen".split())}
_NUMBERS |= {word: 10 * n for n, word in enumerate(_TENS.split("|"), 2)}
_SHARES = ("half", "third", "quarter", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_SPELT = re.compile(rf"(?i)\b(?:({_TENS})[- ])?({'|'.join(_NUMBERS)})\b")
_SHARE = re.compile(rf"(?i)(?:^|(?<=[=:] )|(?<=^-))(a|[0-9])[- ]({'|'.join(_SHARES)})s?$")

HEDGE = re.compile(
    r"(?i)[?±]|\b(?:or|maybe|perhaps|probably|possibly|either|guess\w*|(?:un)?sure|think|might|could|if|but"
    r"|unless|actually|wait(?=[,.!])|idk|know|idea|except|instead|rather|versus|vs|alternatively|should|also"
    r"|i meant?|kidding|oops|sorry|typo|ignore|otherwise|wrong|incorrect|false"
    r"|dunno|flipped|swapped|reversed)\b"
)
NEGATION = re.compile(r"(?i)≠|!=|n't\b|\b(?:not?|never|none|neither|nor|cannot|cant|(?:is|does|do)nt)\b")
# These change a value, or make it one of many, even where the paper uses them.
SCALING = stems(
    f"{' '.join([*_NUMBERS, *_SHARES])} halved twice double triple times fold hundred thousand million"
    " billion trillion lakh dozen hundredth thousandth percent percentage cent squared cubed root power short"
    " exponent inverse inverted reciprocal complement opposite negative negated negation minus plus over off"
    " under above below than beyond per divided multiplied multiple subtract factorial from within between"
    " after before almost nearly without each every pair infinite infinity inf apart outside other rest etc"
    " excluding omit remove"
)
_NOTATION = stems(" ".join([*FUNCTIONS, *GREEK, "logarithm eps"])) - {"min", "max", "c"}
_FILLER = stems(
    "a the an it its is are be was we you my our i get got need required answer final result value number of"
    " by about approx approximately roughly around exactly just only in total all there here this that them"
    " take choose pick use try query at point set unit estimate bound error mistake size factor order dim vc"
    " dimension mle map sum new has have distinct different possible probability prob sample example with"
    " hypothesis interval equal for on can will would must mean mode median average avg variance var bias"
    " noise likelihood chance err loo ml sv svs vcdim add put ask work remain left row flip change keep"
    " misclassified it's observation term constant"
)
_METHODS = stems(
    "union hoeffding sauer lemma theorem formula rule bayes exact rounded up down nearest to decimal place"
    " significant digit both same solid dashed dotted upper fraction overfitting underfitting closed dropping"
    " dividing worse better"
)
_COMPARATIVES = tuple(map(stems, ("more further extra additional", "lower less fewer smaller", "higher")))
_EXTREMES = dict.fromkeys(stems("least smallest min minimum minimal fewest lowest"), "lower")
_EXTREMES |= dict.fromkeys(stems("most largest max maximum greatest highest"), "upper")
_MEASURES = tuple(map(stems, ("seconds minutes hours days weeks years", "bits bytes nats", "metres miles")))
_SHORT_FOR = {"min": "minut", "mins": "minut", "sec": "second", "hrs": "hour", "deg": "degre", "°": "degre"}
_IMPLIED = {"degre": "temperatur", "nat": "logarithm"}  # by stems: units that go without saying

_FIRST = re.compile(r"([A-Za-z]{2,}(?:-[A-Za-z]+)*(?:'s)?|[aI](?= [a-z]{2}))(?: |(?<=approx)\. ?)")
_LAST = re.compile(r"(?:(?<=[0-9)]) ?| )(?:in a )?([A-Za-z]{2,}(?:-[A-Za-z]+)*|°)$")
CONCLUSION = re.compile(
    r"(?i)[,;.]? ?(?:(-+>|=+>|[→⇒⟹]|\\(?:to|implies|rightarrow)\b)|∴|\b(?:so|thus|hence|therefore|gives|say"
    r"|giving|for example|e\.g\.?|i\.e\.?|(?:which )?round(?:s|ed|ing)?(?: up| down)?(?: to|:))(?!\w))[,:]? ?"
)
REASON = re.compile(r"(?i)\b(?:because|since)\b(?! [-0-9.]+$)")
_ASIDE = re.compile(
    r"(?i) \(((?:[^()]|\([^()]*\))*)\)$|[,;]? ((?:because|since|using|via) .*)"
    r"|(?<=[0-9]) ((?:by|including) [a-z].*)|(?:[,;.]| -+) ((?=[a-z]{2,}\b(?![(_]))[^=]*)$"
)


def in_digits(text: str) -> str:
    text = _SPELT.sub(lambda m: str(_NUMBERS.get((m[1] or "").lower(), 0) + _NUMBERS[m[2].lower()]), text)
    text = re.sub(r"(?i)^(?:minus|negative) (?=[0-9])", "-", text)
    return _SHARE.sub(lambda m: f"{m[1] if m[1].isdigit() else 1}/{_SHARES.index(m[2].lower()) + 2}", text)


def is_unsure(text: str) -> bool:
    return bool(HEDGE.search(text) or NEGATION.search(text))


def _outside_brackets(pattern: re.Pattern[str], text: str) -> list[re.Match[str]]:
    return [
        m for m in pattern.finditer(text) if text.count("(", 0, m.start()) == text.count(")", 0, m.start())
    ]


def concluded(text: str, most_steps: int = 8) -> str:
    """`2982`, from `2981.8, so 2982`."""
    marks = _outside_brackets(CONCLUSION, text)
    if not 0 < len(marks) <= most_steps or is_unsure(text) or REASON.search(text, 1, marks[-1].start()):
        return text
    working, rest = text[: marks[-1].start()], text[marks[-1].end() :]
    is_range = marks[-1][1] and working.isdigit() and rest.isdigit() and not rest.endswith("00")
    is_scaled = (
        stem(working.removeprefix("the ").partition(" ")[0]) in SCALING
    )  # `half of` may reach to the end
    is_limit = marks[-1][1] == "=>" and working.isalpha()  # `H => 363`, for >=
    return rest if rest and not (is_range or is_scaled or is_limit) else text


def split_aside(text: str) -> tuple[str, str]:
    """An answer, and what follows it in brackets, as a reason, or after a pause."""
    for found in _outside_brackets(_ASIDE, text):
        if (answer := text[: found.start()]) and answer[-1] not in "=≈≥≤:,;*/^":
            return answer, found[found.lastindex or 0].strip()
    return text, ""


class Words:
    def __init__(self, spec: Spec) -> None:
        self.wording, self.unit = spec.wording, spec.settings.get("unit", "").lower()
        self.own, self.asked = stems(self.unit), stems(self.wording.question)
        self.directions = {spec.settings.get("bound"), self.wording.direction} - {None, ""}

    def is_harmless(self, word: str, trails: bool = False) -> bool:
        """Whether it may stand before a value, or after it if it `trails`."""
        root, wording = _SHORT_FOR.get(word, stem(word)) if trails else stem(word), self.wording
        if "-" in word:
            return word.lower() in wording.everything.lower() or all(map(self.is_harmless, word.split("-")))
        if root in self.own or root in SCALING or root in _NOTATION or is_unsure(word):
            return root in self.own and trails
        if root in _EXTREMES:
            return _EXTREMES[root] in self.directions
        if alike := next((group for group in _COMPARATIVES if root in group), None):
            is_excess = root in ("mor", "higher") and wording.asks("be added|exceed the least")
            return is_excess or wording.asks(rf"(?:how many|how much|number of) (?:{'|'.join(alike)})")
        if trails and (family := next((group for group in _MEASURES if root in group), None)):
            # Of `minutes` and `days`, the value is in the one that the paper speaks of most.
            counts = sorted((wording.words.count(other), other) for other in family)
            is_main = counts[-1][1] == root and counts[-1][0] > counts[-2][0] and wording.text is not None
            return not self.own & family and (is_main or _IMPLIED.get(root) in self.asked)
        if trails and wording.asks("how many|(?:least|smallest|largest) number of"):
            return root in _FILLER or (root in self.asked and len(word) > 3)  # `41 tails` are not heads
        return root in _FILLER or root in wording.words or (trails and _IMPLIED.get(root) in wording.words)

    def bare(self, text: str, keep: frozenset[str] = frozenset()) -> str:
        """Without the harmless words at its ends, apart from those whose stems are to be kept."""
        if self.unit and text.lower().endswith(f" {self.unit}"):
            text = text[: -len(self.unit) - 1]
        while (word := _FIRST.match(text)) and stem(word[1]) not in keep and self.is_harmless(word[1]):
            text = text[word.end() :]
        while (word := _LAST.search(text)) and stem(word[1]) not in keep and self.is_harmless(word[1], True):
            text = text[: word.start()]
        return text

    def is_name(self, text: str) -> bool:
        """Whether it only names a value, as `true error` and `the VC dimension of H` do."""
        also = {*GREEK, *self.directions, *(("log", "ln") if self.wording.asks("log|ln") else ())}
        also |= {"smallest", "least", "best"} if "bound" in text else set()
        # Accents, indices and hyphens are part of a name. Any other sign or digit is arithmetic.
        text = re.sub(r"\\hat|[ -]hat\b|_\{?\w+\}?|(?<=[^\W\d_])[0-9]|(?<=[a-z]{2})-(?=[a-z]{2})", " ", text)
        text, words = re.sub(r"(?<=ias)\^\{?2\}?", "", text).strip(), WORD.findall(text)
        is_known = all(len(word) == 1 or word.lower() in also or self.is_harmless(word) for word in words)
        is_known &= all(self.is_harmless(w, True) for w in words for family in _MEASURES if stem(w) in family)
        return bool(words) and is_known and not re.search(r"[-+*/^0-9,!√]|^[^\W\d] [^\W\d]$", text)

    def is_remark(self, text: str, on_number: bool = True) -> bool:
        """Whether it explains an answer without changing it or offering another."""
        if HEDGE.search(text) or re.search(r"(?i)^and\b|\banswer|\bso\b|\bat (?:least|most)$", text):
            return False
        text = re.sub(r"(?i)^(?:from|no (?:upper )?(?=limit|bound))|natural log\w*", "bound ", text)
        words = [word for word in WORD.findall(text) if len(word) > 1]
        changing = SCALING.union(_NOTATION, _EXTREMES if self.directions else (), *_COMPARATIVES, *_MEASURES)
        new = {stem(word) for word in words if not self.is_harmless(word, stem(word) in changing)} - _METHODS
        new -= set() if self.directions else _EXTREMES.keys()
        # A phrase about the question may hold a new word, but not one that could be a unit or a scale.
        is_phrase = any(len(word) > 3 and stem(word) not in new for word in words)
        is_safe = not new or (
            is_phrase and not (on_number and new & changing) and not re.search(r"\bin \w+$", text)
        )
        return bool(REASON.match(text)) or (is_safe and not NEGATION.search(text))
