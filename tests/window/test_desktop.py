"""What a desktop expects: help, coming back as it was left, second launches and the launcher's actions."""

import configparser
import os
import re
import shutil

from gi.repository import Gio, GLib

from application import APP_ID, APP_PATH
from harness import SOURCE_ROOT, Desktop
from mazes import draw, near, open_popover, read_maze, stored, wait_for_title, write_maze

WALL = (300, 100, 300, 400)


def wait_for_view(app, view):
    app.wait(lambda: app.state("win.view") == view, f"the {view} view")


def test_help_shortcuts_and_about_open():
    version = re.search(r"version: '(.*)'", (SOURCE_ROOT / "meson.build").read_text())[1]
    with Desktop(size=(1024, 600)) as d:
        app = d.launch()
        wait_for_title(app, "First Steps")
        for keys, text in [(["F1"], "Steering"), (["ctrl+2", "F1"], "Is there a way through?"),
                           (["ctrl+j", "F1"], "Journey shows a map"), (["ctrl+question"], "Paste as New Maze")]:
            app.key(*keys)
            app.find(contains=text)
            app.key("Escape")
            app.gone(contains=text)
        app.action("win.about")
        app.find(contains=version)


def test_size_view_level_and_maze_are_remembered():
    with Desktop() as d:
        app = d.launch()
        wait_for_title(app, "First Steps")
        app.resize(1000, 640)
        app.key("alt+2")
        app.click("Ripples")
        wait_for_title(app, "Ripples")
        app.key("ctrl+2")
        wait_for_view(app, "edit")
        app.quit()

        app = d.launch()
        wait_for_title(app, "Ripples")
        assert (app.state("win.view"), app.state("win.level")) == ("edit", "moderate")
        assert app.size() == (1000, 640)


def test_the_schema_takes_every_setting_that_was_ever_stored():
    folder = os.path.join(os.path.dirname(os.environ["PENTAMAZE"]), "../data")
    schema = Gio.SettingsSchemaSource.new_from_directory(folder, None, False).lookup(APP_ID, False)
    assert schema.get_path() == APP_PATH + "/"
    kept = configparser.ConfigParser()
    for fixture in SOURCE_ROOT.glob("tests/fixtures/*.settings"):
        kept.read(fixture, "utf-8")
        for name, text in kept[APP_PATH[1:]].items():
            assert schema.has_key(name), name
            key, value = schema.get_key(name), GLib.Variant.parse(None, text)
            assert value.is_of_type(key.get_value_type()) and key.range_check(value), name
    assert set(schema.list_keys()) == set(kept[APP_PATH[1:]]), "A new key needs a new fixture"


def test_settings_of_version_1_still_mean_the_same():
    with Desktop() as d:
        shutil.copy(SOURCE_ROOT / "tests/fixtures/version-1.settings", d.home / ".config/glib-2.0/settings/keyfile")
        app = d.launch()
        wait_for_title(app, "Ripples")
        assert (app.state("win.view"), app.state("win.level")) == ("edit", "moderate")
        assert app.size() == (1000, 640)
        for keys, name in ("alt+1", "Zigzag"), ("alt+3", "Citadel"):
            app.key(keys)
            wait_for_title(app, name)
        app.key("ctrl+1")
        app.find(contains="An arrow key moves one step")
        app.find("Explain This Bump")
        app.key("ctrl+comma")
        app.wait(lambda: "Zoë" in [node.text for node in app.find_all(role=("text", "text box", "entry"))], "the name")


def test_later_launches_reach_the_running_app_and_lose_no_work():
    with Desktop() as d:
        yard = write_maze(d.home / "yard.maze")
        app = d.launch(yard)
        wait_for_title(app, "Yard")
        app.key("F5")
        draw(app, WALL[:2], WALL[2:])
        d.launch_again(write_maze(d.home / "other.maze", Name="Other"))
        wait_for_title(app, "Other")
        assert len(app.tree().children) == 1
        assert near(stored(d, "drafts")["Yard"]["Walls"], [WALL]) and not read_maze(yard)["Walls"]

        d.launch_again("--collision-lab")
        wait_for_view(app, "lab")
        d.launch_again("--random-maze")
        wait_for_title(app, "Random Maze")
        wait_for_view(app, "play")
        d.launch_again(yard)
        wait_for_title(app, "Yard", modified=True)
        app.action("app.collision-lab")
        wait_for_view(app, "lab")
        app.action("app.random-maze")
        wait_for_title(app, "Random Maze")
        assert near(stored(d, "drafts")["Yard"]["Walls"], [WALL])


def test_of_several_files_the_first_opens_and_the_user_is_told():
    with Desktop() as d:
        app = d.launch()
        wait_for_title(app, "First Steps")
        d.launch_again(write_maze(d.home / "yard.maze"), write_maze(d.home / "other.maze", Name="Other"))
        app.find("Only the first file was opened")
        wait_for_title(app, "Yard")


def test_the_launchers_actions_start_the_app():
    def in_lab(app):
        app.find("Apart")
        app.key("ctrl+1")
        wait_for_title(app, "First Steps")

    def racing(app):
        wait_for_title(app, "Random Maze")
        app.find("Quit Run")

    with Desktop() as d:
        for action, check in ("collision-lab", in_lab), ("random-maze", racing):
            for by_bus in False, True:
                app = d.launch_by_action(action) if by_bus else d.launch(f"--{action}")
                check(app)
                app.quit()


def test_the_launchers_race_runs_although_the_focus_comes_late():
    with Desktop() as d:
        app = d.launch()
        app.unfocus()
        with d.focus_held_up():
            d.launch_again("--random-maze")
            app.find("Resume")
        app.focus()
        app.gone("Resume")
        app.find("Quit Run")


def test_keys_work_after_a_submenu_closes():
    with Desktop() as d:
        app = d.launch()
        wait_for_title(app, "First Steps")
        open_popover(app, "Main Menu")
        app.click("View", role="menu item")
        app.click("Zoom In", role="menu item")
        app.gone("Zoom In", role="menu item")
        app.find("Main Menu", state="focused")
        app.key("ctrl+2")
        app.wait(lambda: app.state("win.view") == "edit", "the Edit view")
