"""Neo4j Community on this machine without Docker, run from Maven's artifacts."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from lexgraph.errors import LexgraphError, UsageError

VERSION = "5.26.30"
BROWSER_VERSION = "5.24.0"

_POM = """<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>lexgraph</groupId><artifactId>neo4j-server</artifactId><version>1</version>
  <dependencies>
    <dependency>
      <groupId>org.neo4j</groupId><artifactId>neo4j</artifactId><version>{version}</version>
    </dependency>
    <dependency>
      <groupId>org.neo4j.client</groupId><artifactId>neo4j-browser</artifactId>
      <version>{browser}</version>
    </dependency>
  </dependencies>
</project>
"""
_OPENED_PACKAGES = ("java.nio", "java.io", "sun.nio.ch")


def missing_tools() -> list[str]:
    return [name for name, tool in (("Java", _java()), ("Maven", "mvn")) if not shutil.which(tool)]


def server_command(home: Path, password: str, bolt_port: int, http_port: int) -> list[str]:
    """Sets `home` up, and gives the command that runs the server on 127.0.0.1 only.

    `NEO4J_VERSION` picks another release, and `NEO4J_HEAP` another heap size.
    """
    if missing := missing_tools():
        raise UsageError(f"Running Neo4j needs {' and '.join(missing)}. Or use docker/.")
    if len(password) < 8:
        raise UsageError("Set NEO4J_PASSWORD to a password of at least 8 characters.")
    home = home.resolve()
    for folder in (home, home / "conf", home / "web"):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    settings = {
        "server.default_listen_address": "127.0.0.1",
        "server.bolt.enabled": "true",
        "server.bolt.listen_address": f":{bolt_port}",
        "server.bolt.advertised_address": f"127.0.0.1:{bolt_port}",
        "server.http.enabled": "true",
        "server.http.listen_address": f":{http_port}",
        "server.memory.pagecache.size": "2g",
        "db.tx_log.preallocate": "false",
        "db.tx_log.rotation.retention_policy": "keep_none",
        "dbms.security.auth_enabled": "true",
        "dbms.usage_report.enabled": "false",
        "client.allow_telemetry": "false",
        # Later releases announce themselves on the local network unless told not to.
        "dbms.fleet_manager.enabled": "false",
        "server.fleet_discovery.enabled": "false",
        "server.config.strict_validation.enabled": "false",
    }
    lines = "".join(f"{key}={value}\n" for key, value in settings.items())
    (home / "conf" / "neo4j.conf").write_text(lines, encoding="utf-8")
    version = os.environ.get("NEO4J_VERSION", VERSION)
    java = [
        _java(),
        *(f"--add-opens=java.base/{package}=ALL-UNNAMED" for package in _OPENED_PACKAGES),
        f"-Xmx{os.environ.get('NEO4J_HEAP', '3g')}",
        "-XX:+UseParallelGC",
        "-cp",
        _classpath(home, version),
    ]
    if not (home / "data" / "databases" / "system").exists():
        _set_password(java, home, password)
    main = "CommunityEntryPoint" if version.startswith("5.") else "Neo4jCommunity"
    return [*java, f"org.neo4j.server.{main}", f"--home-dir={home}", f"--config-dir={home}/conf"]


def _java() -> str:
    java_home = os.environ.get("JAVA_HOME")
    return str(Path(java_home, "bin", "java")) if java_home else "java"


def _classpath(home: Path, version: str) -> str:
    listing = home / f"classpath-{version}.txt"
    if not listing.exists():
        (home / "pom.xml").write_text(_POM.format(version=version, browser=BROWSER_VERSION))
        goal = ["dependency:build-classpath", f"-Dmdep.outputFile={listing}"]
        _run("Fetching Neo4j", ["mvn", "--batch-mode", "--quiet", *goal], home)
    return listing.read_text(encoding="utf-8").strip()


def _set_password(java: list[str], home: Path, password: str) -> None:
    # An argument file keeps the password out of the process list.
    arguments = home / "first-password"
    escaped = password.replace("\\", "\\\\").replace('"', '\\"')
    arguments.write_text(f'-- "{escaped}"', encoding="utf-8")
    tool = ["org.neo4j.cli.AdminTool", "dbms", "set-initial-password", f"@{arguments}"]
    try:
        _run("Setting the password", [*java, *tool], home)
    finally:
        arguments.unlink()


def _run(job: str, command: list[str], home: Path) -> None:
    environment = os.environ | {"NEO4J_HOME": str(home), "NEO4J_CONF": str(home / "conf")}
    done = subprocess.run(command, cwd=home, env=environment, capture_output=True, text=True)
    if done.returncode:
        raise LexgraphError(f"{job} failed:\n{done.stdout[-2000:]}{done.stderr[-2000:]}")


if __name__ == "__main__":
    try:
        server = server_command(Path(".neo4j"), os.environ.get("NEO4J_PASSWORD", ""), 7687, 7474)
    except LexgraphError as error:
        sys.exit(f"Error: {error}")
    print("Starting bolt://127.0.0.1:7687, and Neo4j Browser at http://127.0.0.1:7474", flush=True)
    os.execvp(server[0], server)
