import json
import math
import random
import re
from itertools import combinations
from xml.etree import ElementTree

import pytest

from ltgrade.render.figures import figure_svg, screen_svg
from ltgrade.render.figures.geometry import Box, clip_polygon, clip_segment
from ltgrade.support.resources import data_folder
from tests.render.gallery import GALLERY, figure, layer


def drawn(description):
    return ElementTree.fromstring(figure_svg(description))


def elements(svg, tag):
    return [element for element in svg if element.tag.endswith("}" + tag)]


def vertices(path):
    numbers = [float(number) for number in re.findall(r"-?[\d.]+", path.get("d"))]
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def value_at(svg, pixel):
    axes = [[float(number) for number in svg.get(name).split()] for name in ("data-x", "data-y")]
    return tuple(
        low + (at - start) / (end - start) * (high - low)
        for at, (low, high, start, end, _) in zip(pixel, axes, strict=True)
    )


def area(polygon):
    pairs = zip(polygon, [*polygon[1:], *polygon[:1]], strict=True)
    return abs(sum(a[0] * b[1] - a[1] * b[0] for a, b in pairs)) / 2


def words(svg):
    return [text.text for text in elements(svg, "text")]


@pytest.mark.parametrize("name", GALLERY)
def test_a_figure_is_flat_plain_and_inside_its_box(name):
    svg = drawn(GALLERY[name])
    width, height = float(svg.get("width")), float(svg.get("height"))
    assert (svg.get("role"), svg.get("aria-label")) == ("img", "A figure.")
    assert len(svg) == sum(len(elements(svg, tag)) for tag in ("path", "circle", "text"))
    assert not any({"style", "id", "class", "transform"} & set(part.attrib) for part in svg.iter())
    places = [vertex for path in elements(svg, "path") for vertex in vertices(path)]
    places += [(float(text.get("x")), float(text.get("y"))) for text in elements(svg, "text")]
    assert all(0 <= x <= width and 0 <= y <= height for x, y in places)


def test_a_point_lies_where_the_tick_labels_say():
    svg = drawn(figure([0, 8], [10, 15], layer("points", [[3, 12]])))
    (dot,) = elements(svg, "circle")
    ticks = {text.text: text for text in elements(svg, "text")}
    assert float(ticks["3"].get("x")) == float(dot.get("cx"))
    assert float(ticks["12"].get("y")) == pytest.approx(float(dot.get("cy")), abs=4)
    assert float(ticks["13"].get("y")) < float(ticks["12"].get("y"))


def test_a_line_and_its_positive_side_are_where_the_equation_puts_them():
    chance = random.Random(1)
    for _ in range(60):
        w1, w2, b = chance.choice([-3, -1, 0, 2]), chance.choice([-2, 1, 5]), chance.randint(-1, 1)
        w1, w2 = chance.sample([w1, w2], 2)
        svg = drawn(
            figure([-4, 6], [-3, 90 if b else 5], layer("line", [w1, w2, b], shade=True, style="bold"))
        )
        (line,) = (path for path in elements(svg, "path") if path.get("stroke-width") == "2.8")
        (side,) = (path for path in elements(svg, "path") if path.get("fill-opacity"))
        on, beside = (
            [w1 * x + w2 * y + b for x, y in (value_at(svg, vertex) for vertex in vertices(path))]
            for path in (line, side)
        )
        assert on == pytest.approx([0, 0], abs=0.15)
        assert min(beside) > -0.15 and max(beside) > 1


def test_a_disc_is_round_and_cut_at_the_frame():
    svg = drawn(figure([0, 12], [0, 5], layer("disc", [4, 0, 3], shade=True)))
    (half,) = (vertices(path) for path in elements(svg, "path") if path.get("fill-opacity"))
    xs, ys = zip(*half, strict=True)
    assert max(xs) - min(xs) == pytest.approx(2 * (max(ys) - min(ys)), abs=0.3)
    assert area([value_at(svg, vertex) for vertex in half]) == pytest.approx(math.pi * 9 / 2, rel=0.01)


def test_clipping_agrees_with_sampling():
    chance, box = random.Random(2), Box(0, 0, 4, 3)
    for _ in range(100):
        (x0, y0), (x1, y1) = ends = [(chance.uniform(-3, 7), chance.uniform(-3, 6)) for _ in range(2)]
        inside = sum(box.holds((x0 + (x1 - x0) * t / 400, y0 + (y1 - y0) * t / 400)) for t in range(400))
        piece = clip_segment(*ends, box)
        assert (math.dist(*piece) if piece else 0) / math.dist(*ends) == pytest.approx(
            inside / 400, abs=0.006
        )
        width, height = min(max(x0, x1), 4) - max(min(x0, x1), 0), min(max(y0, y1), 3) - max(min(y0, y1), 0)
        overlap = area(clip_polygon(Box(x0, y0, x1, y1).corners(), box))
        assert overlap == pytest.approx(max(width, 0) * max(height, 0), abs=1e-9)


def test_signs_differ_in_shape_and_have_a_key():
    positive, negative = (
        drawn(figure([0, 2], [0, 2], layer("points", [[1, 1]], labels=[sign]))) for sign in (1, -1)
    )
    assert len(elements(positive, "circle")) == 2 and "positive" in words(positive)
    assert not elements(negative, "circle") and "negative" in words(negative)


def test_names_cover_neither_each_other_nor_any_point():
    chance = random.Random(3)
    lattice = [[x, y] for x in range(-4, 5) for y in range(-4, 5)]
    for _ in range(40):
        names = list("ABCDEFGHIJKL")
        points = layer("points", chance.sample(lattice, 12), labels=[1, -1] * 6, names=names)
        svg = drawn(figure([-5, 5], [-5, 5], points, layer("line", [1, chance.randint(-3, 3), 0.5])))
        places = json.loads(svg.get("data-names"))
        labels = {t.text: (float(t.get("x")), float(t.get("y")) - 4.5) for t in svg if t.text in names}
        assert all(math.dist(a, b) > 11 for a, b in combinations(labels.values(), 2))
        for name, label in labels.items():
            assert min(math.dist(label, place) for place in places.values()) > 11
            assert math.dist(label, places[name]) < 24


@pytest.mark.parametrize(
    ("x", "labels"),
    [
        ([0, 1], ["0", "0.2", "0.4", "0.6", "0.8", "1.0"]),
        ([-0.3, 0.31], ["−0.3", "−0.2", "−0.1", "0", "0.1", "0.2", "0.3"]),
        ([0, 3e9], ["0", "5×10⁸", "1×10⁹", "1.5×10⁹", "2×10⁹", "2.5×10⁹", "3×10⁹"]),
    ],
)
def test_ticks_are_round_numbers(x, labels):
    svg = drawn(figure(x, [0, 1], layer("curve", [[0.5, 0.5]]), size="large" if x[1] > 1 else "medium"))
    assert [text.text for text in elements(svg, "text") if text.get("text-anchor") == "middle"] == labels


def test_a_point_outside_the_range_widens_it():
    svg = drawn(figure([0, 5], None, layer("points", [9])))
    assert "9" in words(svg) and float(elements(svg, "circle")[0].get("cx")) < float(svg.get("width"))


def test_text_stays_text():
    hostile = '</svg><script>"&\x07'
    svg = drawn(
        figure([0, 2], [0, 2], layer("points", [[1, 1]], names=[hostile]), alt=hostile, xlabel=hostile)
    )
    assert svg.get("aria-label") == hostile[:-1] + " " and words(svg).count(hostile[:-1] + " ") == 2


@pytest.mark.parametrize(
    "odd",
    [
        layer("line", [0, 0, 1], shade=True, name="nowhere"),
        layer("line", [1, 1, 1e12], shade=True, name="far"),
        layer("box", [1, 1, 1, 1], name="a point", shade=True),
        layer("disc", [0, 0, 0], name="a point"),
        layer("disc", [0, 0, 1e9], name="everything", shade=True),
        layer("arrow", [[1, 1], [1, 1]], name="zero"),
        layer("curve", [[0, 1], [1, math.inf], [2, 1e200], [3, 0]], shade=True, marks=True),
        *(
            layer(kind, [], name="none", shade=True)
            for kind in ("points", "polygon", "curve", "bars", "rings")
        ),
    ],
)
def test_degenerate_shapes_draw_without_bad_numbers(odd):
    assert not re.search(
        r"nan|inf|\d{5}", " ".join(p.get("d", "") for p in drawn(figure([0, 4], [0, 4], odd)))
    )


@pytest.mark.parametrize(
    ("bad", "message"),
    [
        (figure([1, 1], None), "from low to high"),
        (figure([0, 1], None, layer("disc", [0, 0, 1])), "number line cannot hold"),
        (figure([0, 1], [0, 1], layer("blob", [])), "not a type of layer"),
        (figure([0, 1], None, layer("points", [0, 1], labels=[1])), "as many"),
    ],
)
def test_impossible_figures_are_refused(bad, message):
    with pytest.raises(ValueError, match=message):
        figure_svg(bad)


@pytest.mark.parametrize("name", GALLERY)
def test_on_a_screen_a_figure_has_only_the_pages_colours(name):
    styles = (data_folder("templates") / "page" / "base.css").read_text(encoding="utf-8")
    paints = set(re.findall(r' (?:fill|stroke)="([^"]*)"', screen_svg(GALLERY[name]))) - {"none"}
    assert {styles.count(f"{paint[4:-1]}:") for paint in paints} == {2}  # a light value and a dark one


@pytest.mark.parametrize(("xs", "scrolls"), [([0, 20, 40], False), ([0, 1, 40], True)])
def test_a_number_line_is_shortened_for_a_phone_unless_its_points_would_collide(xs, scrolls):
    svg = ElementTree.fromstring(screen_svg(figure([0, 40], None, layer("points", xs), size="large")))
    first, second, _ = (float(dot.get("cx")) for dot in elements(svg, "circle"))
    assert second - first >= 12
    assert (svg.get("class") == "scrolls") == (float(svg.get("viewBox").split()[2]) > 358) == scrolls
