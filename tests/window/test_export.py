"""Exporting and copying a maze, and moving the whole library."""

from harness import SOURCE_ROOT, WITH_CHOOSER, Desktop
from mazes import stored, wait_for_title, write_maze


def save_as(app, path, windows):
    app.wait(lambda: len(app.tree().children) == windows + 1, "the file chooser")
    app.find("Cancel")
    app.key("ctrl+a")
    app.type(str(path))
    app.wait(lambda: len(app.tree().children) <= windows or app.key("Return"), "the chooser to close", interval=1)
    app.wait(path.exists, "the file")
    return path.read_bytes()


def test_a_maze_without_a_way_says_so_and_is_still_saved():
    with Desktop(size=(1024, 600), env=WITH_CHOOSER) as d:
        app = d.launch(write_maze(d.home / "yard.maze", Walls="300+0+300+600;1+2+3+4;"))
        wait_for_title(app, "Yard")
        assert not app.enabled("win.copy-text")
        app.action("win.copy-wall-list")
        app.wait(lambda: d.clipboard() == "300+0+300+600;1+2+3+4", "the wall list")
        app.key("ctrl+p")
        app.click("Show Solution")
        app.find(contains="no way from the start")
        app.key("alt+s")
        assert save_as(app, d.home / "yard.pdf", 2).startswith(b"%PDF")


def launch_square(desktop):
    app = desktop.launch(write_maze(desktop.home / "yard.maze", Width=200, Height=100, Start="50+50", Goals="150+50;",
                                    Walls="0+0+200+0;0+100+200+100;0+0+0+100;200+0+200+100;", Grid="square",
                                    GridColumns=2, GridRows=1, GridCell=100, GridOrigin="0+0"))
    wait_for_title(app, "Yard")
    return app


def test_a_square_maze_is_copied_as_text_and_as_a_picture():
    with Desktop() as d:
        app = launch_square(d)
        app.action("win.copy-text")
        app.wait(lambda: d.clipboard() == "#####\n#S E#\n#####\n", d.clipboard)
        app.action("win.copy-picture")
        app.find("Copied as a picture")
        assert d.run("xclip", "-selection", "clipboard", "-out", "-target", "image/png")[1:4] == "PNG"


def test_a_square_maze_is_saved_as_text():
    with Desktop(env=WITH_CHOOSER) as d:
        app = launch_square(d)
        app.action("win.export")
        app.click("PDF Document")
        app.find("Plain Text")
        app.key("Down", "Down", "Down", "Return")  # Newer GTK gives wrong places for the items of a drop-down.
        app.find(contains="Walls are #")
        app.key("alt+s")
        assert save_as(app, d.home / "yard.txt", 2) == b"#####\n#S E#\n#####\n"


def test_a_library_is_imported_and_exported():
    with Desktop(env=WITH_CHOOSER) as d:
        app = d.launch(SOURCE_ROOT / "tests/fixtures/version-1.mazes")
        wait_for_title(app, "First Steps 2")
        app.find("Just added")
        assert list(stored(d)) == ["First Steps 2"] and list(stored(d, "drafts")) == ["Honeycomb 7"]
        app.action("win.export-library")
        app.click("Include Names")
        app.gone("Include Names")
        assert b"Mazes=2\nTables=1\n" in save_as(app, d.home / "all.mazes", 1)


def test_a_web_page_says_first_what_it_leaves_out():
    with Desktop(env=WITH_CHOOSER) as d:
        app = d.launch(SOURCE_ROOT / "tests/web/every-kind.maze")
        wait_for_title(app, "Every Kind")
        app.action("win.export-web")
        app.find(contains="Monster × 1")
        app.click("Leave Them Out")
        app.gone(contains="Monster × 1")
        assert b"<title>Every Kind</title>" in save_as(app, d.home / "page.html", 1)
