"""Timed runs: the clock, pausing, records and aids."""

import os
import re

from harness import WITH_CHOOSER, Desktop
from mazes import open_popover
from test_export import save_as

CLOCK = r"^\d\d:\d\d:\d\d$"
STRAIGHT = """[Maze]
Version=1
Name=Straight
Difficulty=easy
Message=Well <i>done</i>
Width=500
Height=200
Start=100+100
Goals=400+100;
TokenRadius=20
WallWidth=5
Walls=200+0+200+50;
"""


def launch_straight(d):
    path = d.home / "straight.maze"
    path.write_text(STRAIGHT)
    app = d.launch(path)
    app.find("Straight", role="label")
    return app


def seconds(app):
    hours, minutes, rest = map(int, app.find(regex=CLOCK).name.split(":"))
    return (hours * 60 + minutes) * 60 + rest


def position(app):
    return tuple(map(int, re.findall(r"-?\d+", app.description("Maze"))))


def win(app, key="Right"):
    app.hold(key, until=lambda: app.find_all("You made it!"))


def turn_on_steps(app):
    app.action("win.preferences")
    app.click("Step Movement", role="label")
    app.key("Escape")
    app.gone("While Playing")
    app.find(contains="one step")


def copy_code(d, app, other_than=""):
    app.click("Copy the Maze’s Code")
    return app.wait(lambda: d.clipboard() != other_than and d.clipboard(), "the code")


def keys_through(text):
    """The presses that lead from the first cell of a text maze to the last."""
    rows = text.splitlines()
    ways = {(1, 1): []}
    waiting = [(1, 1)]
    for x, y in waiting:
        for key, dx, dy in [("Right", 1, 0), ("Down", 0, 1), ("Left", -1, 0), ("Up", 0, -1)]:
            beyond = (x + 2 * dx, y + 2 * dy)
            if rows[y + dy][x + dx] == " " and beyond not in ways:
                ways[beyond] = ways[x, y] + [key]
                waiting.append(beyond)
    return ways[len(rows[0]) - 2, len(rows) - 2]


def test_a_random_run_is_on_record_after_a_restart():
    with Desktop() as d:
        app = d.launch()
        turn_on_steps(app)
        app.click("Random Maze")
        app.find("Quit Run")
        maze = d.home / "same.txt"
        program = os.path.abspath(os.environ["PENTAMAZE"])
        d.run(program, "generate", "--code", copy_code(d, app), "-o", maze)
        for key in keys_through(maze.read_text()):
            before = position(app)
            app.key(key)
            app.wait(lambda: position(app) != before, f"a step from {before}")
        app.find("New best time!")
        shown = app.find(regex=r"^\d+:\d\d\.\d\d$").name
        open_popover(app, "Who Is Playing?")
        app.click("New name")
        app.type("Red & <phd>")
        app.key("Return")
        app.find("Player: Red & <phd>")
        app.quit()
        assert not list(d.data_dir.glob("drafts/*"))

        app = d.launch()
        app.action("win.records")
        app.click("Best Times", role="label")
        app.key("Down", "Return")
        app.find("Red & <phd>")
        app.find(regex=rf"^00:0?{shown}$")


def test_random_maze_makes_another_each_time_and_start_keeps_the_one_on_screen():
    with Desktop() as d:
        app = d.launch()
        app.click("Random Maze")
        first = copy_code(d, app)
        app.wait(lambda: seconds(app) >= 1, "the clock to run with no move")
        app.click("Quit Run")
        app.find("00:00:00")
        code = app.find(regex="^S.*-").name
        app.click("Start")
        app.find("Quit Run")
        assert app.find(regex="^S.*-").name == code == first
        app.key("r")
        app.key("ctrl+r")
        app.find("Quit Run")
        assert copy_code(d, app, first) != first


def test_turning_away_pauses_the_run():
    with Desktop() as d:
        app = launch_straight(d)
        app.key("Down")
        app.wait(lambda: seconds(app) >= 1, "the clock to run while the token stands")
        for leave, come_back in [(lambda: app.key("p"), lambda: None), (app.unfocus, app.focus),
                                 (lambda: app.key("ctrl+2", "ctrl+1"), lambda: None),
                                 (lambda: app.action("win.records"), lambda: app.key("Escape"))]:
            leave()
            app.find("Paused")
            come_back()
            app.click("Resume")
            app.gone("Paused")


def test_a_hint_is_marked_and_a_table_can_be_cleared():
    with Desktop() as d:
        app = launch_straight(d)
        app.key("h")
        app.find(contains="Follow the arrow")
        win(app, "d")
        app.find("New best time!")
        app.find("2 of 3 stars")
        app.find("Well <i>done</i>")
        open_popover(app, "Details")
        app.find(contains="Best route: 300")
        app.key("Escape")
        app.action("win.records")
        app.find("With help")
        assert not app.unnamed_controls()
        app.click("Clear…")
        app.click("Clear Records")
        app.find(contains="No records yet")
        assert not list(d.data_dir.glob("records/*"))


def test_a_record_that_cannot_be_stored_is_reported():
    with Desktop() as d:
        d.data_dir.mkdir()
        (d.data_dir / "records").write_text("in the way")
        app = launch_straight(d)
        win(app)
        app.find(contains="could not be stored")


def test_cut_records_are_set_aside_and_the_new_time_is_stored():
    with Desktop() as d:
        app = launch_straight(d)
        win(app)
        table = app.wait(lambda: next(d.data_dir.glob("records/*.records"), None), "the record")
        app.quit()
        cut = table.read_text()[:-40]
        table.write_text(cut)
        app = launch_straight(d)
        win(app)
        app.find(contains="was set aside")
        assert [file.read_text() for file in d.data_dir.glob("records/*.records.*")] == [cut]
        assert "[Run 1]" in table.read_text() and table.read_text().endswith("Whole=true\n")


def test_two_players_race_by_lantern_and_in_first_person():
    with Desktop() as d:
        app = launch_straight(d)
        open_popover(app, "Play Options")
        app.find("Lantern")
        app.key("w")
        app.find(contains="Orange: the arrow keys")
        app.click("Maze")
        app.key("l", "v")
        app.find("Second Player’s Maze")
        assert not app.unnamed_controls()
        app.hold("Up", until=lambda: app.find_all("Orange wins!"))
        assert not list(d.data_dir.glob("records/*"))


def test_a_run_is_handed_in_checked_and_exported():
    with Desktop(env=WITH_CHOOSER) as d:
        app = launch_straight(d)
        win(app)
        open_popover(app, "Who Is Playing?")
        app.click("New name")
        app.type("=Ann")
        app.key("Return")
        app.find("Player: =Ann")
        app.click("Hand In…")
        slip = save_as(app, d.home / "ann.mazeresult", 1).decode()
        (d.home / "bo.mazeresult").write_text(re.sub(r"Replay=\d+", "Replay=1", slip.replace("=Ann", "Bo <b>")))
        (d.home / "cy.mazeresult").write_text(re.sub(r"Ticks=\d+", "Ticks=1", slip.replace("=Ann", "Cy")))
        d.launch_again(*d.home.glob("*.mazeresult"))
        app.find(contains="2 accepted, 1 not accepted")
        app.find(contains="cy.mazeresult")
        app.find("Bo <b>")
        assert not app.unnamed_controls()
        app.key("alt+e")
        assert b'"\'=Ann"' in save_as(app, d.home / "class.csv", 2)
