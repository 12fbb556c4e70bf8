"""Actors are placed and set up in the Edit view, judged by the file that it leaves."""

import configparser

from harness import SOURCE_ROOT, Desktop
from mazes import on_screen, tap, wait_for_title, write_maze


def edit(desktop, **keys):
    """Opens a file in Edit. The function that is also returned saves until its actors pass a check."""
    path = write_maze(desktop.home / "yard.maze", **keys)
    app = desktop.launch(path)
    wait_for_title(app, "Yard")
    app.key("F5")

    def actors():
        groups = configparser.ConfigParser(interpolation=None)
        groups.read(path, "utf-8")
        return [dict(groups[name]) for name in groups if name.startswith("Actor")]

    def expect(check):
        def saved():
            app.action("win.save")
            wait_for_title(app, "Yard")
            return check(actors())
        app.wait(saved, lambda: f"other actors than {actors()}")
        return actors()
    return app, expect


def test_typing_is_kept_fires_no_shortcut_and_undoes_by_the_field():
    with Desktop() as d:
        app, expect = edit(d)
        app.key("c")
        tap(app, (200, 300))
        app.click_at(*app.rect("Name", role="label").at(2.5, 0.5))
        app.key("ctrl+z", "Delete")
        app.type("Old wes dmc")
        app.click_at(*app.rect("What it says, one line at a time", role="label").at(0.5, 3))
        app.type("Go west")
        app.key("Return")
        app.type("Hush")
        expect(lambda actors: [(a.get("name"), a.get("lines")) for a in actors] == [("Old wes dmc", r"Go west\nHush")])
        app.key("Escape", "ctrl+z")
        expect(lambda actors: "lines" not in actors[0] and actors[0]["name"] == "Old wes dmc")

        app.key("m")
        tap(app, (300, 200))
        assert not app.unnamed_controls()
        app.click_at(*app.rect("Life", role="label").at(2, 0.5))
        app.key("ctrl+a")
        app.type("25")
        tap(app, (200, 300))
        expect(lambda actors: len(actors) == 2 and actors[1]["life"] == "25")
        app.key("ctrl+z")
        expect(lambda actors: actors[1]["life"] == "6")


def edit_village(desktop):
    """Opens in Edit an adventure whose monster wears a sheet of its own: four frames of 16 pixels in a row."""
    path = desktop.home / "village.maze"
    path.write_bytes((SOURCE_ROOT / "tests/fixtures/version-1-adventure.maze").read_bytes())
    app = desktop.launch(path)
    wait_for_title(app, "village")
    app.key("F5", "m")
    return app, path


def select(app, place):
    app.click_at(*on_screen(app, place, size=(128, 80))[0])


def test_a_sprite_is_cut_by_hand():
    with Desktop() as d:
        app, path = edit_village(d)
        select(app, (88, 72))

        def fill(label, text):
            app.click_at(*app.rect(label, role="spin button").at(0.15, 0.5))
            app.key("ctrl+a")
            app.type(text)

        def saved():
            wait_for_title(app, "village", modified=True)
            app.action("win.save")
            wait_for_title(app, "village")
            groups = configparser.ConfigParser(interpolation=None)
            groups.read(path, "utf-8")
            return groups

        app.click("Change This Look")
        fill("Anchor y", "11,5")
        fill("Circle radius", "7")
        app.click_at(*app.rect("Sheet of frames").at(0.3, 0.5))
        fill("Frames", "3")
        fill("Rate", "12")
        app.click("Mirror")
        app.click("Loop")
        app.click_at(*app.rect("Name", role="label").at(3, 0.5))
        app.key("ctrl+a")
        app.type("hero")
        app.find("Another look has this name.")
        app.type("ine")
        app.click("Use This Look")
        groups = saved()
        sprite = groups["Sprite 1"]
        assert (sprite["Id"], groups["Actor 3"]["Sprite"]) == ("heroine", "heroine")
        assert (sprite["Anchor"], sprite["Radius"], sprite["StandDown"]) == ("8+11.5", "7", "16+0+3+12+0+1;")

        app.click("Change This Look")
        app.click("Remove")
        groups = saved()
        assert "Sprite 1" not in groups and "Sprite" not in groups["Actor 3"]
