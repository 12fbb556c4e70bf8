"""Opening, pasting and dropping the mazes that people already have."""

import math
import subprocess
import time
import sys

from harness import SOURCE_ROOT, WITH_OTHERS_DATA, Desktop
from mazes import has_won, on_screen, stored, wait_for_title, write_maze

CORRIDOR = "#######\n#S   E#\n#######\n"
UNMARKED = "#######\n#     #\n# ### #\n#     #\n#######\n"
DRAG_SOURCE = """
import sys, gi
gi.require_version("Gtk", "4.0")
from gi.repository import Gdk, GLib, Gtk
content = Gdk.ContentProvider.new_for_bytes(sys.argv[1], GLib.Bytes(open(sys.argv[2], "rb").read()))
label = Gtk.Label(label="Drag")
label.add_controller(Gtk.DragSource(content=content, actions=Gdk.DragAction.COPY))
Gtk.Window(title="Source", child=label, default_width=120, default_height=120).present()
GLib.MainLoop().run()
"""


def write(desktop, name, text):
    (desktop.home / name).write_text(text, "utf-8")
    return desktop.home / name


def copy(app, path, kind="UTF8_STRING"):
    desktop = app.desktop
    desktop._start(["xclip", "-quiet", "-selection", "clipboard", "-target", kind, path])
    asking = f"xclip -selection clipboard -out -target '{kind}' | cmp - '{path}' && echo same"
    app.wait(lambda: "same" in desktop.run("sh", "-c", asking, check=False), "the copy")
    # The app learns what the new owner offers in a few exchanges of its own, and a paste before that finds nothing.
    for _ in range(5):
        app.sync()
        time.sleep(0.05)


def draw_rings(path):
    """A round maze without marks, whose inner ring is a light grey."""
    command = ["convert", "-size", "400x400", "xc:white", "-fill", "none", "-strokewidth", "6"]
    for radius, gap, shade in (180, 0, "black"), (135, 24, "black"), (90, 36, "black"), (45, 64, "gray75"):
        command += ["-stroke", shade, "-draw", f"ellipse 200,200 {radius},{radius} {radius + gap},{radius + 360}"]
    subprocess.run([*command, path], check=True)
    return path


def save(desktop, app, name):
    app.key("ctrl+s")
    app.find("Save Maze")
    app.key("Return")
    return app.wait(lambda: stored(desktop).get(name), "the maze to be in the library")


def click_block(app, x, y):
    app.click_at(*on_screen(app, (x + 0.5, y + 0.5), size=(7, 5))[0])


def test_text_plays_at_once_and_its_file_is_never_written():
    with Desktop() as d:
        path = write(d, "hall.maze", CORRIDOR)
        app = d.launch(path)
        wait_for_title(app, "hall")
        app.hold("Right", until=lambda: has_won(app))
        assert not stored(d, "drafts")
        assert save(d, app, "hall")["Goals"] == [(5.5, 1.5)]
        assert path.read_text("utf-8") == CORRIDOR


def test_a_guess_at_a_text_is_shown_and_can_be_put_right():
    with Desktop() as d:
        app = d.launch(write(d, "hall.txt", "%%%%%%%%%%\n%S----~~E%\n%%%%%%%%%%\n"))
        app.find("Open Text Maze")
        app.find(contains="“~” has no known meaning")
        app.find("Can be solved")
        assert not app.unnamed_controls()
        app.click("“~”")
        app.key("Down", "Return")
        app.gone("Can be solved")
        app.key("alt+o")
        wait_for_title(app, "hall")
        maze = save(d, app, "hall")
        assert (maze["Start"], maze["Goals"]) == ([(1.5, 1.5)], [(8.5, 1.5)])


def test_missing_ends_are_asked_for_and_walls_snap_to_the_blocks():
    with Desktop() as d:
        app = d.launch(write(d, "loop.txt", UNMARKED))
        app.find("Click where the pentagon should start")
        assert not app.unnamed_controls()
        app.key("ctrl+g")
        click_block(app, 1.2, 0.9)  # The pentagon is there already, and the click still counts.
        app.find("Click where the goal should be")
        click_block(app, 5.1, 2.8)
        app.wait(lambda: app.state("win.view") == "play", "Play")
        app.gone("Click where the goal should be")
        app.key("F5", "w")
        app.drag(on_screen(app, (3.3, 0.8), (3.7, 2.2), size=(7, 5)), steps=2)
        app.find(regex=r"x 3\.\d+  y 2\.\d+")
        maze = save(d, app, "loop")
        assert (maze["Start"], maze["Goals"]) == ([(1.5, 1.5)], [(5.5, 3.5)])
        assert (3.5, 0.5, 3.5, 2.5) in maze["Walls"]


def test_ends_are_placed_by_keyboard_and_the_goal_can_be_skipped():
    with Desktop() as d:
        app = d.launch(write(d, "loop.txt", UNMARKED))
        app.find("Click where the pentagon should start")
        app.key("ctrl+g", "Down", "Down", "space")
        app.find("Click where the goal should be")
        app.key("alt+w")
        app.wait(lambda: app.state("win.view") == "play", "Play")
        maze = save(d, app, "loop")
        assert (maze["Start"], maze["Goals"]) == ([(1.5, 3.5)], [])


def test_space_still_draws_after_it_has_placed_the_goal():
    with Desktop() as d:
        app = d.launch(write(d, "walls.txt", "200+0+200+250"))
        app.find("Click where the goal should be")
        app.key("ctrl+g", "Down", "Down", "space")
        app.wait(lambda: app.state("win.view") == "play", "Play")
        app.key("F5", "w", "Down", "Down", "space", "Right", "space")
        maze = save(d, app, "walls")
        assert (maze["Goals"], maze["Walls"][1:]) == ([(100, 200)], [(100, 300, 150, 300)]), maze


def test_paste_takes_text_files_and_pictures():
    with Desktop(env=WITH_OTHERS_DATA) as d:
        app = d.launch(write_maze(d.home / "yard.maze"))
        wait_for_title(app, "Yard")
        app.key("ctrl+v")
        app.find(contains="no text, picture or file")

        copy(app, write(d, "hall.txt", CORRIDOR))
        app.key("F5", "ctrl+v")
        wait_for_title(app, "Pasted Maze")
        app.hold("Right", until=lambda: has_won(app))

        copy(app, write(d, "list", (d.home / "hall.txt").as_uri() + "\r\n"), "text/uri-list")
        app.key("ctrl+v")
        wait_for_title(app, "hall")

        copy(app, write(d, "walls", "200+0+200+250;400+100+400+350"))
        app.key("ctrl+v")
        app.find("Click where the goal should be")

        copy(app, draw_rings(d.home / "rings.png"), "image/png")
        app.key("ctrl+v")
        app.find("Open Picture")
        app.key("Escape")
        app.gone("Open Picture")
        assert not stored(d, "drafts")


def test_text_and_files_can_be_dropped():
    with Desktop(env=WITH_OTHERS_DATA) as d:
        app = d.launch(write_maze(d.home / "yard.maze"))
        wait_for_title(app, "Yard")
        text = write(d, "hall.txt", CORRIDOR)
        for kind, path, name in (("text/plain;charset=utf-8", text, "Dropped Maze"),
                                 ("text/uri-list", write(d, "list", text.as_uri() + "\r\n"), "hall")):
            target = app.rect("Maze").centre
            source = d._start([sys.executable, "-c", DRAG_SOURCE, kind, path], env={**d.env, "GTK_A11Y": "none"})
            d.xdotool("search", "--sync", "--onlyvisible", "--name", "^Source$", "windowmove", "--sync", "0", "0")
            app.drag([(60, 70), (90, 100), target], steps=10)
            wait_for_title(app, name)
            source.terminate()
            source.wait()


def test_the_threshold_decides_what_is_traced():
    with Desktop(size=(1024, 600)) as d:
        app = d.launch(draw_rings(d.home / "rings.png"))
        app.find("Click where the pentagon should start")
        assert not app.unnamed_controls()
        button = app.rect("Faint lines", role="slider")
        assert button.y + button.height < 600
        app.key("alt+f", "End", "Return")
        app.gone("Open Picture")
        app.find("Click where the pentagon should start")
        walls = save(d, app, "rings")["Walls"]
        assert any(abs(math.dist(wall[:2], (200, 200)) - 45) < 4 for wall in walls)


def test_a_scene_is_known_by_its_content():
    with Desktop() as d:
        app = d.launch(write(d, "lesson.txt", (SOURCE_ROOT / "tests/fixtures/version-1.scene").read_text("utf-8")))
        app.wait(lambda: app.state("win.view") == "lab", "the lab")


def test_an_unknown_file_is_named_and_a_maze_is_still_shown():
    with Desktop() as d:
        app = d.launch(write(d, "<b>letter.txt", "Dear all,\n"))
        app.find("Could Not Open the Maze")
        app.find(contains="<b>letter.txt")
        wait_for_title(app, "First Steps")
