"""The Generate dialog."""

import re

from harness import Desktop
from mazes import wait_for_title


def open_dialog(app):
    app.click("Generate…")
    app.find("Watch It Being Built", state="sensitive")
    app.key("alt+r")
    app.find("Copy the Code")


def type_code(app, code):
    app.key("alt+d", "ctrl+a")
    app.type(code)


def can_create(app):
    return "sensitive" in app.find(contains="Create", role="button").states


def copied_code(desktop, app):
    app.click("Copy the Code")
    app.find("The code is copied.")
    return desktop.clipboard()


def test_typed_code_becomes_an_unsaved_maze():
    with Desktop(size=(1024, 600)) as d:
        app = d.launch()
        open_dialog(app)
        assert not app.unnamed_controls()
        type_code(app, "h6x4 e 77")
        app.find(contains="only on the square grid")
        app.wait(lambda: not can_create(app))
        type_code(app, "h6x4 k 77")
        app.find(contains="Joins separate patches")
        assert can_create(app)
        assert copied_code(d, app) == "H6x4-K-77"
        app.click("Create")
        app.find("Honeycomb 77")
        app.find("Not saved yet")


def test_dice_change_only_the_seed():
    with Desktop() as d:
        app = d.launch()
        open_dialog(app)
        first = copied_code(d, app)
        app.click("New Seed")
        app.gone("The code is copied.")
        second = copied_code(d, app)
        assert first != second and first[:7] == second[:7] == "S8x8-B-"


def test_pictures_choose_the_maze_and_its_ends_are_moved():
    with Desktop() as d:
        app = d.launch()
        open_dialog(app)
        app.click("Heart")
        app.click("Medium")
        app.click_at(*app.rect("Preview").at(0.02, 0.02))
        app.key("shift+Left")
        assert re.fullmatch(r"S21x19-B-\d+-P1-Z\d+x18", copied_code(d, app))

        app.click("Paint…")
        pad = app.rect("Painting pad")
        assert not app.unnamed_controls()
        app.drag([pad.at(0.2, 0.5), pad.at(0.4, 0.5)])
        app.drag([pad.at(0.6, 0.5), pad.at(0.8, 0.5)])
        app.click("Use Shape")
        app.find("A maze shaped by words or a picture has no code.")

        app.click_at(*app.rect("Your words").centre)
        app.type("Mia")
        app.click("Create")
        wait_for_title(app, "Mia", modified=True)


def test_building_can_be_stepped_through_its_backtracking():
    with Desktop() as d:
        app = d.launch()
        open_dialog(app)
        type_code(app, "S25-B-1")
        app.find("Watch It Being Built", state="sensitive")
        app.key("alt+w")
        app.find("Pause")
        app.key("alt+p")
        app.find("Resume")
        step = int(app.find(regex=r"Step \d+ of 1251").name.split()[1])
        while not app.find_all(contains="backs up"):
            step += 1
            app.key("alt+t")
            app.find(contains=f"Step {step} of")
        app.key("alt+b")
        app.find(contains=f"Step {step - 1} of")
        app.find("The way back")
        app.click("Finish")
        app.find("Watch It Being Built")


def test_too_many_walls_are_refused_by_the_limit():
    with Desktop() as d:
        app = d.launch()
        open_dialog(app)
        type_code(app, "S4000-B-1")
        app.find(contains="limit of 2000000 walls")
        app.wait(lambda: not can_create(app))
        app.key("Escape")
        app.gone("Create")
