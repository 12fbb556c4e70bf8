"""An installed Pentamaze needs nothing but its prefix."""

import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from application import APP_ID
from harness import Desktop
from mazes import wait_for_title

BUILD_DIR = os.environ["PENTAMAZE_BUILD_DIR"]


def install(destdir):
    """Returns where each kind of file went."""
    subprocess.run(["meson", "install", "-C", BUILD_DIR, "--no-rebuild", "--quiet", "--destdir", destdir],
                   stdout=sys.stderr, check=True)
    options = json.loads(Path(BUILD_DIR, "meson-info/intro-buildoptions.json").read_text("utf-8"))
    values = {option["name"]: option["value"] for option in options}
    return {name: Path(f"{destdir}{Path(values['prefix'], values[name])}") for name in ("bindir", "datadir", "mandir")}


def test_the_installed_files_are_whole_and_the_window_opens():
    with tempfile.TemporaryDirectory() as destdir:
        folders = install(destdir)
        program, data = folders["bindir"] / "pentamaze", folders["datadir"]
        for pattern in ("applications/{}.desktop", "mime/packages/{}.xml", "licenses/{}/LICENSE",
                        "icons/hicolor/scalable/apps/{}.svg", "icons/hicolor/symbolic/apps/{}-symbolic.svg"):
            assert (data / pattern.format(APP_ID)).is_file(), pattern
        assert (folders["mandir"] / "man6/pentamaze.6").is_file()
        service = (data / f"dbus-1/services/{APP_ID}.service").read_text("utf-8")
        assert destdir + re.search(r'^Exec="(.*)"', service, re.MULTILINE)[1] == str(program)
        assert (data / f"metainfo/{APP_ID}.metainfo.xml").is_file()
        assert (data / "locale/ko/LC_MESSAGES/pentamaze.mo").is_file()

        # Meson leaves this to whoever unpacks a destdir.
        subprocess.run(["glib-compile-schemas", data / "glib-2.0/schemas"], check=True)
        os.environ["PENTAMAZE"] = str(program)
        os.chdir("/")
        with Desktop() as d:
            d.run(program, "generate", "--seed", 1, "-o", d.home / "made.maze")
            d.run(program, "solve", d.home / "made.maze")
            wait_for_title(d.launch(), "First Steps")
