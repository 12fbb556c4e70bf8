"""Timed runs: the clock, pausing, records and aids."""

import os
import re

from harness import Desktop

CLOCK = r"^\d\d:\d\d:\d\d$"
STRAIGHT = """[Maze]
Version=1
Name=Straight
Difficulty=easy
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
        app.click("Start")
        app.find("Quit")
        maze = d.home / "same.txt"
        program = os.path.abspath(os.environ["PENTAMAZE"])
        d.run(program, "generate", "--code", copy_code(d, app), "-o", maze)
        for key in keys_through(maze.read_text()):
            before = position(app)
            app.key(key)
            app.wait(lambda: position(app) != before, f"a step from {before}")
        app.find(contains="a new best time")
        app.find(contains="best route")
        shown = app.find(regex=r"^\d\d:\d\d:\d\d\.\d\d$").name
        app.click("Player Name")
        app.type("Red & <phd>")
        app.quit()
        assert not list(d.data_dir.glob("drafts/*"))

        app = d.launch()
        app.action("win.records")
        app.click("Best Times", role="label")
        app.key("Down", "Return")
        app.find("Red & <phd>")
        app.find(shown)


def test_start_makes_another_maze_each_time_and_quit_resets_the_clock():
    with Desktop() as d:
        app = d.launch()
        app.click("Start")
        first = copy_code(d, app)
        app.wait(lambda: seconds(app) >= 1, "the clock to run with no move")
        app.click("Quit")
        app.find("00:00:00")
        app.click("Start")
        app.find("Quit")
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
        app.find(contains="You took a hint")
        win(app, "d")
        app.find(contains="a new best time")
        app.find("Assisted")
        assert app.find("Player Name").text == ""
        app.action("win.records")
        app.find("Player", role="label")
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
