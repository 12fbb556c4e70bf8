"""From a new maze to a present, with the window alone."""

from harness import WITH_CHOOSER, Desktop
from mazes import draw, open_popover, read_maze, tap
from test_export import save_as


def make_heart(app):
    app.key("ctrl+n")
    app.click("Shapes")
    app.click("Heart")
    draw(app, (110, 20), (790, 585))
    app.click("Letters")
    app.type("Mia")
    draw(app, (290, 260), (610, 260))
    app.key("f")
    app.click_at(*app.rect("Corridor width", role="spin button").at(0.15, 0.5))
    app.key("ctrl+a")
    app.type("28")
    tap(app, (450, 450))
    drafts = app.desktop.data_dir / "drafts"  # Drafts may share a name, so each file is read.
    app.wait(lambda: any(read_maze(path)["Start"] != [(75, 75)] for path in drafts.glob("*.maze")),
             "the start to move into the filled heart")
    app.find("Can be solved")
    open_popover(app, "Choose a Theme")
    app.find("Garden", state="focused")
    app.key("Down", "space", "Escape")
    app.gone("Candy")


def write_greeting(app):
    app.key("ctrl+p")
    for label, text in ("Title", "For Mia"), ("Message", "Happy birthday!"):
        app.click(label, role="text box")
        app.key("ctrl+a")
        app.type(text)
    app.click("In the Theme’s Colours")


def test_a_heart_with_a_name_reaches_a_pdf_and_a_web_page():
    with Desktop(env=WITH_CHOOSER) as d:
        app = d.launch()
        app.find("First Steps")
        make_heart(app)
        write_greeting(app)
        app.key("alt+s")
        save_as(app, d.home / "mia.pdf", 2)
        printed = d.run("pdftotext", d.home / "mia.pdf", "-")
        assert "For Mia" in printed and "Happy birthday!" in printed
        app.click("Close")
        app.gone("Export or Print")
        app.action("win.export-web")
        assert b"Happy birthday!" in save_as(app, d.home / "mia.html", 1)
