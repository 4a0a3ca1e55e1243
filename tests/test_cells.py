"""The kernel that splits and codes cells, against plain Python."""

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from lexgraph_loaders.cells import Cells

# Lengths around the eight bytes that are read at once, and bytes next to the separators.
PIECES = [b"\t", b"\t", b"\n", b"a", b"b", b"\0", b"\x08", b"\x0b", b"\xff", "ä".encode(), b"a" * 7]


@given(st.lists(st.sampled_from(PIECES), max_size=60).map(b"".join), st.integers(0, 3))
def test_a_column_holds_what_splitting_each_line_gives(data, place):
    lines = data.removesuffix(b"\n").split(b"\n")
    expected = [[*line.split(b"\t"), *[b""] * place][place] for line in lines]
    cells = Cells(data)
    rows = np.arange(cells.line_count)
    column = cells.columns({"any": place}, rows)["any"]
    assert column.at(rows).to_list() == [cell.decode(errors="replace") for cell in expected]
    assert len(column.values) == len({b"", *expected})
    assert cells.lossy == any(b"\xff" in cell for cell in expected)


def test_many_values_that_differ_in_one_byte_stay_apart():
    values = [f"{'x' * (n % 19)}{n}{'y' * (n % 11)}" for n in range(50_000)] * 2
    rows = np.arange(len(values))
    column = Cells("\n".join(values).encode()).columns({"any": 0}, rows)["any"]
    assert column.at(rows).to_list() == values
    assert len(column.values) == 50_001
