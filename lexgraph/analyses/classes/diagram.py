"""A hierarchy of classes as a layered SVG diagram, after Figure 2 of Falk and Gardent."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from textwrap import shorten
from typing import Any
from xml.etree.ElementTree import Element

from scipy.optimize import isotonic_regression

from lexgraph.analyses.classes.markup import BLUE, GREY, RED, add, picture, serialised

Row = Mapping[str, Any]
LINKING_FRAMES = 3

_WIDTH, _LINE, _PADDING = 262, 15, 7
_COLUMN_GAP, _ROW_GAP, _MARGIN, _LEGEND = 64, 10, 12, 62
_CHARACTERS, _MOST_LINES, _SWEEPS = 40, 6, 8
_STYLES: dict[str, tuple[str, str, dict[str, Any]]] = {
    "polysemous": ("◆ ", "in several tables: polysemous", {"stroke": BLUE, "stroke_width": 2}),
    "linking": (
        "▲ ",
        f"one table, {LINKING_FRAMES}+ frames: to link",
        {"stroke": RED, "stroke_width": 2, "stroke_dasharray": "6 3"},
    ),
    "plain": ("", "other classes", {"stroke": GREY}),
}


@dataclass
class _Box:
    row: Row
    parents: list[str]
    lines: list[str]
    layer: int
    top: float = 0

    @property
    def height(self) -> int:
        return _LINE * (len(self.lines) + 2) + 2 * _PADDING

    @property
    def left(self) -> int:
        return _MARGIN + self.layer * (_WIDTH + _COLUMN_GAP)

    @property
    def middle(self) -> float:
        return self.top + self.height / 2


def kind(row: Row) -> str:
    """What makes a class worth a look: `polysemous`, `linking` or nothing (`plain`)."""
    if len(row["tables"]) > 1:
        return "polysemous"
    return "linking" if row["tables"] and len(row["frames"]) >= LINKING_FRAMES else "plain"


def hierarchy_svg(rows: Sequence[Row], title: str, link: Callable[[str], str] | None = None) -> str:
    """Draws the rows of the `subtree` query, general classes on the left.

    `link` gives the address that a class opens, from its id.
    """
    boxes = _boxes(rows)
    _arrange(boxes)
    width = max([3 * _WIDTH, *(box.left + _WIDTH for box in boxes.values())]) + _MARGIN
    height = max([_LEGEND, *(box.top + box.height for box in boxes.values())]) + _MARGIN
    svg = picture(width, round(height), title)
    for place, (sign, meaning, outline) in enumerate(_STYLES.values()):
        left = _MARGIN + place * _WIDTH
        add(svg, "rect", x=left, y=10, width=26, height=16, rx=3, fill="white", **outline)
        add(svg, "text", sign + meaning, x=left + 34, y=22)
    advice = "Lines lead from a class to its subclasses on the right. + marks what no parent has."
    add(svg, "text", advice, x=_MARGIN, y=46, fill=GREY)
    edges = add(svg, "g", fill="none", stroke=GREY, stroke_opacity=0.55)
    for box in boxes.values():
        for parent in (boxes[key] for key in box.parents):
            start, bend = parent.left + _WIDTH, box.left - _COLUMN_GAP / 2
            curve = (
                f"C{bend} {parent.middle:.0f} {bend} {box.middle:.0f} {box.left} {box.middle:.0f}"
            )
            add(edges, "path", d=f"M{start} {parent.middle:.0f}H{box.left - _COLUMN_GAP}{curve}")
    for key, box in boxes.items():
        _draw(add(svg, "a", href=link(key)) if link else add(svg, "g"), box)
    return serialised(svg)


def _boxes(rows: Sequence[Row]) -> dict[str, _Box]:
    """Each class one layer past its deepest parent, showing first what none of its parents has."""
    boxes: dict[str, _Box] = {}
    for row in sorted(rows, key=lambda row: -row["size"]):
        parents = [key for key in row["parents"] if key in boxes]
        inherited = {name for key in parents for name in _properties(boxes[key].row)}
        lines = [f"+ {name}" for name in _properties(row) if name not in inherited]
        lines += [name for name in _properties(row) if name in inherited]
        if len(lines) > _MOST_LINES:
            lines[_MOST_LINES - 1 :] = [f"and {len(lines) - _MOST_LINES + 1} more"]
        layer = max((boxes[key].layer + 1 for key in parents), default=0)
        boxes[row["id"]] = _Box(row, parents, lines, layer)
    return boxes


def _properties(row: Row) -> list[str]:
    return [*row["frames"], *row["features"]]


def _arrange(boxes: dict[str, _Box]) -> None:
    """Sweeps to and fro, moving each box towards the mean height of its neighbours."""
    layers: dict[int, list[str]] = defaultdict(list)
    neighbours: dict[str, list[_Box]] = defaultdict(list)
    for key, box in boxes.items():
        layers[box.layer].append(key)
        for parent in box.parents:
            neighbours[key].append(boxes[parent])
            neighbours[parent].append(box)
    for keys in layers.values():
        _stack([(0, boxes[key]) for key in keys])
    for sweep in range(_SWEEPS):
        for layer in sorted(layers, reverse=sweep % 2 == 1):
            wishes = [
                (fmean(other.middle for other in neighbours[key] or [boxes[key]]), boxes[key])
                for key in layers[layer]
            ]
            _stack(sorted(wishes, key=lambda wish: wish[0]))
    # Readers start at the top left, so each class ends up level with its first subclass.
    for layer in sorted(layers, reverse=True):
        wishes = []
        for key in layers[layer]:
            below = [other.middle for other in neighbours[key] if other.layer > layer]
            wishes.append((min(below, default=boxes[key].middle), boxes[key]))
        _stack(sorted(wishes, key=lambda wish: wish[0]))
    highest = min((box.top for box in boxes.values()), default=0)
    for box in boxes.values():
        box.top = round(box.top + _LEGEND - highest)


def _stack(wishes: Sequence[tuple[float, _Box]]) -> None:
    """Sets boxes in order, as near to the wished heights as they go without overlapping."""
    offset = 0
    for _, box in wishes:
        box.top = offset
        offset += box.height + _ROW_GAP
    # Packed tight, the boxes stay apart as long as none moves down less than the one above it.
    shifts = isotonic_regression([wish - box.middle for wish, box in wishes]).x
    for (_, box), shift in zip(wishes, shifts.tolist(), strict=True):
        box.top += shift


def _draw(group: Element, box: _Box) -> None:
    row = box.row
    sign, _, outline = _STYLES[kind(row)]
    group.set("class", kind(row))
    tables = " + ".join(row["tables"])
    add(
        group, "title", "\n".join(filter(None, [row["id"], row["name"], tables, *_properties(row)]))
    )
    shape = {"x": box.left, "y": box.top, "width": _WIDTH, "height": box.height, "rx": 5}
    add(group, "rect", **shape, fill="white", **outline)
    left, base = box.left + _PADDING, box.top + _PADDING + _LINE - 4
    heading = row["name"] or tables or row["id"]
    colour = outline["stroke"] if sign else "black"
    add(group, "text", _cut(sign + heading, 26), x=left, y=base, font_weight="bold", fill=colour)
    right = box.left + _WIDTH - _PADDING
    add(group, "text", f"{row['size']} verbs", x=right, y=base, text_anchor="end", fill=GREY)
    for line in box.lines:
        base += _LINE
        ink = "black" if line.startswith("+") else GREY
        add(group, "text", _cut(line, _CHARACTERS), x=left, y=base, font_size=11, fill=ink)
    verbs = shorten(", ".join(row["verbs"][:_CHARACTERS]), _CHARACTERS, placeholder=" …")
    add(group, "text", verbs, x=left, y=base + _LINE, font_size=11, font_style="italic")


def _cut(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[: length - 1]}…"
