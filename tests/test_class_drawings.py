"""The diagram of a hierarchy and the plot of class sizes."""

from itertools import combinations
from xml.etree import ElementTree

import polars as pl
from hypothesis import given
from hypothesis import strategies as st

from lexgraph.analyses.classes.diagram import hierarchy_svg
from lexgraph.analyses.classes.plot import distribution_svg


@st.composite
def hierarchies(draw):
    return [
        {
            "id": str(number),
            "name": draw(st.none() | st.text()),
            "tables": draw(st.lists(st.sampled_from(["4", "32C"]), unique=True)),
            "frames": draw(st.lists(st.text(min_size=1), max_size=6)),
            "features": [],
            "verbs": draw(st.lists(st.text(), max_size=2)),
            "size": 100 - number,
            "parents": [str(above) for above in range(number) if draw(st.booleans())],
        }
        for number in range(draw(st.integers(0, 7)))
    ]


@given(hierarchies())
def test_classes_stand_apart_and_right_of_their_parents(rows):
    svg = ElementTree.fromstring(hierarchy_svg(rows, "<&>", link=lambda key: key))
    boxes = {
        link.get("href"): [
            float(link.find("{*}rect").get(k)) for k in ("x", "y", "width", "height")
        ]
        for link in svg.iterfind("{*}a")
    }
    assert list(boxes) == [row["id"] for row in rows]
    for (x, y, _, height), (other_x, other_y, _, other_height) in combinations(boxes.values(), 2):
        assert x != other_x or y + height < other_y or other_y + other_height < y
    for row in rows:
        x, y, width, height = boxes[row["id"]]
        assert x + width < int(svg.get("width")) and 0 < y < int(svg.get("height")) - height
        assert all(boxes[parent][0] + width < x for parent in row["parents"])
    assert len(svg.findall(".//{*}path")) == sum(len(row["parents"]) for row in rows)


def test_the_plot_counts_classes_by_size():
    classes = pl.DataFrame({"verbs": [["v"] * n for n in (1, 5, 9, 400)], "frames": [["f"]] * 4})
    svg = ElementTree.fromstring(distribution_svg({"ours": classes, "none": classes.clear()}))
    bars = [bar[0].text for bar in svg.iterfind("{*}g/{*}rect") if float(bar.get("height"))]
    assert bars == [
        "ours, ≤ 1 verbs: 1",
        "ours, 5–9 verbs: 2",
        "ours, 320+ verbs: 1",
        "ours, ≤ 1 frames: 4",
    ]
