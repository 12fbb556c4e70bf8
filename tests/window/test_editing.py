"""Mouse, keys and clipboard reach the editor, judged by the file that it leaves. Unit tests cover each tool."""

import math
import re

from harness import Desktop
from mazes import draw, near, on_screen, open_popover, read_maze, stored, tap, wait_for_title, write_maze


def edit(desktop, **keys):
    """Opens a file in Edit. The function that is also returned saves until a key of the file is as wanted."""
    path = write_maze(desktop.home / "yard.maze", **keys)
    app = desktop.launch(path)
    wait_for_title(app, "Yard")
    app.key("F5")

    def expect(wanted, key="Walls"):
        def saved():
            app.action("win.save")
            wait_for_title(app, "Yard")
            found = read_maze(path)[key]
            return (wanted(found) if callable(wanted) else near(found, wanted)) and [found]
        return app.wait(saved, lambda: f"{key} to be {wanted}, not {read_maze(path)[key]}")[0]
    return app, expect


def test_walls_snap_cancel_and_undo():
    with Desktop() as d:
        app, expect = edit(d)
        tap(app, (400, 100))
        draw(app, (500, 100), (700, 200), release=False)
        app.key("Escape")
        app.release()
        draw(app, (200, 100), (310, 300))
        draw(app, (314, 303), (895, 250))
        first, second = expect([(200, 100, 310, 300), (310, 300, 900, 250)])
        assert first[2:] == second[:2] and second[2] == 900

        app.keydown("shift")
        draw(app, (200, 400), (400, 296))
        app.keyup("shift")
        x1, y1, x2, y2 = expect(lambda walls: len(walls) == 3)[2]
        assert math.isclose(math.degrees(math.atan2(y1 - y2, x2 - x1)), 30, abs_tol=1e-4)

        app.key("ctrl+z", "ctrl+z", "ctrl+z", "ctrl+shift+z")
        expect([first])
        app.key("ctrl+g")
        draw(app, (507, 94), (594, 206))
        expect(lambda walls: walls == [first, (500, 100, 600, 200)])
        app.click("Select (V)")
        tap(app, (550, 150))
        app.key("ctrl+x")
        app.move(*on_screen(app, (650, 350))[0])
        app.key("ctrl+v")
        expect([first, (600, 300, 700, 400)])
        assert not app.unnamed_controls()


def test_keyboard_sizes_theme_zoom_and_pan():
    with Desktop() as d:
        app, expect = edit(d, Start="100+100")
        app.key("ctrl+g", "Right", "Right", "space", "Down", "Down", "Right", "space")
        expect([(200, 100, 250, 200)])
        # Space held long enough to repeat is still one press.
        app.key("Right", "Right")
        app.hold("space", 1)
        app.key("Down", "space", "space", "Right", "Escape")
        expect([(200, 100, 250, 200), (350, 200, 350, 250)])

        def under(x, y):
            app.move(x + 1, y)
            app.move(x, y)
            return tuple(map(int, re.findall(r"-?\d+", app.find(regex=r"^x -?\d+ +y").name)))
        (x, y), = on_screen(app, (300, 200))
        app.scroll(x, y, -4)
        assert near([under(x, y)], [(300, 200)]) and under(x + 100, y)[0] < 370
        app.drag([(x, y), (x - 90, y - 60)], button=2, steps=2)
        assert near([under(x - 90, y - 60)], [(300, 200)])
        app.key("ctrl+0")
        assert near([under(*on_screen(app, (800, 100))[0])], [(800, 100)])

        app.click("Sizes")
        app.find(role="spin button")
        for text in "500", "junk", "12,5", "2":
            app.key("ctrl+a")
            app.type(text + "\t")
        app.key("Escape")
        for key, value in dict(Width="500", Height="600", TokenRadius="12.5", WallWidth="2").items():
            expect(value.__eq__, key)
        expect([(484, 525)], "Goals")
        app.key("ctrl+z")
        expect("6".__eq__, "WallWidth")

        open_popover(app, "Choose a Theme")
        app.find("Garden", state="focused")
        app.key("Right", "space", "Escape")
        app.wait(lambda: "castle" in [maze.get("Theme") for maze in stored(d, "drafts").values()], "the theme")


def test_no_quick_click_is_lost():
    with Desktop() as d:
        app = d.launch()
        wait_for_title(app, "First Steps")
        app.key("ctrl+n")
        app.find("Can be solved")
        app.key("g")
        # Each click changes the labels, and so the layout, while the button comes up.
        for place in on_screen(app, *[(100 + 60 * (i * 5 % 12), 130 + 60 * (i // 12)) for i in range(72)]):
            app.click_at(*place)
        app.wait(lambda: [len(maze["Goals"]) for maze in stored(d, "drafts").values()] == [73], "every goal")
