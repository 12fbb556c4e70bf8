"""Opening Tiled maps: the choice of layers, and the search for a map's other files."""

import json
import shutil
import unittest

from harness import SOURCE_ROOT, WITH_CHOOSER, Desktop
from mazes import has_won, push, stored, wait_for_title

FIXTURES = SOURCE_ROOT / "tests/fixtures/tiled"
RPG = SOURCE_ROOT.parent / "shared/samples/tiled/jquery-rpg/level.json"


def checked(app):
    return {node.name for node in app.find_all(regex=" is (solid|overhead)$") if node.checked}


def save(desktop, app, name):
    """Returns the text of the saved file."""
    app.key("ctrl+s")
    app.find("Save Maze")
    app.key("Return")
    app.wait(lambda: stored(desktop), "the maze to be in the library")
    wait_for_title(app, name)
    return next((desktop.data_dir / "mazes").glob("*.maze")).read_text("utf-8")


def choose_folder(app, folder):
    app.click("Choose Folder…")
    app.find("Choose the Map’s Folder")
    app.key("ctrl+l", "ctrl+a")
    app.type(f"{folder}/")
    app.key("shift+End", "Delete")  # What completion left after the cursor.
    app.wait(lambda: not app.find_all("Choose the Map’s Folder") or app.key("Return"), "the chooser to close",
             interval=2)


def test_the_choice_of_layers_makes_the_walls():
    with Desktop(size=(1024, 600)) as d:
        app = d.launch(FIXTURES / "maps/village.tmx")
        app.find(contains="Can be solved")
        assert checked(app) == {"Walls is solid", "Roof is overhead"}
        assert not app.unnamed_controls()
        verdict = app.rect(contains="Can be solved")
        assert app.rect("Open").y >= 0 and verdict.y + verdict.height <= 600
        app.click("Roof is solid")
        app.gone(contains="Can be solved")
        app.click("Roof is solid")
        app.click("Walls is solid")
        app.key("alt+o")
        wait_for_title(app, "village")
        app.hold("Right", until=lambda: has_won(app))


def test_what_was_left_out_is_told():
    with Desktop() as d:
        folder = shutil.copytree(FIXTURES, d.home / "tiled")
        path = folder / "maps/village.tmx"
        path.write_text(path.read_text("utf-8").replace(
            "</map>", '<imagelayer name="Sketch" visible="0"><image source="gone.png"/></imagelayer></map>'), "utf-8")
        d.launch(path).find(regex="(?s)Can be solved.*“Sketch” was left out")


def test_a_map_without_ends_is_roamed():
    with Desktop() as d:
        app = d.launch(FIXTURES / "maps/old.json")
        app.find(regex="(?s)no goal.*no start")
        app.click("Open")
        wait_for_title(app, "Old Yard")
        app.find(contains="Roam it")


def test_cancel_opens_nothing():
    with Desktop() as d:
        app = d.launch(FIXTURES / "maps/old.json")
        app.click("Cancel")
        app.gone("Open Tiled Map")
        wait_for_title(app, "First Steps")


def test_a_map_that_is_seen_alone_asks_for_its_folder():
    with Desktop(env=WITH_CHOOSER) as d:
        shutil.copytree(FIXTURES, d.home / "game")
        for name in "alone", "other":
            (d.home / name).mkdir()
        (d.home / "other/village.tmx").write_text("Another file of that name")
        app = d.launch(shutil.copy(FIXTURES / "maps/village.tmx", d.home / "alone"))
        app.find(contains="../art/tiles.tsx")
        choose_folder(app, d.home / "other")
        app.find(contains="is not in the folder")
        choose_folder(app, d.home / "game")
        app.find(contains="Can be solved")
        app.click("Open")
        wait_for_title(app, "village")
        assert "[Picture 1]" in save(d, app, "village")


def test_a_public_map_is_walked_with_its_third_layer_solid():
    if not RPG.exists():
        raise unittest.SkipTest("no sample files")
    level = json.loads(RPG.read_text())
    solid, overhead = level["layers"][2:4]
    with Desktop() as d:
        app = d.launch(RPG)
        app.find(contains="no goal")
        assert checked(app) == {f"{overhead['name']} is overhead"}
        app.click(f"{solid['name']} is solid")
        app.click("Open")
        wait_for_title(app, "level")
        assert f"Name={overhead['name']}\nOverhead=true" in save(d, app, "level")
        maze, = stored(d).values()
        (x, y), = maze["Start"]
        size, radius = level["tilewidth"], float(maze["TokenRadius"])
        column = solid["data"][int(x // size)::level["width"]]
        row = next(row for row in range(int(y // size), len(column)) if column[row])
        push(app, "Down", (x, row * size - radius))
