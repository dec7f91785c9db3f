"""Figures that between them use every type of layer."""

import math

POINTS = [
    [-3, 2],
    [-2, 3],
    [-1, 1],
    [-2, -1],
    [1, -2],
    [2, 0],
    [3, -1],
    [3, 2],
    [0, 3],
    [1, -1],
    [-4, -4],
    [4, 4],
]
SIGNS = [1, 1, 1, 1, -1, -1, -1, -1, 1, -1, 0, 0]


def layer(kind, at, **settings):
    return {"type": kind, "at": at, **settings}


def figure(x, y, *layers, **settings):
    return {"alt": "A figure.", "x": x, **({"y": y} if y else {}), "layers": list(layers), **settings}


GALLERY = {
    "margin": figure(
        [-4, 4],
        [-4, 4],
        layer("line", [-1, 1, 0], shade=True, style="bold", name="h"),
        layer("line", [-1, 1, 2], style="dashed", name="margin"),
        layer("line", [-1, 1, -2], style="dashed", name="margin"),
        layer("points", POINTS, labels=SIGNS, names=list("ABCDEFGHIJKL")),
        layer("rings", [[-1, 1], [1, -1], [2, 0]], name="support vector"),
        layer("arrow", [[1.5, 1.5], [0.8, 2.2]], name="w"),
        xlabel="x₁",
        ylabel="x₂",
    ),
    "regions": figure(
        [0, 14],
        [0, 9],
        layer("box", [2, 5, 2, 5], shade=True, name="S"),
        layer("box", [1, 7, None, 7], style="dashed", shade=True, name="G"),
        layer("disc", [12, 6, 2.5], shade=True, name="disc"),
        layer("polygon", [[8, 1], [12, 1], [9, 4]], style="dotted", name="the convex hull"),
        layer("segment", [[5, 5], [9.7, 7]], name="d"),
        layer("points", [[2, 2], [5, 3], [3, 5], [8, 8]], labels=[1, 1, 1, -1]),
        layer("text", [3, 8], name="outside"),
    ),
    "curves": figure(
        [0, 10],
        [0, 1],
        layer("curve", [[d, 0.9 * 0.7**d] for d in range(1, 10)], name="training error", marks=True),
        layer(
            "curve", [[d, 0.9 * 0.7**d + d * d / 110] for d in range(1, 11)], name="test error", marks=True
        ),
        layer("curve", [[d, d * d / 70] for d in range(11)], name="variance"),
        layer("hline", 0.1, style="dotted", name="noise"),
        layer("vline", 4, style="dashed", name="best"),
        xlabel="degree",
        ylabel="mean squared error",
    ),
    "likelihood": figure(
        [0, 1],
        [0, 0.04],
        layer("curve", [[t / 100, (t / 100) ** 3 * (1 - t / 100) ** 2] for t in range(101)], shade=True),
        layer("points", [[0.6, 0.03456]], names=["maximum"]),
        xlabel="θ",
        ylabel="L(θ)",
        grid=True,
    ),
    "bars": figure(
        [-0.6, 5.6],
        [0, 0.45],
        layer("bars", [[k, math.comb(5, k) / 32] for k in range(6)], name="fair"),
        layer("bars", [[k, math.comb(5, k) * 0.7**k * 0.3 ** (5 - k)] for k in range(6)], name="biased"),
        xlabel="heads",
        size="small",
    ),
    "huge": figure([0, 5e7], [-1e-6, 3e-6], layer("curve", [[0, 3e-6], [2e7, 0], [5e7, 1e-6]]), size="small"),
    "line": figure(
        [0, 20],
        None,
        layer("points", [2, 5, 6, 11, 17], labels=[-1, 1, 1, 1, -1], names=list("ABCDE")),
        layer("interval", [5, 11], name="S", shade=True),
        layer("interval", [2.5, 16.5], name="G", style="dashed"),
        layer("interval", [18, None], name="ray"),
        layer("rings", [11]),
        xlabel="x",
    ),
    "threshold": figure(
        [-1, 1],
        None,
        layer("points", [-0.6, -0.55, -0.5, 0.7], names=["x₁₀", "x₁₁", "x₁₂", "x₁₃"]),
        layer("vline", 0.25, name="θ", shade=True, style="dashed"),
        layer("text", -0.1, name="gap"),
        layer("arrow", [0.9, 0.4]),
        xlabel="feature value",
    ),
    "empty": figure([-5, 5], [-5, 5], size="small", grid=True),
}
