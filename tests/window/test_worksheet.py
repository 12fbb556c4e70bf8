"""The Worksheets dialog."""

import re
import subprocess

from harness import WITH_CHOOSER, Desktop


def open_dialog(app):
    app.action("win.worksheet")
    app.find("Page 1 of 30")


def fill(app, mnemonic, text):
    app.key(f"alt+{mnemonic}", "ctrl+a")
    app.type(text)


def can_print(app):
    return "sensitive" in app.find(contains="Print", role="button").states


def test_a_class_set_is_saved_as_it_was_chosen():
    with Desktop(size=(1024, 600), env=WITH_CHOOSER) as d:
        app = d.launch()
        open_dialog(app)
        assert not app.unnamed_controls()
        app.click("Small")
        app.click("4")
        app.find("8 pages to print.")
        app.key("alt+w")
        app.find("Page 1 of 16")
        fill(app, "t", '<b>&"../x')
        fill(app, "s", "77")
        fill(app, "n", "10")
        app.key("alt+d")
        app.wait(lambda: len(app.tree().children) == 3, "the file chooser")
        app.find("Save")
        app.key("ctrl+l", "ctrl+a")
        path = d.home / "class.pdf"
        app.type(str(path))
        # Not by Return: one too many would reach the dialog and open the chooser again.
        save = app.rect("Save").centre
        app.wait(lambda: len(app.tree().children) == 2 or app.click_at(*save), "the chooser to close", interval=1)
        app.wait(path.exists, "the file")
        text = subprocess.run(["pdftotext", "-raw", path, "-"], check=True, capture_output=True, text=True).stdout
        codes = re.findall(r"S8x8-B-\d+", text)
        assert codes[0] == "S8x8-B-77" and len(set(codes)) == 10 and codes[:10] == codes[10:]
        assert text.count('<b>&"../x') == text.count("\f") == 6


def test_an_impossible_set_is_explained_and_cannot_be_printed():
    with Desktop() as d:
        app = d.launch()
        open_dialog(app)
        app.key("alt+r")
        app.find("Algorithm")
        fill(app, "z", "1")
        app.key("Tab")
        app.find(contains="Only 1 maze")
        assert not can_print(app)
        app.click("Large")
        app.find("30 pages to print.")
        assert can_print(app)
        fill(app, "s", "dice")
        app.find(contains="A seed is a whole number")
        assert not can_print(app)
        app.click("New Seed")
        app.find("Page 1 of 30")
        fill(app, "n", "5")
        app.key("Escape")
        app.gone("New Seed")
