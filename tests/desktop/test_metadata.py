"""What the desktop is told about Pentamaze passes the desktop's own validators, and agrees with the program."""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path
from xml.etree import ElementTree

APP_ID = "io.github.pentamaze.Pentamaze"
PROGRAM = os.environ["PENTAMAZE"]
BUILT = Path(os.environ["PENTAMAZE_BUILD_DIR"], "data")
DESKTOP_FILE = BUILT / f"{APP_ID}.desktop"
METAINFO = BUILT / f"{APP_ID}.metainfo.xml"
MAN_PAGE = Path("data/pentamaze.6")


def run(*command, check=True, **env):
    """A program's output and warnings together."""
    done = subprocess.run(command, env={**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": "", **env}, encoding="utf-8",
                          stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    assert not check or done.returncode == 0, f"{command}: {done.stdout}"
    return done.stdout


def test_the_desktop_file_is_valid():
    assert (said := run("desktop-file-validate", DESKTOP_FILE)) == "", said


def test_the_metainfo_is_valid():
    said = run("appstreamcli", "validate", "--no-net", "--no-color", METAINFO, check=False)
    findings = re.findall(r"^[EW]: \S+ (\S+)", said, re.MULTILINE)
    # Later validators insist on a homepage, which only a publisher can give.
    assert "Validation was successful" in said or findings == ["url-homepage-missing"], said
    assert "file:" not in METAINFO.read_text("utf-8")


def test_the_metainfo_names_this_version_and_real_screenshots():
    metainfo = ElementTree.parse(f"data/{APP_ID}.metainfo.xml.in")
    version = metainfo.find("releases/release").get("version")
    assert run(PROGRAM, "--version") == f"pentamaze {version}\n"
    assert f'"Pentamaze {version}"' in MAN_PAGE.read_text("utf-8")
    images = [Path("docs/images", Path(image.text).name) for image in metainfo.iter("image")]
    assert images and all(image.is_file() for image in images), images


def test_the_settings_schema_is_strictly_valid():
    assert (said := run("glib-compile-schemas", "--strict", "--dry-run", "data")) == "", said


def test_files_are_recognised_and_open_in_pentamaze():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "mime/packages").mkdir(parents=True)
        shutil.copy(BUILT / f"{APP_ID}.xml", folder / "mime/packages")
        env = {"XDG_DATA_HOME": name, "GIO_USE_VFS": "local"}
        assert (said := run("update-mime-database", folder / "mime", **env)) == "", said

        maze = Path("data/mazes/first-steps.maze").read_bytes()
        opened = re.search(r"^MimeType=(.*);$", DESKTOP_FILE.read_text("utf-8"), re.MULTILINE)[1].split(";")
        for file, content, wanted in [
            ("a.maze", maze, "application/x-pentamaze"),
            ("B.MAZE", maze.decode().encode("utf-16"), "application/x-pentamaze"),
            ("no-extension", b"\xef\xbb\xbf" + maze, "application/x-pentamaze"),
            ("a.scene", b"[Scene]\n", "application/x-pentamaze-scene"),
            ("a.mazes", Path("tests/fixtures/version-1.mazes").read_bytes(), "application/x-pentamaze-library"),
            ("a.mazeresult", Path("tests/fixtures/version-1.mazeresult").read_bytes(),
             "application/x-pentamaze-result"),
            ("a.mazepack", Path("tests/fixtures/version-1.mazepack").read_bytes(), "application/x-pentamaze-pack"),
            ("notes", b"A maze of twisty notes\n", "text/plain"),
        ]:
            (folder / file).write_bytes(content)
            said = run("gio", "info", "--attributes=standard::content-type", folder / file, **env)
            assert f"content-type: {wanted}\n" in said, said
            assert (wanted in opened) == (wanted != "text/plain")


def test_the_man_page_has_no_warnings():
    assert (said := run("groff", "-man", "-Tutf8", "-ww", "-z", MAN_PAGE)) == "", said


def test_every_command_has_help_and_its_part_of_the_man_page():
    commands = re.findall(r"^  pentamaze ([a-z]+)", run(PROGRAM, "--help"), re.MULTILINE)
    section = MAN_PAGE.read_text("utf-8").replace("\\-", "-").split(".SH COMMANDS")[1].split(".SH")[0]
    parts = {re.match(r"\\fB(\w+)", part)[1]: part for part in section.split(".TP\n")[1:]}
    assert commands and sorted(commands) == sorted(parts)
    for command in commands:
        said = run(PROGRAM, command, "--help")
        assert f"pentamaze {command} " in said, said
        unknown = set(re.findall(r"--[a-z-]+", parts[command])) - set(re.findall(r"--[a-z-]+", said))
        assert not unknown, f"{command} has no {unknown}"
