"""Watch It Solved."""

from harness import Desktop


def test_two_searches_are_stepped_and_follow_an_edit():
    with Desktop() as desktop:
        path = desktop.home / "row.txt"
        path.write_text("#######\n#S   E#\n#######\n")
        app = desktop.launch(path)
        app.find("row")
        app.action("win.watch-solved")
        app.find("Ready to start.")
        app.click("Race Two")
        for step in (1, 2):
            app.key("alt+t")
            app.find(f"Step {step} of 5")
        app.find(contains="f = 2 + 2 = 4")
        app.key("alt+b")
        app.find(contains="f = 1 + 3 = 4")
        app.key("alt+r")
        app.wait(lambda: len(app.find_all("Found a way of 4 steps.")) == 2)
        app.click_at(*app.rect("Search").centre)
        app.wait(lambda: len(app.find_all("Found a way of 4 steps that costs 8.")) == 2)
        assert not app.unnamed_controls()
        app.key("Escape")
        app.gone("Race Two")
