import random

import pytest

from ltgrade.latex import expansion
from ltgrade.latex.expansion import MAX_STEPS, expand
from ltgrade.latex.preamble import read_preamble
from ltgrade.latex.tokens import LatexError, Reader

ABS = r"\DeclarePairedDelimiter{\abs}{\lvert}{\rvert}"
PREAMBLE = r"""\documentclass[11pt]{article}
\usepackage[margin=1in]{geometry}  % \newcommand{\hidden}{1}
\newcommand{\broken}{\frac{1}{2}
\newcommand{\field}[1]{\mathbb{#1}}
\newcommand{\R}{\field{R}}
\newcommand{\ring}[1]{\tikz{\node {#1};}}
\newcommand{\private}{the exam is on boosting}
\begin{document}
"""


def expanded(preamble, text):
    return "".join(expand(text, read_preamble(preamble).macros).split())


@pytest.mark.parametrize(
    ("preamble", "text", "result"),
    [
        (r"\newcommand\H{\mathcal H}", r"h \in \H \Hom", r"h \in \mathcal H \Hom"),
        (r"\newcommand*{\ip}[2]{(#2, #1)}", r"\ip a{b_{1}}", r"(b_{1}, a)"),
        (r"\newcommand{\n}[2][2]{|#2|_{#1}}", r"\n{w} \n[\infty]{w}", r"|w|_{2} |w|_{\infty}"),
        (r"\def\a{1}\renewcommand{\a}{2}\providecommand{\a}{3}", r"\a", "2"),
        (r"\global\long\def\p(#1,#2){#2#1}", r"\p(a,{b,c})", "{b,c}a"),
        (r"\let\was=\phi \let\phi\varphi \let\varphi\was", r"\phi \varphi", r"\varphi \phi"),
        (r"\let\was\Pr \renewcommand\Pr[1]{\was[#1]}", r"\Pr{A}", r"\Pr[A]"),
        (r"\def\a{1}\let\b\a\def\a{2}", r"\a\b", "21"),
        (r"\DeclareMathOperator*{\am}{arg\,min}", r"\am_h", r"\operatorname*{arg\,min}_h"),
        (ABS, r"\abs{x}", r"\lvert x\rvert"),
        (ABS, r"\abs*{x}", r"\left\lvert x\right\rvert"),
        (ABS, r"\abs[\Big]{x}", r"\Big\lvert x\Big\rvert"),
        (ABS + r"\let\o\abs\def\abs{\@ifstar{\o}{\o*}}", r"\abs{x}", r"\left\lvert x\right\rvert"),
        (r"\DeclarePairedDelimiterX\g[2]{(}{)}{#1\delimsize|#2}", r"\g*ab", r"\left(a\middle|b\right)"),
        (r"\NewDocumentCommand\E{o m}{E\IfValueT{#1}{_{#1}}[#2]}", r"\E{x}\E[S]{y}", "E[x]E_{S}[y]"),
        (r"\newenvironment{tip}[1]{<#1:}{>}", r"\begin{tip}{a}b\end{tip}", "<a:b>"),
        (r"\def\n{m+1}", r"\frac\n\n x^\n", "\\frac{m+1}{m+1} x^{m+1}"),
        (r"\def\x{\ifmmode y\else$y$\fi}", r"\x", r"\ensuremath{y}"),
        (r"\newif\ifkey \ifkey\def\s#1{#1}\else\def\s#1{}\fi", r"a\s{42}", "a"),
        (r"\def\v{1}\ifnum\v=1 \def\s{on}\else\def\s{off}\fi", r"\s", "on"),
        (r"\DeclareMathAlphabet{\pzc}{OT1}{pzc}{m}{it}", r"\pzc{h}", r"\mathcal{h}"),
        (PREAMBLE, r"\R^d \hidden", r"\mathbb{R}^d \hidden"),
    ],
)
def test_a_macro_means_what_it_does_in_latex(preamble, text, result):
    assert expanded(preamble, text) == "".join(result.split())
    assert expanded(read_preamble(preamble).needed_by(text), text) == "".join(result.split())


def test_a_letter_does_not_run_into_a_command():
    assert expand(r"\twice{\alpha}", read_preamble(r"\def\twice#1{#1x}").macros) == r"\alpha x"


@pytest.mark.parametrize(
    ("preamble", "text", "words"),
    [
        (PREAMBLE, r"\ring{1}", "tikz"),
        (PREAMBLE, r"\broken", "`}` is missing"),
        (PREAMBLE, r"{\field}", "argument is missing"),
        (r"\newcommand\n{|#1|}", r"\n{x}", "no such argument"),
        (r"\ifx\a\b \def\s{1}\else\def\s{2}\fi", r"\s", "only TeX can decide"),
    ],
)
def test_a_definition_that_cannot_be_used_matters_once_it_is_used(preamble, text, words):
    assert expanded(preamble, "x") == "x"
    for definitions in (preamble, read_preamble(preamble).needed_by(text)):
        with pytest.raises(LatexError, match=words):
            expanded(definitions, text)


def test_a_text_needs_only_what_it_uses():
    needed = read_preamble(PREAMBLE).needed_by(r"$\R$")
    assert needed == "\\newcommand{\\field}[1]{\\mathbb{#1}}\n\\newcommand{\\R}{\\field{R}}\n"


@pytest.fixture
def tokens_read(monkeypatch):
    count = [0]

    class Counting(Reader):
        def next(self):
            count[0] += 1
            return super().next()

    monkeypatch.setattr(expansion, "Reader", Counting)
    return count


LAUGHS = "".join(rf"\def\{a}{{{(chr(92) + b) * 9}}}" for a, b in zip("abcdefghi", "bcdefghij", strict=True))


@pytest.mark.parametrize(
    "preamble",
    [
        r"\def\a{\a}",
        r"\def\a{\b x}\def\b{\a}",
        r"\def\a{\b{x}}\def\b#1{\b{#1#1}}",
        r"\def\a{\def\c{x}\a}",
        r"\def\a{\frac\a\a}",
        LAUGHS + r"\def\j{}",
        r"\def\a{" + "x" * 200_000 + "}",
    ],
    ids=range(7),
)
def test_a_recursive_or_huge_macro_is_refused_within_the_limit(preamble, tokens_read):
    with pytest.raises(LatexError, match=r"`\\a` cannot be expanded: it takes over 100,000 steps"):
        expanded(preamble, r"x + \a")
    assert tokens_read[0] <= 2 * MAX_STEPS


def test_any_macros_end_in_text_or_a_refusal(tokens_read, monkeypatch):
    monkeypatch.setattr(expansion, "MAX_STEPS", 2000)
    rng, outcomes = random.Random(15), set()
    words = r"\a \b \c \a \b { } {\a} [ ] #1 #2 * x \frac ^ \def\c \let\a\b \@ifstar \begin{e} \end"
    heads = r"\def\a \def\b#1 \newcommand\c[2][x] \renewcommand\a[1] \newenvironment{e}{} \def\b#1x"
    words, heads = words.split(), heads.split()
    for _ in range(1500):
        definitions = (f"{head}{{{' '.join(rng.choices(words, k=3))}}}\n" for head in rng.sample(heads, 3))
        preamble, text = "".join(definitions), " ".join(rng.choices(words, k=4))
        tokens_read[0] = 0
        try:
            assert len(expanded(preamble, text)) <= 2000 + len(text)
            outcomes.add("text")
        except LatexError as error:
            outcomes.add("limit" if "steps" in error.what else "malformed")
        assert tokens_read[0] <= 3 * 2000
    assert outcomes == {"text", "limit", "malformed"}
