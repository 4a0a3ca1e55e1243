"""The manual: its commands and examples run, its links lead somewhere, its reference is fresh."""

import os
import re
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from lexgraph import Lexicon
from lexgraph.formats import records

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def blocks(page, languages):
    pattern = rf"^```({languages})\n(.*?)^```"
    return re.findall(pattern, page.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE)


def test_the_reference_is_what_the_code_says():
    for file, text in runpy.run_path(str(ROOT / "docs" / "generate.py"))["pages"]().items():
        assert file.read_text(encoding="utf-8") == text, "Run python docs/generate.py"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8")):
        assert (page.parent / target).exists(), target


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "console|python")], ids=lambda page: page.name
)
def test_the_commands_and_the_python_of_a_page_run(page, real_file, shared):
    """They run in order, in a folder with the real resources and the lexicon built from them."""
    shutil.copy(real_file, "lexicon.lexgraph")
    Path("data").symlink_to(shared / "data")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    names = {}
    for language, text in blocks(page, "console|python"):
        if language == "python":
            exec(text, names)
            continue
        for command in re.findall(r"^\$ ((?:.*\\\n)*.*)", text, re.MULTILINE):
            done = subprocess.run(
                command, shell=True, env=os.environ | {"PATH": path}, capture_output=True, text=True
            )
            assert done.returncode == 0, f"{command}\n{done.stderr}"


@pytest.mark.parametrize("cypher", [text for _, text in blocks(ROOT / "docs/cypher.md", "cypher")])
def test_a_worked_question_has_one_answer_on_both_engines(cypher, real, real_file):
    expected = records(Lexicon(real_file).cypher(cypher))
    assert expected and records(real.cypher(cypher)) == expected
