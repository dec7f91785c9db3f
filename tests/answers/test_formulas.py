# ruff: noqa: E501 (the rows of the tables)
import pytest

from ltgrade import judge
from tests.answers.tables import COLUMNS, table

PAC = {"H": [2, 100000, "integer"], "m": [1, 5000, "integer"], "epsilon": [0.01, 0.5], "delta": [0.001, 0.5]}
VC = {"d": [1, 20, "integer"], "m": [20, 1000, "integer"], "epsilon": [0.01, 0.5], "delta": [0.001, 0.5]}
N = {"n": [1, 30, "integer"]}
X = {"x": [-3, 3]}

EXPRESSIONS = [
    *table("2*H*exp(-2*m*epsilon^2)", "expression", variables=PAC,
        correct=r"""
            2He^(-2mε²) ¦ 2|H|e^{-2m\epsilon^2} ¦ 2|\mathcal{H}|\,\mathrm{e}^{-2\varepsilon^2m} ¦ 2 H exp(-2 eps^2 m)
            2Hexp(-2meps^2) ¦ 2H\exp\left(-2m\epsilon^{2}\right) ¦ 2H\exp\{-2m\epsilon^2\} ¦ 2𝐻𝑒^(−2𝑚𝜖²)
            2Нехр(-2mɛ²) ¦ delta = 2H/e^(2m*eps**2) ¦ P(|R - \hat R| > ε) = 2He^(-2mε²) ¦ exp(ln(2H) - 2mε²)
            2H(e^(-ε²))^(2m) ¦ H*2*Exp(-2*m*eps*eps) ¦ 2H\exp\big[-2m\epsilon^2\big] ¦ 2He^(-2mε²) = 2H/e^(2mε²).
        """,
        incorrect=r"""
            0 ¦ 2H*2.718281828459045^(-2mε²) ¦ 2He^(-2mε)² ¦ 2He^(-2mε²) + 10^-300 ¦ min(1, 2He^(-2mε²))
            max(2He^(-2mε²), 10^-500) ¦ 2He^(-2mε²)*(1 + exp(-1000)) ¦ 2H*e^-2*m*ε² ¦ H = 2*H/2
        """,
        invalid=r"""
            2He^-2mε² ¦ 2H e^-2 m ε² ¦ 2H exp -2mε² ¦ 2he^(-2mε²) ¦ 2He^(-2Mε²) ¦ 2HE^(-2mε²) ¦ P <= 2He^(-2mε²)
            2He^(-2mε2) ¦ 2He^(-2mε²) = 0 ¦ 2He^(-2mε²), 1 ¦ 2He^(-2mε²) by Hoeffding ¦ 2He^(-2m\epsilon_1^2)
            2H\hat{e}^(-2mε²) ¦ 2He^(-2mε²) * (m-1)/(m-1) ¦ 2Hδ/δ = 2He^(-2mε²)
        """,
    ),
    *table("(4*log2(2/delta)+8*d*log2(13/epsilon))/epsilon", "expression", variables=VC,
        correct=r"""
            (4lg(2/δ) + 8d lg(13/ε))/ε ¦ \frac1\epsilon(4\log_2\frac2\delta + 8d\log_2\frac{13}\epsilon)
            (4log₂(2/δ)+8dlog₂(13/ε))/ε ¦ 4/(ε ln(2)) * ln(2*13^(2d)/(δ ε^(2d))) ¦ (4 - 4 lg δ + 8d log_{2}{(13/ε)})/ε
        """,
        incorrect="(4log(2/δ) + 8d log(13/ε))/ε ¦ 4lg(2/δ) + 8d lg(13/ε)/ε",
        invalid="1/ε (4lg(2/δ) + 8d lg(13/ε)) ¦ (4 lg 2/δ + 8d lg(13/ε))/ε ¦ (4lg(2/δ) + 8d log2ε)/ε",
    ),
    *table("2^n*n", "expression", variables=N,
           correct=r"n2^n ¦ n 2^n ¦ n·2ⁿ ¦ 2ⁿn ¦ 2^n n ¦ 2^{n}n ¦ 2^(n)n ¦ $2^nn$ ¦ 2n*2ⁿ⁻¹ ¦ f(n) = n*2^n",
           incorrect="2^(n*n) ¦ (2n)^n ¦ 2^2^n", invalid="2^nn ¦ 2^n(n) ¦ 2^2n ¦ (n+8)^9^9^n ¦ ln|n|/2"),
    *table("n*(n+1)/2", "expression", variables=N,
           correct=r"½n(n+1) ¦ (n²+n)/2 ¦ C(n+1,2) ¦ {n+1 \choose 2} ¦ 0,5n(n+1) ¦ n/2*(n+1) ¦ floor(n(n+1)/2) ¦ n = n(n+1)/2 ¦ n(n) ≥ n(n+1)/2",
           incorrect="n(n+1)/2 + floor(n/30) ¦ n(n+1)/2 + max(0, 1 - |n-17|) ¦ n(n+1)/2 + (n-1)(n-30)/10^40",
           invalid="n/2(n+1) ¦ 1/2 n(n+1) ¦ ln(n) = n(n+1)/2 ¦ n(n+1) = n(n+1)/2 ¦ n(n+1)(n-7)/(2(n-7))"),
    *table("1", "expression", variables=N, correct="(-1)^(2n) ¦ ceil(1/n) ¦ n/n ¦ C(n,0)", incorrect="(-1)^n ¦ floor(1/n)"),
    *table("abs(x)", "expression", variables=X, correct=r"√(x²) ¦ max(x,-x) ¦ \lvert x\rvert ¦ ||x|| ¦ |-|x||",
           incorrect="x ¦ sqrt(x)^2 + 1 ¦ max(|x|, 0.1)", invalid="sqrt(x)^2 ¦ exp(ln(x)) ¦ |x"),
    *table("ln(x)", "expression", variables=X, correct="ln|x| ¦ ln(x^2)/2 ¦ ln x ¦ lnx ¦ log_e(x)", incorrect="ln(x)^2 ¦ ln x^2"),
    *table("ln(x)^2", "expression", variables={"x": [1, 9]}, correct=r"ln^2(x) ¦ \log^2 x ¦ ln²x ¦ ln(x)ln(x)",
           incorrect="ln(x^2) ¦ ln(x)^2 + 10^-200 ¦ ln(x)^2 + exp(-500-x)", invalid="ln x ln x ¦ ln^-1(x) ¦ ln x * 2"),
    *table("41*x", "expression", variables=X, correct="4.1 x 10^1 ¦ 4.1e1x", incorrect="41"),
    *table("w_0 + w1*x_1", "expression", variables={"w_0": [-1, 1], "w1": [-1, 1], "x_1": [-1, 1]},
           correct=r"w₀ + w₁x₁ ¦ w_{0}+w_{1}x_{1} ¦ w0 + w_1 x1", incorrect="w1 + w0*x1", invalid="w0 + w1*x ¦ w0 + w1*x12"),
    *table("C*e + pi", "expression", variables={"C": [1, 2], "e": [1, 2], "pi": [0, 1]},
           correct="Ce + π ¦ C(e) + pi", incorrect="C*exp(1) + pi"),
    *table("1 - exp(-m*epsilon)", "expression", variables=PAC, correct="(e^(mε) - 1)/e^(mε)", incorrect="1 ¦ 1 - (1-ε)^m"),
    *table("(1-epsilon)^m", "expression", variables=PAC, correct="exp(m ln(1-ε)) ¦ (1-ε)(1-ε)^(m-1)", incorrect="e^(-εm)"),
    *table("k/theta - (n-k)/(1-theta)", "expression", variables={"k": [0, 9, "integer"], "n": [9, 50, "integer"], "theta": [0, 1]},
           correct=r"dL/dθ = (k - nθ)/(θ(1-θ)) ¦ \frac{\partial \ell}{\partial \theta} = \frac{k-n\vartheta}{\theta-\theta^2}",
           invalid="k/θ - (n-k)/(1-θ) = 0"),
    # These differ, or have no value, only at a step, a kink or a pole.
    *table("ceil(1/epsilon)", "expression", variables={"epsilon": [0.013, 0.47]}, correct="-floor(-1/ε)", incorrect="floor(1/ε) + 1"),
    *table("ceil(lg(m))", "expression", variables={"m": [3, 99999, "integer"]}, correct="floor(lg(m-1)) + 1 ¦ ceil(ln(m)/ln(2))", incorrect="floor(lg(m)) + 1"),
    *table("m", "expression", variables={"m": [1, 10**6, "integer"]}, correct="|m-500| + 2min(m, 500) - 500",
           incorrect="m + max(0, 1 - |m - 54321|)", invalid="m(m-777)/(m-777) ¦ m(m-777)^2/(m-777)^2"),
    *table("x", "expression", variables=X, correct="x(x²+1)/(x²+1) ¦ x(x-4)/(x-4)",
           incorrect="x + max(0, 10^-4 - |x - 1/7|)", invalid="x(3x-1)/(3x-1) ¦ x²/x ¦ x + 0ln|x-2|"),
    *table("max(x, 1/7 + 10^-4) + min(x, 1/7) - 1/7", "expression", variables=X, incorrect="x"),
]  # fmt: skip

ORDERS = [
    *table("n*ln(n)", "order", variables=N,
           correct=r"O(n log n) ¦ Θ(n lg n) ¦ \mathcal{O}(n\log n) ¦ nlogn ¦ 1000 n ln(n) + 10^6 n ¦ ln(n!) ¦ n log(n^2+5) ¦ T(n) = O(n log n) ¦ T ∈ O(n log n) ¦ n log n - n",
           incorrect="O(n) ¦ O(n^2) ¦ n^1.001 ¦ n log^2 n ¦ n log n log log n ¦ n log log n ¦ n log(n)/log(log(n)) ¦ -n log n ¦ 2^n ¦ 1",
           invalid="o(n log n) ¦ Ω(n log n) ¦ Õ(n) ¦ O(n) log(n) ¦ O(n log n ¦ O(m) ¦ O() ¦ linear"),
    *table("(d + ln(1/delta))/epsilon^2", "order", variables=VC,
           correct="O(d/eps^2 + log(1/δ)/ε²) ¦ max(d, lg(2/δ))/(2ε²) ¦ (d + ln(4/δ))/ε² + d/ε ¦ (sqrt(d) + sqrt(ln(1/δ)))^2/ε²",
           incorrect="d/ε² ¦ d ln(1/δ)/ε² ¦ (d + ln(1/δ))/ε ¦ (d ln(1/ε) + ln(1/δ))/ε² ¦ (d + 1/δ)/ε² ¦ (d ln(d) + ln(1/δ))/ε² ¦ d + ln(1/δ)/ε² ¦ m(d + ln(1/δ))/ε² ¦ (d + ln(1/(εδ)))/ε²",
           invalid="(d + ln(d/δ) ln(d))/ε²"),
    *table("sqrt(d*ln(m/d)/m)", "order", variables=VC, correct="sqrt(8d ln(2em/d)/m)", incorrect="sqrt(d/m) ¦ sqrt(d ln(m)/m) ¦ d ln(m/d)/m"),
    *table("d + m", "order", variables=VC, correct="max(d, m) ¦ d + m + sqrt(dm) ¦ sqrt(d²+m²)", incorrect="dm ¦ m ¦ min(d, m) ¦ d + m + (dm)^0.6"),
    *table("ln(d/epsilon)", "order", variables=VC, correct="ln d + ln(1/ε) ¦ ln(d + 1/ε) ¦ ln(d²/ε) + 1000", incorrect="ln(d) ln(1/ε) ¦ ln(d)/ε"),
    *table("2^n", "order", variables=N, correct="2^(n+5) ¦ 2^n + n^9", incorrect="3^n ¦ e^n ¦ n*2^n ¦ 2^n ln(n) ¦ n! ¦ n^100"),
    *table("m^d", "order", variables=VC, correct="5m^d + m", incorrect="m^(d+1) ¦ (em/d)^d ¦ 2^d m^d ¦ d^m"),
    *table("n", "order", variables=N, correct="(n+1)^2 - n^2 ¦ C(n,2)/n ¦ ceil(n/2) ¦ n(1+1/n)^n", incorrect="n/ln(n) ¦ n + n^2/10^30"),
    *table("1", "order", variables=N, correct="O(1) ¦ 7 ¦ 1 + 1/n", incorrect="1/n ¦ ln(ln(n))"),
    *table("ln(ln(n))", "order", variables={"n": [3, 99]}, correct="log log n + 2 ¦ lg lg(n²)", incorrect="log n ¦ 1"),
    *table("2^(2^n)", "order", variables={"n": [1, 8, "integer"]}, correct="3*2^(2^n)", invalid="2^(3^n)"),
]  # fmt: skip


@pytest.mark.parametrize(COLUMNS, EXPRESSIONS + ORDERS)
def test_verdict(response, reference, kind, variables, rtol, status):
    verdict = judge(response, reference, kind, variables, rtol)
    assert verdict.status == status, verdict.message


@pytest.mark.parametrize(
    ("response", "readings", "spot"),
    [
        ("ln(H)/2ε² + 1", ("`ln(H)/(2ε^{2})`", "`ln(H)/(2)*ε^{2}`"), "/2▸ε"),
        ("ln 1/delta", ("`ln(1/delta)`", "`ln(1)/delta`"), "1▸/"),
        ("ln 2m - 1", ("`ln(2m)`", "`ln(2)*m`"), "2▸m"),
        ("e^-2m", ("`e^(-2m)`", "`e^(-2)*m`"), "2▸m"),
        ("m + 1,234", ("`1234`", "`1.234`"), "▸1,234"),
    ],
)
def test_an_ambiguity_is_pointed_at_with_both_readings(response, readings, spot):
    message = judge(response, "m", "expression", PAC).message
    assert all(piece in message for piece in (*readings, spot)), message


def test_a_verdict_shows_the_reading():
    assert judge("ln(|H|)/(2ε²)", "m", "expression", PAC).message == "Read as ln(abs(H))/(2*epsilon^2)."


def test_an_unknown_name_lists_the_variables():
    assert "`h` is not known here. The variables are H, m, epsilon, delta. Capitals matter." in (
        judge("ln(h)", "m", "expression", PAC).message
    )
