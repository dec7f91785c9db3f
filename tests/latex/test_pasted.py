"""From a text as it is pasted to what a student sees."""

import random
import re

import pytest

from ltgrade.bank.language.expression import Names
from ltgrade.bank.language.text import parse_text
from ltgrade.bank.macros import document_with
from ltgrade.latex.formulas import core_latex
from ltgrade.render.markdown import plain_text, screen_html, typesetting_faults
from ltgrade.render.pdf.pictures import pictures_in, print_html
from ltgrade.support.errors import InputError
from ltgrade.support.yaml_nodes import Place

SCOPE = {"a": -3, "name": r"\H"}
MACROS = r"\def\H{\mathcal{H}} \newcommand\sq[1]{#1^2} \newtheorem{defn}{Definition}"


def fill(source):
    names = Names(frozenset(SCOPE))
    return parse_text(source, Place("p.yaml", 10), names, document=document_with(MACROS))(SCOPE)


@pytest.mark.parametrize(
    ("pasted", "markdown"),
    [
        (r"Let \( x \) be \[ y \]", "Let $x$ be $$y$$"),
        ("\\[x\\]", "$$x$$"),
        ("\\begin{equation*}\n  a\n\\end{equation*}", "$$a$$"),
        (r"\(<< a >>^2\) and \[ 5 - << a >> \] << a >>", "$(-3)^2$ and $$5 - (-3)$$ −3"),
        (r"$\sq{<< a >>} \in << name >>$", r"$(-3)^2 \in \mathcal{H}$"),
        (r"$\text{if $<< a >>^2$}$", r"$\text{if \((-3)^2\)}$"),
        (r"$\newcommand\Z{z}$ So $\Z$, `\Z`", r"So $z$, `\Z`"),
        (r"By \eqref{b}: \[ a \label{a} \] \[ b \label{b} \]", r"By (2): $$a \tag{1}$$ $$b \tag{2}$$"),
        (r"\[ a \tag{VC}\label{a} \] \[ b \ref{a} \]", r"$$a \tag{VC}$$ $$b \text{VC}$$"),
        (r"\textbf{Not} the \emph{training }error\textbf{.}", "**Not** the *training* error."),
        (r"\textbf{Note:}this {\it is} \texttt{a\_b}.", "**Note**:this *is* `a_b`."),
        (r"\emph{So}.", "*So*."),
        (r"H\"older's ``rule'' on pp.~3--4, {0, 1}\ldots", "Hölder's “rule” on pp.\xa03–4, {0, 1}…"),
        ("% key: << a >> $\nOne. % two\n$a + % b\n c$", "One.\n$a +  c$"),
        ("A\n\\begin{itemize}\n  \\item b\n  c\n  \\item d\n\\end{itemize}\nE", "A\n\n- b\n  c\n\n- d\n\nE"),
        (r"\begin{enumerate}[(i)]\item a \item\label{b} b\end{enumerate}\ref{b}", "(i) a\n\n(ii) b\n\n(ii)"),
        (
            r"\begin{enumerate}<% for i in range(2) %>\item << i >><% endfor %>\end{enumerate}",
            "1. 0\n\n2. 1",
        ),
        (r"\begin{defn}[PAC] A\footnote{b}\end{defn}", "**Definition (PAC).** A (b)"),
        (r"\begin{tabular}{c|c} a & $b$ \\ \hline 1 & 2 \end{tabular}", "| a | $b$ |\n|:-:|:-:|\n| 1 | 2 |"),
        (r"\href{https://example.org/a%20b}{the \emph{notes}}", "[the *notes*](<https://example.org/a%20b>)"),
    ],
)
def test_latex_becomes_markdown(pasted, markdown):
    assert fill(pasted) == markdown


@pytest.mark.parametrize(
    "markdown",
    [
        "95% of 5 % and $5$% (in %), {0, 1} -- X~N(0, 1), noise~N",
        r"See \[1\], \[0, 1\] and \[Hint: use Sauer's lemma\]; \$5, a\_b, \*",
        '`\\H % $` and ``f("x")``\n\n```\n\\emph{x} % \\H\n```',
        r"$ \mathbbm{1}  \dots $ and $$\begin{aligned} a &= b \\ c \end{aligned}$$",
        "| a | b |\n|---|---|\n| 1 | 2 |\n\n---\n\n- x\n    - y",
    ],
)
def test_markdown_comes_out_as_it_went_in(markdown):
    assert fill(markdown) == markdown


def test_errors_keep_their_lines_when_comments_and_macros_change_the_text():
    with pytest.raises(InputError, match="`b` is not defined") as refusal:
        fill("% one\n% two\n$\\sq{\n1}$\n<< b >>")
    assert refusal.value.line == 14
    with pytest.raises(InputError, match=r"`\\sq` cannot be expanded") as refusal:
        fill("one\n${\\sq}$")
    assert refusal.value.line == 11


def test_a_recursive_macro_in_a_value_stops_its_loop_at_once():
    with pytest.raises(InputError, match="over 100,000 steps"):
        fill(r"\def\r{\r}<% for i in range(9999) %><< '\r' >><% endfor %>")


@pytest.mark.parametrize(
    "pasted",
    [
        r"\begin{align} a &= b \label{x} \\[2pt] &\le c \nonumber \intertext{so} d &= e \\ \end{align}",
        r"\begin{alignat*}{2} a &= b & c &= d \end{alignat*}",
        r"\begin{eqnarray} a & = & b \\ & < & c \end{eqnarray}",
        r"\begin{gather} a \tag*{A} \\ b \end{gather} \begin{multline*} a \\ + b \end{multline*}",
        r"\begin{equation}\begin{split} a &= b \\ &= c \end{split}\label{x}\end{equation}",
        r"\[ \begin{cases*} 1 & if $x > 0$ \\ 0 & else \end{cases*} \]",
        r"$\begin{psmallmatrix}1\\2\end{psmallmatrix} \mathclap{y} \big{(}$",
        r"\[ \mathop{\mathbb{E}}\limits_{S} \operatorname*{\mathbb{P}}_\mathcal{D} \sum_{\substack{i\\j}} \]",
        r"$\mathbbm{1} \mathds{1} \bm\theta \dotsc \coloneqq \varGamma \nicefrac12 \smash[b]{x}$",
        r"$\theta_{\textup{ERM}} \mbox{ if {\bf all} $x$ } \left<a\right> \operatorname{\mathrm{VC}}$",
        r"\[ \begin{array}{@{}ll@{}} a & b \end{array} \hspace*{1em} \qedhere \]",
    ],
)
def test_common_latex_is_typeset_on_screen_and_in_print(pasted):
    markdown = fill(pasted)
    assert typesetting_faults(markdown) == ()
    for html in (screen_html(markdown), print_html(markdown)):
        assert re.sub(r"<math.*?</math>|<[^>]*>|\s", "", html) in ("", "so")


@pytest.mark.parametrize(
    ("latex", "core"),
    [
        (r"a \\ b", r"\begin{gathered}a \\ b\end{gathered}"),
        (r"a \tag{1}", r"a\qquad\text{(1)}"),
        (r"a &= b \tag{1} \\ &= c", r"\begin{aligned}a & = b &  & \text{(1)} \\  & = c\end{aligned}"),
        (r"\text{if $x$ is \textbf{odd}}", r"{\text{if }{x}\text{ is }\textbf{odd}}"),
        (r"\mathop{\mathbb{E}}_S", r"\mathop{\underset{S}{{\mathbb{E}}}}"),
    ],
)
def test_rows_tags_and_limits_keep_their_places(latex, core):
    assert core_latex(latex, True) == core


TERMS = " + ".join(rf"c_{{{i}}} K(x_{{{i}}}, x)" for i in range(1, 31))


@pytest.mark.parametrize(
    "markdown",
    [
        f"$${TERMS}$$",
        f"${TERMS}$",
        rf"$$f = \exp\left({TERMS}\right)^2$$",
        rf"$$\begin{{align}} f &= {TERMS} \\ &\le 1 \tag{{7}} \end{{align}}$$",
    ],
)
def test_a_long_formula_breaks_and_loses_nothing(markdown):
    assert typesetting_faults(markdown) == ()
    assert max(picture.view[2] for picture in pictures_in(print_html(markdown))) < 24_000
    seen = re.sub("<mphantom>.*?</mphantom>", "", screen_html(markdown))
    assert seen.count("<math") > 10
    assert re.findall(r"<mi>c</mi><mn>(\d+)", seen) == [str(i) for i in range(1, 31)]


@pytest.mark.parametrize(
    ("markdown", "what", "cure"),
    [
        (r"$\lamda$", r"`\lamda` is unknown", r"Did you mean `\lambda`?"),
        (r"$\R$", r"`\R` is unknown", "macros.tex"),
        (r"$\frac{1}{2$", "cannot be typeset", "Pair each `{`"),
        (r"$\left( x$", "cannot be typeset", r"Pair each `\left`"),
        (r"$x^a^b$", "cannot be typeset", "with braces"),
        ("$95%$", "hides the rest", r"`\%`"),
        ("costs $5", "never closed", r"`\$`"),
        ("costs $5 and a test costs $20", "set as a formula", r"`\$`"),
        (r"$\text{中}$", "in a PDF", "outside the formula"),
        (r"$$\begin{array}{c|c} 1 & 2 \end{array}$$", "vertical rule", "Markdown table"),
        (rf"$$\frac{{{TERMS}}}{{2}}$$", "would be set at 2 pt", "split it"),
        ("$" + "{" * 99 + "}" * 99 + "$", "nested more than 50", "Split it"),
        (r"by \eqref{far}", "refers to no label", r"`\label`"),
        (r"$x \eqref{far}$", "refers to no label", r"`\label`"),
        (r"see \cite{book}", r"`\cite`", "write the reference out"),
        (r"let \alpha be", r"`\alpha`", "between dollar signs"),
        (r"a \wibble{x}", r"`\wibble`", "macros.tex"),
        (r"\begin{tikzpicture}\end{tikzpicture}", "tikzpicture", "picture"),
        (r"\begin{itemize} \item a", "itemize", "Begin and end it"),
        (r"let \(x be", "never closed", r"`\)`"),
        ("a <b>b</b>", "HTML", "Markdown"),
        ("w + y*x*eta", "asterisks", "backticks"),
        ("the bound % it is 42", "a comment or a percent sign", "line of its own"),
        ('```figure\n{"alt":"a","caption":"$\\\\epsilon$"}\n```', "a figure would show", "plain text"),
    ],
)
def test_what_is_not_typeset_has_a_cure_that_fits(markdown, what, cure):
    (fault,) = typesetting_faults(fill(markdown))
    assert what in fault.what
    assert cure in fault.cure
    assert ("percent" in fault.cure) == ("%" in markdown)


@pytest.mark.parametrize(
    ("latex", "text"),
    [
        (r"\frac12 x", "(1/2)x"),
        (r"a / \frac{b}{c}", "a/(b/c)"),
        (r"x = \frac{a}{b} + 1", "x=a/b+1"),
        (r"X \not\perp Y", "Xnot⊥Y"),
        (r"\underset{h}{\max} f", "max_hf"),
        (r"\mathbbm{1}_{\textup{odd}}", "1_odd"),
    ],
)
def test_plain_text_keeps_the_meaning(latex, text):
    assert plain_text(f"${latex}$").replace(" ", "") == text


def test_any_text_is_typeset_or_reported():
    words = r"""\H \sq { } } [ ] $ $ $$ \( \) \[ \] \\ & % x 1 ^ \text{ \textbf{ \bf \item \begin{itemize}
    \end{itemize} \begin{align} \end{align} \label{a} \eqref{a} \tag \left( \right) \frac \mathop \intertext{
    \begin \' `` '' \begin{tabular} \end{tabular} \begin{defn} \end{defn}"""
    rng, clean = random.Random(15), 0
    for _ in range(1500):
        source = rng.choice(["{}", "$${}$$"]).format(
            " ".join(rng.choices(words.split(), k=rng.randint(1, 6)))
        )
        try:
            markdown = fill(source)
        except InputError:
            continue
        html = screen_html(markdown) + print_html(markdown)
        if not typesetting_faults(markdown):
            clean += 1
            assert "maths-source" not in html, source
            assert not re.search(r"(?<!\\)\\[a-z]", re.sub("<code>.*?</code>|<[^>]*>", "", html)), source
    assert clean > 100
