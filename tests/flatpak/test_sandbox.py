"""The installed Flatpak, used as a person would. tests/flatpak/run installs it first."""

import configparser
import gzip
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from application import APP_ID
from mazes import draw, near, read_maze, stored, wait_for_title, write_maze
from sandbox import FlatpakDesktop
from test_print import offer_broken_portal

WALL = (300, 100, 300, 400)


def test_it_asks_for_a_display_and_nothing_else():
    with FlatpakDesktop() as d:
        granted = configparser.ConfigParser()
        granted.read_string(d.run("flatpak", "info", "--show-permissions", APP_ID))
        assert granted.sections() == ["Context"]
        context = {key: set(value.strip(";").split(";")) for key, value in granted["Context"].items()}
        context["sockets"].discard("x11")  # Flatpak adds it for its own old versions; fallback-x11 overrides it.
        assert context == {"shared": {"ipc"}, "sockets": {"wayland", "fallback-x11", "pulseaudio"},
                           "devices": {"dri", "input"}}, context
        path = write_maze(d.home / "yard.maze")
        assert d.inside(f"test -e {path} || echo hidden") == "hidden\n"


def test_the_desktop_is_told_about_it():
    exports = Path(os.environ["FLATPAK_USER_DIR"], "exports/share")
    for pattern in ("applications/{}.desktop", "dbus-1/services/{}.service", "mime/packages/{}.xml",
                    "icons/hicolor/scalable/apps/{}.svg", "icons/hicolor/symbolic/apps/{}-symbolic.svg"):
        assert (exports / pattern.format(APP_ID)).exists(), pattern
    assert "application/x-pentamaze:*.maze\n" in (exports / "mime/globs").read_text()


def test_a_software_centre_is_told_about_it():
    share = Path(os.environ["FLATPAK_USER_DIR"], "app", APP_ID, "current/active/files/share")
    subprocess.run(["appstreamcli", "validate", "--no-net", share / f"metainfo/{APP_ID}.metainfo.xml"],
                   stdout=sys.stderr, check=True)
    assert b"<name>Pentamaze</name>" in gzip.decompress((share / f"app-info/xmls/{APP_ID}.xml.gz").read_bytes())
    assert (share / f"app-info/icons/flatpak/128x128/{APP_ID}.png").exists()


def test_a_maze_is_won_in_korean_with_sound():
    with FlatpakDesktop() as d:
        heard = d.listen()
        path = write_maze(d.home / "yard.maze", Width=300, Height=150, Goals="225+75;", Theme="castle")
        # The real runtime gets its locales from an extension.
        d.data_dir.mkdir(parents=True)
        d.run("localedef", "-i", "ko_KR", "-f", "UTF-8", d.data_dir.parent / "ko_KR.UTF-8")
        app = d.launch(path, options=[f"--env=LOCPATH={d.data_dir.parent}", "--env=LANG=ko_KR.UTF-8"])
        app.find("여행")
        app.find(contains="Yard")
        app.hold("Right", until=lambda: app.find_all(contains="다시 하기"))
        app.wait(heard, "a sound")


def test_a_portal_that_cannot_print_is_reported():
    with FlatpakDesktop(portals={}) as d:
        app = d.launch(options=["--env=G_DEBUG=fatal-criticals"])  # GTK warns of the other portals' absence.
        offer_broken_portal(d)
        app.key("ctrl+3")
        app.find("Apart")
        app.key("ctrl+p")
        app.find("The printers are asleep")


def test_a_drawn_maze_is_there_after_a_restart():
    with FlatpakDesktop() as d:
        app = d.launch()
        wait_for_title(app, "First Steps")
        app.key("ctrl+n")
        draw(app, WALL[:2], WALL[2:])
        app.key("ctrl+s")
        app.find("Cancel")
        app.key("ctrl+a")
        app.type("Sandpit")
        app.key("alt+s")
        wait_for_title(app, "Sandpit")
        assert any(near([wall], [WALL]) for wall in stored(d)["Sandpit"]["Walls"])
        app.quit()

        wait_for_title(d.launch(), "Sandpit")


def test_a_file_is_opened_saved_and_exported_through_the_portal():
    with FlatpakDesktop() as d:
        path = write_maze(d.home / "yard.maze")
        app = d.launch()
        wait_for_title(app, "First Steps")
        app.key("ctrl+o")
        d.choose_file(app, path)
        wait_for_title(app, "Yard")
        app.key("F5")
        draw(app, WALL[:2], WALL[2:])
        wait_for_title(app, "Yard", modified=True)
        app.key("ctrl+s")
        wait_for_title(app, "Yard")
        assert near(read_maze(path)["Walls"], [WALL])

        app.key("ctrl+p")
        app.find("Show Solution")
        app.key("alt+s")
        pdf = d.home / "yard.pdf"
        d.choose_file(app, pdf)
        app.wait(lambda: pdf.exists() and pdf.read_bytes().endswith(b"%%EOF\n"), "the PDF")
        assert "Yard" in d.run("pdftotext", pdf, "-")


def test_the_bundle_installs_elsewhere_and_opens_a_double_clicked_maze():
    # Beside the first installation, because the temporary folder may be too small for a runtime.
    with tempfile.TemporaryDirectory(dir=Path(os.environ["FLATPAK_USER_DIR"]).parent) as installation:
        with FlatpakDesktop(installation) as d:
            subprocess.run(["flatpak", "install", "--user", "--noninteractive", os.environ["PENTAMAZE_BUNDLE"]],
                           env={**d.env, "G_DEBUG": ""}, stdout=sys.stderr, check=True)
            wait_for_title(d.launch(write_maze(d.home / "yard.maze")), "Yard")
