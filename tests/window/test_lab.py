"""The Collision Lab, as a teacher uses it."""

import re

from harness import SOURCE_ROOT, WITH_CHOOSER, WITH_OTHERS_DATA, Desktop
from test_import import copy


def open_lab(desktop):
    app = desktop.launch()
    app.key("ctrl+3")
    app.find("Apart")
    return app


def green(app):
    found = re.search(r"Box A: x (-?\d+), y (-?\d+)", app.description("Stage"))
    return found and tuple(map(int, found.groups()))


def expect_green(app, x, y):
    app.wait(lambda: green(app) == (x, y), lambda: f"box A at {x}, {y}, not {green(app)}")


def stage_points(app):
    """Learns the stage's scale by a drag. Returns where to hold box A to put it at x, y."""
    expect_green(app, 1, 1)
    x, y = app.rect("Stage").at(0.28, 0.3)
    app.drag([(x, y), (x + 300, y)])
    moved = app.wait(lambda: green(app) and green(app)[0] > 5 and green(app), "the box to move")
    app.find("Undo", state="sensitive")
    scale = 300 / (green(app)[0] - 1)
    assert moved[1] == 1
    app.key("ctrl+z")
    expect_green(app, 1, 1)
    return lambda to_x, to_y: (round(x + (to_x - 1) * scale), round(y + (to_y - 1) * scale))


def test_dragging_and_carrying_the_box_change_the_verdict():
    with Desktop() as d:
        app = open_lab(d)
        at = stage_points(app)
        app.drag([at(1, 1), at(4, 2)])
        expect_green(app, 4, 2)
        app.find("Overlapping")
        app.drag([at(4, 2), at(2, 4)])
        expect_green(app, 2, 4)
        app.find("Apart")

        app.click_at(*at(2, 4))
        app.move(*at(5, 3))
        expect_green(app, 5, 3)
        app.find("Overlapping")
        app.click_at(*at(5, 3))
        app.move(*at(0, 0))
        app.click("Reset")
        expect_green(app, 1, 1)
        app.click("Undo")
        expect_green(app, 5, 3)
        assert not app.unnamed_controls()

        # Dragging the background two squares down takes the box along.
        app.drag([at(0, 0), at(0, 2)])
        app.drag([at(5, 6), at(4, 6)])
        expect_green(app, 4, 3)


def test_predict_hides_the_answer_again_when_the_scene_changes():
    with Desktop() as d:
        app = open_lab(d)
        app.click("Predict")
        app.gone("Apart")
        app.click("Reveal")
        app.find("Apart")
        app.key("Right")
        app.find("?")
        app.click("Hide the Picture")
        app.find("The picture is hidden. What do the numbers say?")
        app.wait(lambda: app.find_all("Apart") or app.key("Page_Down"), "the answer")
        app.click("First Step Only")
        app.key("Page_Down")
        app.find(contains="Step 2 of")
        assert len(app.find_all(role="list item")) == 2


def test_a_deck_is_run_through_and_added_to():
    with Desktop() as d:
        app = d.launch(SOURCE_ROOT / "tests/fixtures/version-1.deck")
        app.find("1 of 2: Warm-up")
        app.wait(lambda: app.find_all("They touch: 3, 4, 5.") or app.key("Page_Down"), "the answer", interval=1)
        app.click("Add the Scene on the Stage")
        app.find("Name of the Deck")
        assert not app.unnamed_controls()
        app.type("<b>Why?")
        app.click("Move Up")
        app.click("Done")
        app.find("1 of 3: Circle and Circle")
        app.find("<b>Why?")
        app.wait(lambda: any("<b>Why?" in deck.read_text() for deck in d.data_dir.glob("decks/*.deck")), "the copy")


def test_a_mistake_gives_the_wrong_verdict_on_its_case():
    with Desktop() as d:
        app = open_lab(d)
        app.click("Common Mistake", role="switch")
        app.find("The mistake agrees here: No hit")
        app.click("Make It Fail")
        app.find("Overlapping")
        app.find(contains="The mistake says: No hit")


def test_the_print_key_belongs_to_the_view_on_show():
    with Desktop(env=WITH_CHOOSER) as d:
        app = open_lab(d)
        app.key("ctrl+p")
        app.find("Page Setup")
        app.key("Escape")
        app.gone("Page Setup")
        app.key("ctrl+1")
        app.find("Moderate")
        app.key("ctrl+p")
        app.find("Export or Print")


def test_a_saved_scene_opens_again():
    with Desktop(env=WITH_CHOOSER) as d:
        app = open_lab(d)
        path = d.home / "apart.scene"

        def choose(key, title):
            app.key(key)
            app.find(title)
            app.key("ctrl+l", "ctrl+a")
            app.type(str(path))
            app.key("shift+End", "Delete")  # What completion left after the cursor.
            app.wait(lambda: not app.find_all(title) or app.key("Return"), "the chooser to close", interval=2)

        choose("ctrl+s", "Save Scene")
        app.wait(path.exists, "the scene's file")
        app.click("Common Mistake", role="switch")
        app.click("Make It Fail")
        app.find("Overlapping")
        choose("ctrl+o", "Open Scene")
        app.find("Apart")


def test_a_pasted_scene_keeps_its_y_axis_up():
    with Desktop(env=WITH_OTHERS_DATA) as d:
        app = d.launch()
        copy(app, SOURCE_ROOT / "tests/fixtures/version-1.scene")
        app.action("win.paste-maze")
        app.find("Make It Fail")
        app.click_at(*app.rect("Stage").at(0.95, 0.5))
        app.key("Up")
        app.wait(lambda: re.search(r"Circle A: x 100, y 12[12]", app.description("Stage")), "y to grow")


def test_a_presentation_fills_the_screen_until_escape():
    with Desktop(size=(1600, 1000)) as d:
        app = open_lab(d)
        height = app.rect("Apart").height
        app.key("F11")
        app.gone("Main Menu")
        app.wait(lambda: app.rect("Stage").width > 900, "the stage to grow")
        assert app.rect("Apart").height > 1.5 * height
        app.key("Escape")
        app.find("Main Menu")
        app.key("ctrl+1")
        app.find("Moderate")


def test_a_narrow_window_has_the_working_under_the_stage():
    with Desktop() as d:
        app = open_lab(d)
        app.click("Common Mistake", role="switch")
        app.resize(480, 740)
        stage = app.rect("Stage")
        assert app.rect("Apart").y > stage.y + stage.height
        assert stage.width <= 480


def test_tunnelling_is_watched_frame_by_frame():
    with Desktop() as d:
        (d.home / "fast.scene").write_text("[Scene]\nVersion=1\nLesson=moving\nGreen=circle 100 100 40\n"
                                           "Blue=segment 300 40 300 360\nMove=400+0\n")
        app = d.launch(d.home / "fast.scene")
        app.click("One Frame On (.)")
        app.find("Frame 1: no hit is seen")
        app.click("Play the Motion")
        app.find("Frame 3: no hit is seen, but it has gone through")
        app.click_at(*app.rect("Frames a second", role="slider").at(0.9, 0.5))
        app.find(regex=r"Frame \d+: a hit is seen")
        assert not app.unnamed_controls()


def test_code_follows_the_steps_and_can_be_copied():
    with Desktop() as d:
        app = open_lab(d)
        app.click("Code")
        app.click("First Step Only")
        app.wait(lambda: app.description("Listing").startswith("right = ax - (bx + bw) → "), "the first line lit")
        app.click("Copy Program")
        app.wait(lambda: "def boxes(" in d.clipboard() and "\nboxes(ax=" in d.clipboard(), "the program")
