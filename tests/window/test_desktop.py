"""What a desktop expects: help, coming back as it was left, second launches and the launcher's actions."""

import re

from harness import SOURCE_ROOT, Desktop
from mazes import draw, near, read_maze, stored, wait_for_title, write_maze

WALL = (300, 100, 300, 400)


def wait_for_view(app, view):
    app.wait(lambda: app.state("win.view") == view, f"the {view} view")


def test_help_shortcuts_and_about_open():
    version = re.search(r"version: '(.*)'", (SOURCE_ROOT / "meson.build").read_text())[1]
    with Desktop(size=(1024, 600)) as d:
        app = d.launch()
        wait_for_title(app, "First Steps")
        for keys, text in [(["F1"], "Steering"), (["ctrl+2", "F1"], "Is there a way through?"),
                           (["ctrl+question"], "Paste as New Maze")]:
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
        assert app.tree().children[0].extents[2:] == (1000, 640)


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
        app.find("Quit")

    with Desktop() as d:
        for action, check in ("collision-lab", in_lab), ("random-maze", racing):
            for by_bus in False, True:
                app = d.launch_by_action(action) if by_bus else d.launch(f"--{action}")
                check(app)
                app.quit()
