import json
import random
import re

import pytest
from markdown_it import MarkdownIt

from ltgrade.render.markdown import plain_text, screen_html, to_html, typesetting_faults

FIGURE = {
    "alt": "A <line> for $5",
    "x": [0, 4],
    "caption": "x < 4",
    "layers": [{"type": "points", "at": [1]}],
}
FENCE = f"```figure\n{json.dumps(FIGURE)}\n```"


def marked(markdown, inline=False):
    def maths(latex, display):
        return f"[[{latex}]]" if display else f"[{latex}]"

    return to_html(markdown, maths, lambda figure: f"{{{figure['x'][1]}}}", inline).replace("\n", "")


@pytest.mark.parametrize(
    ("markdown", "html"),
    [
        ("$a*b*c$ and $x_1 + y_1$", "<p>[a*b*c] and [x_1 + y_1]</p>"),
        ("so\n$$\na\n- b\n$$\nholds", "<p>so[[a- b]]holds</p>"),
        ("$a +\nb$", "<p>[a +b]</p>"),
        (r"$$\text{if $x$}$$", r"<p>[[{\text{if }{x}}]]</p>"),
        ("**$k$**-fold", "<p><strong>[k]</strong>-fold</p>"),
        (r"\$5 or \$6, $\$7$", r"<p>$5 or $6, [\$7]</p>"),
        ("`$x$` and ``a`$b$``", "<p><code>$x$</code> and <code>a`$b$</code></p>"),
        ("```\n$x$ is 1\n```", "<pre><code>$x$ is 1</code></pre>"),
        ("a $ b\n\nc $ d", "<p>a $ b</p><p>c $ d</p>"),
        (f"before\n{FENCE}\nafter", "<p>before</p>{4}<p>after</p>"),
        ("    indented", "<p>indented</p>"),
        ("<script>x</script>", "<p>&lt;script&gt;x&lt;/script&gt;</p>"),
        ("[a](javascript:alert(1))", "<p>[a](javascript:alert(1))</p>"),
        ("![a cat](http://example.org/c.png)", '<p><span class="missing-image">a cat</span></p>'),
        ('[a](/b "is $<x$")', '<p><a href="/b" title="is &lt;x">a</a></p>'),
        ("$x$ \U000f0000 &#xF0000;", "<p>[x] \ufffd \ufffd</p>"),
        ("[see 1]\n\n[see 1]: /b", '<p><a href="/b">see 1</a></p>'),
    ],
)
def test_markup(markdown, html):
    assert marked(markdown) == html


def test_bars_in_maths_do_not_split_a_table_cell():
    html = marked("| size | norm |\n|---|---|\n| $|H|$ | $\\|w\\|$ |")
    assert re.findall("<td>(.*?)</td>", html) == ["[|H|]", r"[\|w\|]"]


@pytest.mark.parametrize("text", ["+ - +", "1.", "- 3", "# of errors", "> 0"])
def test_inline_text_is_never_a_block(text):
    assert marked(text, inline=True) == text.replace(">", "&gt;")


def test_inline_text_of_several_blocks_keeps_them():
    assert marked("a\n\nb", inline=True) == "<p>a</p><p>b</p>"


def test_lifting_numbers_changes_nothing():
    stock = MarkdownIt("commonmark", {"html": False, "typographer": True}).enable(["table", "smartquotes"])
    stock.disable("code")
    bits = [
        "a ",
        "b, ",
        "12",
        "3.5",
        " ",
        "*",
        "**",
        "_",
        "\n",
        "\n\n",
        "- ",
        "1. ",
        "| ",
        "|-|\n",
        "`",
        "'",
        ".",
    ]
    draw = random.Random(1)
    for _ in range(1500):
        text = "".join(draw.choices(bits, k=10))
        assert marked(text) == stock.render(text).replace("\n", ""), text


def test_screen_html_has_mathml_and_a_captioned_figure():
    html = screen_html(f"$x^2$\n\n{FENCE}")
    assert "<math><msup><mi>x</mi><mn>2</mn></msup></math>" in html
    assert re.search("<figure><svg.*</svg><figcaption>x &lt; 4</figcaption></figure>", html)


def test_a_formula_that_cannot_be_set_is_shown_as_typed():
    assert screen_html(r"$\foo<b>$", inline=True) == r'<code class="maths-source">\foo&lt;b&gt;</code>'


def test_plain_text():
    text = plain_text(f"Is *it* $\\frac{{1}}{{2}} < x$?\n\n- yes\n- no\n\n{FENCE}")
    assert text == "Is it 1/2 < x? yes no [Figure: A <line> for $5]"


@pytest.mark.parametrize(
    ("markdown", "words"),
    [
        (r"$\lamda$", "lamda"),
        (r"$\frac{1}{2$", "cannot be typeset"),
        ("$95%$", r"sign as `\%`"),
        ("costs $5", "never closed"),
        (r"$\text{中}$", "in a PDF"),
        (r"$$\begin{array}{c|c} 1 & 2 \end{array}$$", "vertical rule"),
        ("![a](b.png)", "not fetched"),
    ],
)
def test_faults(markdown, words):
    (fault,) = typesetting_faults(markdown)
    assert words in fault.what + fault.cure


def test_sound_text_has_no_faults():
    assert typesetting_faults(f"95% of $95\\%$, \\$5, `$`, $$\\sum_i x_i$$\n\n{FENCE}") == ()
