from harness import Desktop


def test_closing_the_last_gap_changes_the_verdict():
    with Desktop() as desktop:
        app = desktop.launch()
        app.find("First Steps")
        app.click("New Maze")
        app.find("Solvable.")
        canvas = app.rect("Drawing area")
        app.drag([canvas.at(0.5, 0.01), canvas.at(0.5, 0.5)])
        app.click("Show Solution")
        app.find(contains="Route length:")
        app.find("Solvable.")

        app.drag([canvas.at(0.5, 0.99), canvas.at(0.5, 0.53)], release=False)
        app.find(contains="No way through: the widest gap")
        app.key("Escape")
        app.release()
        app.find("Solvable.")

        app.drag([canvas.at(0.5, 0.99), canvas.at(0.5, 0.5)])
        app.find("No way through: the walls leave no gap.")
        app.key("ctrl+z")
        app.find("Solvable.")
