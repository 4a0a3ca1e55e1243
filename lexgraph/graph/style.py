"""A style sheet for Neo4j Browser: a caption and a colour for each label."""

import colorsys

from lexgraph.graph.schema import Model

# The labels that lexicographers meet most get the clearest colours and the most room.
_PROMINENT = {
    "Verb": ("#F2B134", 65),
    "Entry": ("#F6E7C1", 50),
    "VerbClass": ("#8FB8DE", 80),
    "LadlTable": ("#E98A7B", 65),
    "Frame": ("#9BCB9B", 80),
    "Complement": ("#D5E8C8", 65),
}
_GOLDEN_ANGLE = 0.381966


def grass(model: Model) -> str:
    rules = [
        _rule("node", {"diameter": "50px", "color": "#CCCCCC", "font-size": "10px"}),
        _rule(
            "relationship",
            {"color": "#A5ABB6", "shaft-width": "1px", "font-size": "8px", "caption": "'<type>'"},
        ),
    ]
    for position, node in enumerate(model.nodes):
        colour, diameter = _PROMINENT.get(node.label, (_pastel(position * _GOLDEN_ANGLE), 50))
        look = {
            "color": colour,
            "border-color": "#5B5B5B",
            "border-width": "1px",
            "text-color-internal": "#1D1D1D",
            "diameter": f"{diameter}px",
            "caption": "'{name}'",
        }
        # Browser gives the label Lexgraph a look of its own; a rule with both labels beats it.
        rules += [_rule(f"node.{node.label}{own}", look) for own in ("", ".Lexgraph")]
    return "\n".join(rules)


def _pastel(hue: float) -> str:
    return "#" + "".join(f"{round(c * 255):02X}" for c in colorsys.hls_to_rgb(hue % 1, 0.8, 0.5))


def _rule(selector: str, properties: dict[str, str]) -> str:
    lines = "".join(f"  {name}: {value};\n" for name, value in properties.items())
    return f"{selector} {{\n{lines}}}\n"
