"""How many classes have how many verbs and frames: Figure 1 of Falk and Gardent, as SVG."""

import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import cycle, pairwise
from xml.etree.ElementTree import Element

import polars as pl

from lexgraph.analyses.classes.markup import BLUE, GREY, add, picture, serialised

# Where each bar starts.
_BINS = {"verbs": (0, 2, 5, 10, 20, 40, 80, 160, 320), "frames": (0, 2, 3, 4, 5, 6, 7, 10, 15)}
# They differ in lightness too, and stand in the same order in the legend and in each group.
_COLOURS = (BLUE, "#f0a830", "#30343a")
_LEFT, _TOP, _WIDTH, _HEIGHT, _GAP = 52, 56, 432, 220, 64


def distribution_svg(series: Mapping[str, pl.DataFrame]) -> str:
    """Bar charts of named tables of classes, each with the lists `verbs` and `frames`."""
    title = "Classes by their numbers of verbs and of frames"
    svg = picture(_LEFT + 2 * _WIDTH + _GAP + 12, _TOP + _HEIGHT + 48, title)
    for place, ((name, classes), colour) in enumerate(zip(series.items(), cycle(_COLOURS))):
        left = _LEFT + 280 * place
        add(svg, "rect", x=left, y=10, width=14, height=14, fill=colour)
        add(svg, "text", f"{name} ({classes.height:,} classes)", x=left + 20, y=22)
    for place, (measure, bins) in enumerate(_BINS.items()):
        counts = {
            name: Counter(bisect_right(bins, size) - 1 for size in classes[measure].list.len())
            for name, classes in series.items()
        }
        panel = add(svg, "g", transform=f"translate({_LEFT + place * (_WIDTH + _GAP)} {_TOP})")
        _panel(panel, measure, bins, counts)
    return serialised(svg)


def _panel(
    panel: Element, measure: str, bins: Sequence[int], counts: Mapping[str, Counter[int]]
) -> None:
    tallest = max([5, *(count for bars in counts.values() for count in bars.values())])
    magnitude = 10 ** math.floor(math.log10(tallest / 5))
    step = next(size * magnitude for size in (1, 2, 5, 10) if 5 * size * magnitude >= tallest)
    ticks = range(0, tallest + step, step)
    scale = _HEIGHT / ticks[-1]
    for tick in ticks:
        level = round(_HEIGHT - tick * scale)
        add(panel, "line", x1=0, x2=_WIDTH, y1=level, y2=level, stroke="#d8dbe0")
        add(panel, "text", f"{tick:,}", x=-6, y=level + 4, text_anchor="end", fill=GREY)
    add(panel, "text", "classes", x=-40, y=-12, fill=GREY)
    add(
        panel, "text", f"{measure} in the class", x=_WIDTH / 2, y=_HEIGHT + 38, text_anchor="middle"
    )
    labels = [f"{low}–{high - 1}" if high > low + 1 else f"{low}" for low, high in pairwise(bins)]
    group = _WIDTH // len(bins)
    bar = (group - 10) // len(counts)
    for place, label in enumerate(["≤ 1", *labels[1:], f"{bins[-1]}+"]):
        left = place * group
        middle = left + group / 2
        add(panel, "text", label, x=middle, y=_HEIGHT + 16, text_anchor="middle", font_size=11)
        for rank, ((name, bars), colour) in enumerate(zip(counts.items(), cycle(_COLOURS))):
            height = round(bars[place] * scale, 1)
            corner = {"x": left + 5 + rank * bar, "y": round(_HEIGHT - height, 1)}
            shape = add(panel, "rect", **corner, width=bar - 1, height=height, fill=colour)
            add(shape, "title", f"{name}, {label} {measure}: {bars[place]:,}")
