# ruff: noqa: E501 (the rows of the tables)
import json
from pathlib import Path

import pytest

from ltgrade import judge
from tests.answers.tables import COLUMNS, table

DATA = Path(__file__).parent.parent / "data"

INTEGERS = [
    *table("356", "integer",
        correct=r"""
            +356 ¦ 0356 ¦ 356.000 ¦ 3.56e2 ¦ 3.56E+02 ¦ 35600% ¦ 712/2 ¦ (356) ¦ [356] ¦ {356} ¦ ３５６ ¦ 𝟑𝟓𝟔 ¦ ٣٥٦
            M=356 ¦ m≥356 ¦ m ⩾ 356 ¦ N ≈ 356 ¦ ≈356 ¦ ~356 ¦ m_min = 356 ¦ m_{\min} = 356 ¦ m^* = 356 ¦ m* = 356
            m' = 356 ¦ m(ε, δ) >= 356 ¦ m_H(0.1, 0.05) = 356 ¦ |\mathcal{H}| = 356 ¦ |ℋ| = 356 ¦ m₀ = 356
            VCdim(H) = 356 ¦ VC-dim(H) = 356 ¦ \mathrm{VC}(\mathcal H) = 356 ¦ d_{\text{VC}} = 356 ¦ x1 = 356
            \Pi_{\mathcal{H}}(9) = 356 ¦ \operatorname{VCdim}(H)=356 ¦ e = 356 ¦ C = 356 ¦ answer = 356 ¦ min_samples = 356 ¦ m := 356
            356 samples. ¦ 356 training examples ¦ 356 Examples ¦ 356samples ¦ 356 mistakes ¦ 356 bits
            356 functions ¦ $356$ samples ¦ $356$. ¦ $356.$ ¦ $$356$$ ¦ \[ 356 \] ¦ 356\text{ samples}
            356~\text{samples} ¦ 356\ \mathrm{points} ¦ \boxed{356} ¦ \boxed{m = 356} ¦ m = \boxed{356}
            \mathbf{356} ¦ \displaystyle 356 ¦ "356" ¦ “356” ¦ `356` ¦ m\geqslant356 ¦ $m$ = $356$ ¦ ⏎356⏎
            m = 4*89 = 356 ¦ m >= ceil(355.2) = 356 samples ¦ 356 = 356 = 356 ¦ 4*89⏎= 356 ¦ 4 x 89 ¦ 4x89
            4×89 ¦ 4∗89 ¦ 4⋅89 ¦ 712÷2 ¦ 4(89) ¦ (4)(89) ¦ 400−44 ¦ 400 – 44 ¦ 300 - -56 ¦ 400 + -44 ¦ -4*-89
            ⌈355.01⌉ ¦ ⌊356.99⌋ ¦ \lceil 355.2 \rceil ¦ \left\lfloor 356.5 \right\rfloor ¦ |-356| ¦ max(1, 356)
            min(356,400) ¦ \max\{3, 356\} ¦ ceil(3.56*100) ¦ floor(exp(ln(356))) ¦ ceil(sqrt(356)^2) ¦ e^ln(356)
            log2(2^356) ¦ log10(10^356) ¦ log_3(3^356) ¦ ln(e^356) ¦ sqrt(126736) ¦ 126736^0.5 ¦ 356!/355!
            about 356 ¦ a = b = 356 ¦ m == 356 ¦ 355.2 ≈ 356
            C(356,1) ¦ {356 \choose 355} ¦ {712 \over 2} ¦ \sqrt[3]{45118016} ¦ ∛45118016 ¦ 45118016^(1/3)
        """,
        incorrect=r"""
            355 ¦ 356.0000001 ¦ 355.99999999999999999999999 ¦ 356 + 10^-200 ¦ 356 + exp(-1000) ¦ 356% ¦ 356!
            356 + ln(1 + 10^-150) ¦ 356*exp(10^-200) ¦ ceil(356 + exp(-900)) ¦ floor(356 - exp(-900)) ¦ −356
            355 = 5*71 ¦ m >= 357 samples ¦ 3,560 ¦ 35.6 ¦ 0 ¦ 2^100000 ¦ 100000! ¦ 1e5000 ¦ 3⁵6*0 ¦ 35⁶ ¦ 3^56
        """,
        invalid=r"""
            at least 356 ¦ 356 I think ¦ 356? ¦ 356 apples ¦ not 356 ¦ not m = 356 ¦ not = 356 ¦ samples
            m > 356 ¦ m < 356 ¦ m <= 356 ¦ m ≤ 356 ¦ m \le 356 ¦ m != 356 ¦ m ≠ 356 ¦ m \neq 356 ¦ >356 ¦ 356 <= m
            356 = m ¦ 2m = 356 ¦ m + 1 = 356 ¦ m/2 = 356 ¦ -m = 356 ¦ 356 = ¦ m => 356
            C(10,3) = 356 ¦ ln(20) = 356 ¦ ln(0) = 356 ¦ sqrt(4) = 356 ¦ 354.2 ≈ 356 ¦ 356 = 357 ¦ 1 = 2 ¦ 356 >= 3
            356 ± 1 ¦ 356 +- 0 ¦ 356 +/- 0 ¦ \pm 356 ¦ 356; 357 ¦ 356 and 357 ¦ 400⏎-44 ¦ 400 \\ -44 ¦ (356, 357)
            3 56 ¦ 3\,56 ¦ 3,56 ¦ 0,356 ¦ 356,0 ¦ 35,6000 ¦ 356, ¦ ,356 ¦ 3.5.6 ¦ 356.. ¦ 356... ¦ 0x164 ¦ 3_56
            {3}{56} ¦ 356 (1) ¦ (356] ¦ 356) ¦ () ¦ || ¦ 356+ ¦ *356 ¦ 300++56 ¦ --356 ¦ 356^^1 ¦ 356 mod 1000
            356!! ¦ (-1)! ¦ 2.5! ¦ 100001! ¦ 10^10^10 ¦ exp(10^7) ¦ 1e999999999 ¦ 0^-1 ¦ 356 + 0/0 ¦ 356 + 0*ln(0)
            356 + 0*9^9^9^9 ¦ sqrt(-1)^2*-356 ¦ 1/(ln(6)-ln(2)-ln(3)) ¦ 356 + exp(-100000) ¦ nan ¦ none ¦ $356
            __import__('os') ¦ 356 # or 357 ¦ ③56 ¦ 356̸ ¦ 356 samples or more ¦ \text{not } 356 ¦ \cancel{356}
            max(356) ¦ C(356) ¦ ceil(355,5) ¦ ln() ¦ three hundred and fifty-six
        """,
    ),
    *table("2^400", "integer", correct="4^200 ¦ 2⁴⁰⁰ ¦ exp(400*ln(2)) ¦ sqrt(2)^800",
           incorrect="2^400+1 ¦ 2^400-1 ¦ 2.58e120 ¦ sqrt(2)^800+1 ¦ exp(400*ln(2))+1"),
    *table("1048576", "integer", correct=r"1,048,576 ¦ 1{,}048{,}576 ¦ 1,\!048,\!576 ¦ 1,048,576.0 ¦ 1,024^2 ¦ 2^(2*10)",
           incorrect="2^2*10 ¦ 1.048576", invalid="220 ¦ 1.048.576 ¦ 1 048 576 ¦ 10,48,576 ¦ 1'048'576 ¦ 2^2(10) ¦ 2^2 0"),
    *table("512", "integer", correct="2^3^2 ¦ 2**3**2 ¦ 2^{3^2} ¦ 2^3² ¦ 2ˆ9 ¦ 2＾9", incorrect="(2^3)^2 ¦ (2³)²"),
    *table("-4", "integer", correct="-2^2 ¦ −2² ¦ -(4) ¦ - 4 ¦ 0-4", incorrect="(-2)^2 ¦ 4 ¦ |-4|"),
    *table("0", "integer", correct="-0 ¦ ln(1) ¦ ln(6)-ln(2)-ln(3) ¦ C(3,5) ¦ sqrt(2)^2-2", incorrect="1e-400 ¦ exp(-5000)"),
    *table("infinity", "integer", correct=r"inf ¦ Infinity. ¦ ∞ ¦ +∞ ¦ $\infty$ ¦ infinite ¦ VC(H) = ∞",
           incorrect="10^100 ¦ 3", invalid="-inf ¦ 1/0 ¦ not infinite ¦ inf - 1 ¦ 3 = inf"),
    *table("3", "integer", correct=r"log_2 8 ¦ log₂8 ¦ \log_2(8) ¦ lg 8 ¦ log2 8 ¦ √9 ¦ \sqrt9 ¦ Sqrt(9) ¦ \frac62 ¦ 3!/2",
           incorrect="infinity ¦ ln 8 ¦ log 1000", invalid="log28 ¦ log1000 ¦ log 2 8 ¦ lg 4*2 ¦ lg 16/2 ¦ log(8, 2) ¦ log_1(8)"),
]  # fmt: skip

NUMBERS = [
    *table("3/8", "number",
        correct=r"""
            .375 ¦ 0,375 ¦ 37,5% ¦ 37.5 % ¦ 37.5 percent ¦ 37.5 per cent ¦ 37.5％ ¦ ⅜ ¦ ³⁄₈ ¦ 3⁄8 ¦ 3∕8 ¦ \tfrac38
            \frac 3 8 ¦ \frac{3}8 ¦ 0{,}375 ¦ 3.75e-1 ¦ 3,75e-1 ¦ 3.75E−1 ¦ 3.75·10⁻¹ ¦ 3.75x10^-1 ¦ 3.75 X 10**-1
            3.75 \cdot 10^{-1} ¦ 3/2/4 ¦ 3/4*0.5 ¦ 3*2^-3 ¦ (75/2)% ¦ \frac{1}{2}\frac{3}{4} ¦ 0.375375 ¦ 0.374625
            θ̂ = 3/8 ¦ \hat\theta_{\mathrm{ML}} = .375 ¦ \widehat{R}(h) ≈ 0.375 ¦ P(X > 3) = 3/8 ¦ E[X] = 3/8
            \sigma^2 = 3/8 ¦ ‖w‖ = 3/8 ¦ \|w\|^2 = 3/8 ¦ Var(θ̂) = 3/8 ¦ \bar{x} = 3/8 ¦ p = 3/8 = 0.375 = 37.5%
            3/8 ≈ 0.38 ¦ 3 out of 8 ¦ 0.375 (37.5%)
            0.3753 ≈ 0.3747 ¦ err_D(h) = .375 ¦ \Pr[A] = 3/8 ¦ theta_hat = 3/8 ¦ \frac{375}{1,000.0}
        """,
        incorrect="0.3753751 ¦ 0.3746249 ¦ 0.38 ¦ 37.5 ¦ 0.375% ¦ 3/4/0.5 ¦ 5/8 = 0.625 ¦ 1/3 ≈ 0.3333 ¦ 1/3 ≈ 0.33 ¦ -3/8 ¦ -(-(-(-1))) ¦ 1e-400",
        invalid=r"""
            3/8 ≈ 0.39 ¦ 0.375 = 0.3754 ¦ 3/2(4) ¦ 3/(2)(4) ¦ 3:8 ¦ 75/2% ¦ 37.5%% ¦ %37.5
            0.375 (38.5%) ¦ 0, 375 ¦ 0,3,75 ¦ 0.3,75 ¦ 3.75 e-1 ¦ 3.75 10^-1 ¦ 3.75E ¦ \frac{3} ¦ \frac{3}{} ¦ ∞
            R(h) <= 0.375 ¦ p > 0.375 ¦ 0.37-0.38 or so ¦ [0.37, 0.38] ¦ 0.375x ¦ \frac(3)(8) ¦ 3\8
        """,
    ),
    *table("3/2", "number", correct=r"1,5 ¦ 1,50 ¦ 1,5000 ¦ 1+½ ¦ 3*½ ¦ 150%",
           invalid=r"1 1/2 ¦ 1½ ¦ 1 ½ ¦ 1\frac{1}{2} ¦ \frac{1}{2}3 ¦ 1,500 ¦ 1 5"),
    *table("1/2", "number", correct="½ ¦ 2^-1 ¦ 4^-.5 ¦ 1/sqrt(4)", invalid=r"1\frac12 ¦ ln(1,5) ¦ 1/2 1"),
    *table("2/3", "number", correct=r"0.\overline{6} ¦ 0.6\bar{6} ¦ 0.666...", invalid="0.6̅ ¦ 0.(6)"),
    *table("1234567/1000", "number", correct="1234,567 ¦ 1,234.567 ¦ 1234,6", incorrect="1,234,567", invalid="1.234,567"),
    *table("1", "number", rtol=0.05, correct="1.05 ¦ 0.95 ¦ 21/20 ¦ exp(ln(1.05))", incorrect="1.0500000000000000001 ¦ 0.9499"),
    *table("-pi", "number", correct=r"-3.142 ¦ −π ¦ -\pi ¦ -22/7", incorrect="-3.1 ¦ pi", invalid="-PI ¦ -pie2"),
    *table("ln(2)", "number", rtol=0, correct="ln 2 ¦ ln2 ¦ -ln(1/2) ¦ ln(8)/3 ¦ 1/log2(e)",
           incorrect="0.6931471805599453094172321214581765680755001343602552541206800094933936219696947156058633269964186875420014810205706857"),
    *table("2*exp(-5000)", "number", correct="6.739e-2172 ¦ 2/e^5000", incorrect="0 ¦ 6.739e-2171"),
    *table("1", "number", correct="1 - 2*exp(-100000) ¦ 0.9999^0 ¦ (1+10^-30)^(10^20)", incorrect="(1+10^-200)^(10^200)"),
    *table("0", "number", correct="0% ¦ 0e5 ¦ ln(4)-2ln(2)", incorrect="1e-300 ¦ (1+exp(-2000))-1"),
    *table("sqrt(2)/2", "number", correct=r"1/√2 ¦ √(2)/2 ¦ \sqrt2/2 ¦ \frac{\sqrt 2}{2} ¦ 2^(-1/2)", incorrect="2^-1/2", invalid="√2/2"),
]  # fmt: skip


@pytest.mark.parametrize(COLUMNS, INTEGERS + NUMBERS)
def test_verdict(response, reference, kind, variables, rtol, status):
    verdict = judge(response, reference, kind, variables, rtol)
    assert (verdict.status, verdict.credit) == (status, status == "correct"), verdict.message


@pytest.mark.parametrize(
    ("corpus", "size"), [("answers.jsonl", 300), ("answers-second.jsonl", 400), ("answers-third.jsonl", 300)]
)
def test_every_verdict_of_a_corpus(corpus, size):
    """All are model-labelled. The later two were written from the policy, without sight of the judge."""
    cases = [json.loads(line) for line in (DATA / corpus).read_text(encoding="utf-8").splitlines()]
    verdicts = [
        judge(c["response"], c["reference"], c["kind"], c.get("variables"), c.get("rtol")) for c in cases
    ]
    assert len(cases) == size
    assert [
        c["id"] for c, verdict in zip(cases, verdicts, strict=True) if verdict.status != c["verdict"]
    ] == []


@pytest.mark.parametrize(
    "response", ["\ufeff35\u200b6", "356\u00a0samples", "\u202a356\u202c", "m\u2009=\u2009356\r\n"]
)
def test_invisible_characters_are_dropped(response):
    assert judge(response, "356", "integer").status == "correct"


@pytest.mark.parametrize("response", ["\u202e356", "3\u200956", "35\x006", "356\ud800"])
def test_characters_that_change_what_is_shown_are_refused(response):
    assert judge(response, "356", "integer").status == "invalid"


@pytest.mark.parametrize(
    ("reference", "kind", "options"),
    [
        ("1/0", "number", {}),
        ("", "number", {}),
        ("2.5", "integer", {}),
        ("x + 1", "expression", {}),
        ("ln(-x)", "expression", {"variables": {"x": [1, 2]}}),
        ("x", "expression", {"variables": {"x": [2, 1]}}),
        ("x", "expression", {"variables": {"x": [1]}}),
        ("1", "number", {"rtol": -1}),
        ("1", "numbr", {}),
        ("maybe", "boolean", {}),
    ],
)
def test_a_bad_reference_raises_whatever_the_response(reference, kind, options):
    with pytest.raises(ValueError, match=r"\w"):
        judge("", reference, kind, **options)
