"""XML and SVG built as trees, so that text stays text."""

import re
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

BLUE, RED, GREY = "#1558b0", "#b3261e", "#5a6068"
XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def add(parent: Element, tag: str, text: str | None = None, /, **attributes: object) -> Element:
    """A new child. An underscore in an attribute's name stands for a hyphen."""
    values = {name.replace("_", "-"): str(value) for name, value in attributes.items()}
    child = ElementTree.SubElement(parent, tag, values)
    child.text = text
    return child


def picture(width: int, height: int, title: str) -> Element:
    """An SVG on a white ground, which reads the same on a dark page."""
    size = {"width": str(width), "height": str(height), "viewBox": f"0 0 {width} {height}"}
    font = {"font-family": "Helvetica, Arial, sans-serif", "font-size": "12"}
    svg = Element("svg", {"xmlns": "http://www.w3.org/2000/svg", **size, **font})
    add(svg, "title", title)
    add(svg, "rect", width=width, height=height, fill="white")
    return svg


def serialised(root: Element) -> str:
    ElementTree.indent(root)
    return well_formed(ElementTree.tostring(root, encoding="unicode")) + "\n"


def well_formed(xml: str) -> str:
    """The text with a replacement character for each that XML cannot hold."""
    return _NOT_XML.sub("\ufffd", xml)
