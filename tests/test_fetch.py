"""Downloads, from a server on this machine."""

import csv
import hashlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import quote

import pooch
import pytest
from conftest import SAMPLE

from lexgraph.sources import downloads

CORPUS = (SAMPLE / "finnish" / "fi_sample.conllu").read_bytes()
FETCHED = Path("files/finnish/fi_sample.conllu")


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests += 1
        self.send_response(200)
        self.send_header("Content-Length", str(len(CORPUS)))
        self.end_headers()
        self.wfile.write(self.server.body)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def site(tmp_path, monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.body, server.requests = CORPUS, 0
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        catalogue = tmp_path / "downloads.toml"
        catalogue.write_text(f"""
            [sample]
            credit = "A model-written sample"
            licence = "MIT"
            home = "its home page"
            folder = "finnish"
            address = "http://127.0.0.1:{server.server_port}/"
            files."fi_sample.conllu" = "{hashlib.sha256(CORPUS).hexdigest()}"
        """)
        monkeypatch.setattr(downloads, "CATALOGUE", catalogue)
        monkeypatch.setattr(pooch, "os_cache", lambda name: tmp_path / "files")
        yield server
        server.shutdown()


def test_build_fetches_once_and_gives_credit(site, cli):
    done = cli("build", "--fetch", "--format", "json")
    assert [row["name"] for row in done.rows] == ["fi_sample"]
    assert "A model-written sample: MIT, its home page" in done.err
    assert cli("fetch", "--format", "json").rows[0]["licence"] == "MIT"
    assert FETCHED.read_bytes() == CORPUS and site.requests == 1
    Path("usual").touch()
    assert FETCHED.stat().st_mode == Path("usual").stat().st_mode
    assert done.rows[0]["licence"] == "MIT"


@pytest.mark.parametrize(
    ("body", "message"), [(CORPUS.upper(), "expected checksum"), (CORPUS[:99], "Cannot download")]
)
def test_a_bad_transfer_is_not_kept(site, cli, body, message):
    site.body = body
    done = cli("fetch", "--to", "files")
    assert done.code == 1 and message in done.err
    assert not list(FETCHED.parent.iterdir())


def test_without_a_network_the_home_page_is_named(site, cli):
    site.shutdown()
    site.server_close()
    assert "Check the network" in (error := cli("fetch").err) and "its home page" in error


def test_an_edited_file_is_not_overwritten(site, cli):
    cli("fetch")
    FETCHED.write_text("mine")
    assert "may hold your edits" in cli("fetch").err
    assert FETCHED.read_text() == "mine"


def test_the_catalogue_has_the_published_addresses_and_checksums(shared):
    published = {
        (row["file"], row["sha256"], row["url"])
        for file in (shared / "reference").glob("downloads*.tsv")
        for row in csv.DictReader(file.read_text("utf-8").splitlines(), delimiter="\t")
    }
    assert published == {
        (f"{each.folder}/{name}", checksum, each.address + quote(name))
        for each in downloads.catalogue()
        for name, checksum in each.files.items()
    }
