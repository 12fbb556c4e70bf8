"""Shortcuts and steering on other keyboard layouts. Keys are pressed by their codes, as a keyboard sends them."""

import re

from harness import Desktop
from mazes import draw, push, read_maze, token, wait_for_title, write_maze

ROWS = {10: "1234567890-=", 24: "qwertyuiop[]", 38: "asdfghjkl;'", 52: "zxcvbnm,./"}
CODES = {sign: str(first + i) for first, row in ROWS.items() for i, sign in enumerate(row)}
CODES.update(ctrl="37", shift="50", alt="64", caps="66")
START = (75, 75)


def at(keys):
    """Such as "ctrl+z": the keys in the places where an American keyboard has those."""
    return "+".join(CODES[key] for key in keys.split("+"))


def press(app, *keys):
    app.key(*map(at, keys))


def launch(desktop, *layout):
    desktop.run("setxkbmap", *layout)
    app = desktop.launch(write_maze(desktop.home / "yard.maze", Walls="200+0+200+200;0+200+200+200;"))
    wait_for_title(app, "Yard")
    return app


def switch(app, layout, variant=""):
    app.desktop.run("setxkbmap", layout, "-variant", variant)
    press(app, "ctrl")


def expect_state(app, action, value):
    app.wait(lambda: app.state(action) == value, f"{action} to be {value}")


def expect_tool(app, name):
    app.wait(lambda: any("pressed" in node.states or node.checked for node in app.find_all(name)), name)


def steer_and_quit(app, keys):
    push(app, at("d"), (181, 75))
    press(app, keys)
    app.wait(lambda: token(app) == START, "a new start")


def keys_listed_for(app, title):
    row = app.find(title, role="list item")
    caps = [node.name for node in row.walk() if node.role == "label" and len(list(node.walk())) == 1]
    return [name for name in caps if name not in ("", "/", "+", title)]


def test_digits_need_no_shift_and_the_hints_name_the_layouts_letters():
    with Desktop() as d:
        app = launch(d, "fr")
        steer_and_quit(app, "r")
        for keys, view in ("ctrl+2", "edit"), ("ctrl+3", "lab"), ("ctrl+shift+2", "edit"), ("ctrl+1", "play"):
            press(app, keys)
            expect_state(app, "win.view", view)
        press(app, "caps", "alt+3", "caps")
        expect_state(app, "win.level", "hard")
        app.click("Play Options")
        app.click("Two Players")
        app.find(contains="Blue: Z, Q, S")
        switch(app, "us", "dvorak")
        app.find(contains="Blue: “,”, A, O")


def test_a_letter_that_steers_takes_shift_for_its_shortcut():
    with Desktop() as d:
        app = launch(d, "us", "-variant", "colemak")
        push(app, at("s"), (75, 181))
        assert app.description("Quit Run").endswith("(Shift+R)")
        app.keydown(at("s"))
        app.hold(at("shift"), 0.9)  # The key repeats meanwhile.
        app.keyup(at("s"))
        assert token(app) == (75, 181)
        press(app, "shift+s")
        app.wait(lambda: token(app) == START, "a new start")
        press(app, "ctrl+shift+/")
        assert keys_listed_for(app, "Steer with Letters") == list("WARS")
        assert keys_listed_for(app, "Quit Run") == ["Shift", "R"]
        assert keys_listed_for(app, "Pause") == ["P"]
        app.key("Escape")
        app.gone("Steer with Letters")

        switch(app, "de", "neo")
        press(app, "shift+w")
        app.find(contains="Press Shift+V to look from above")
        press(app, "shift+w")
        switch(app, "us", "workman")
        app.find("Hint (Shift+H)")
        switch(app, "us")
        app.find("Hint (H)")
        press(app, "caps")
        steer_and_quit(app, "r")


def test_without_latin_letters_the_american_ones_stand_in():
    with Desktop() as d:
        app = launch(d, "ru")
        steer_and_quit(app, "r")

        def expect_walls(check):
            def saved():
                press(app, "ctrl+s")
                wait_for_title(app, "Yard")
                return check(read_maze(d.home / "yard.maze")["Walls"])
            return app.wait(saved, "other walls")

        press(app, "ctrl+2", "w")
        draw(app, (300, 300), (600, 300))
        expect_walls(lambda walls: len(walls) == 3)
        press(app, "ctrl+z")
        expect_walls(lambda walls: len(walls) == 2)
        press(app, "ctrl+shift+z")
        drawn = expect_walls(lambda walls: len(walls) == 3 and walls)
        press(app, "v", "ctrl+a", ",")
        expect_walls(lambda walls: walls != drawn)

        # Typing is typing, and an entry has its own shortcuts.
        press(app, "ctrl+f", "e", "ctrl+a", "w", "r", "ctrl+a", "ctrl+c")
        app.wait(lambda: d.clipboard() == "цк", "the text to be copied")
        expect_tool(app, "Select (V)")
        app.key("Escape")

        press(app, "ctrl+shift+n")
        app.find("Generate a Maze")
        press(app, "alt+r")
        app.find("Seed")
        press(app, "ctrl+w")
        app.gone("Generate a Maze")

        for layout in "gr", "il", "ara", "kr":
            switch(app, layout)
            press(app, "ctrl+2", "e")
            expect_tool(app, "Erase (E)")
            press(app, "caps", "q", "caps")
            expect_tool(app, "Ellipse (Q)")

        switch(app, "ru")
        press(app, "ctrl+3")
        app.find("Stage", state="focused")
        before = app.description("Stage")
        press(app, "=")
        app.wait(lambda: app.description("Stage") != before, "the box to grow")
        press(app, "ctrl+z")
        app.wait(lambda: re.findall(r"\d+", app.description("Stage")) == re.findall(r"\d+", before), "the old box")


def test_the_users_own_latin_layout_stands_in_first():
    with Desktop() as d:
        app = launch(d, "ru,fr")
        press(app, "ctrl+q", "ctrl+2", "q")  # Ctrl+A has no use in Play, and mustn't become Ctrl+Q.
        expect_tool(app, "Arc (A)")
