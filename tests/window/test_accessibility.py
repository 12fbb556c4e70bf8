"""A screen reader can name every control of every view, popover and dialog."""

import re

from harness import Desktop
from mazes import has_won, open_popover, wait_for_title, write_maze
from test_things import edit_village, select
from test_import import draw_rings


class Audit:
    """Gathers the faults of a whole tour, so that one run lists them all."""

    def __init__(self, app):
        self.app, self.faults = app, {}

    def look(self, place):
        garbled = [f"the name {node.name!r}" for node in self.app.controls()
                   if re.search(r"_\w|^(.{2,}) \1$", node.name)]
        for fault in self.app.unnamed_controls() + garbled:
            self.faults.setdefault(fault, place)

    def visit(self, opener, **sign):
        """Opens a dialog by its action or a popover by its button, and closes it again."""
        if opener.startswith("win."):
            self.app.action(opener)
        else:
            open_popover(self.app, opener)
        self.app.find(**sign)
        self.look(opener)
        self.close(**sign)

    def close(self, **sign):
        self.app.key("Escape")
        self.app.gone(**sign)

    def finish(self):
        assert not self.faults, "\n".join(f"{place}: {fault}" for fault, place in self.faults.items())


def test_play_edit_and_their_popovers():
    with Desktop() as d:
        write_maze(d.data_dir / "mazes/yard.maze", Goals="130+75;")
        app = d.launch()
        audit = Audit(app)
        app.click("Yard")
        wait_for_title(app, "Yard")
        for button in "Main Menu", "Play Options", "Options for Yard":
            audit.visit(button, role="menu item")
        app.click("Maze")
        app.key("r")
        app.hold("Right", until=lambda: has_won(app))
        audit.look("the finish")
        audit.visit("win.records", name="Player", role="label")
        app.key("ctrl+2")
        app.find("Drawing area")
        audit.look("Edit")
        audit.visit("Sizes", contains="Maze height")
        audit.finish()


def test_the_panel_of_each_actor_and_the_sprite_dialog():
    with Desktop() as d:
        app, _ = edit_village(d)
        audit = Audit(app)
        for place, sign in ((24, 56), "What it says, one line at a time"), ((40, 72), "Falls"), ((88, 72), "Life"):
            select(app, place)
            app.find(sign)
            audit.look(f"the panel with {sign}")
        app.click("Change This Look")
        app.find("Sheet of frames")
        audit.look("the sprite dialog")
        audit.close(name="Sheet of frames")
        app.click("Set Up the Player (H)")
        app.find("Weapon")
        audit.look("the player's panel")
        audit.finish()


def test_dialogs():
    with Desktop() as d:
        app = d.launch()
        audit = Audit(app)
        wait_for_title(app, "First Steps")
        for action, text in [("generate", "Watch It"), ("export", "Line Weight"), ("worksheet", "Worksheet"),
                             ("save-in-library", "Cancel"), ("preferences", "While Playing"), ("help", "Steering"),
                             ("shortcuts", "Paste as New Maze"), ("about", "Pentamaze contributors")]:
            audit.visit(f"win.{action}", contains=text)
        audit.finish()


def test_what_opening_a_file_may_bring_up():
    with Desktop() as d:
        app = d.launch(d.home / "missing.maze")
        audit = Audit(app)
        app.find("Could Not Open the Maze")
        audit.look("an error")
        audit.close(name="Could Not Open the Maze")
        d.launch_again(draw_rings(d.home / "rings.png"))
        app.find("Open Picture")
        audit.look("Open Picture")
        audit.finish()


def test_every_lesson_of_the_lab():
    with Desktop() as d:
        app = d.launch("--collision-lab")
        audit = Audit(app)
        app.click("Common Mistake", role="switch")
        audit.visit("Lab Menu", role="menu item")
        open_popover(app, "Lab Menu")
        app.find(role="menu item")
        app.key("r")
        app.find("Practice Problems")
        audit.look("Practice Problems")
        audit.close(name="Practice Problems")
        for lesson in range(7):
            audit.look(f"lesson {lesson + 1}")
            app.click(role="combo box")  # The first; newer GTK names it after the lesson that it shows.
            app.key("Down", "Return")
        audit.finish()
