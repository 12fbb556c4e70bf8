"""The verdict follows the drawing."""

from harness import Desktop
from mazes import draw, has_won, on_screen, push, tap


def test_closing_the_last_gap_changes_the_verdict():
    with Desktop() as desktop:
        app = desktop.launch()
        app.find("First Steps")
        app.click("New Maze")
        app.find("Can be solved")
        canvas = app.rect("Drawing area")
        app.drag([canvas.at(0.5, 0.01), canvas.at(0.5, 0.5)])
        app.click("Show Solution")
        app.click("Details")
        app.find(contains="Best route:")
        app.key("Escape")
        app.gone(contains="Best route:")
        app.find("Can be solved")

        app.drag([canvas.at(0.5, 0.99), canvas.at(0.5, 0.53)], release=False)
        app.find("Can’t be solved yet. The gap is too narrow.")
        app.key("Escape")
        app.release()
        app.find("Can be solved")

        app.drag([canvas.at(0.5, 0.99), canvas.at(0.5, 0.5)])
        app.find("Can’t be solved yet. The walls leave no gap.")
        app.click("Fix It")
        app.find("Can be solved")
        app.click("How Hard Is It?")
        app.rect("Harder")
        app.click("Harder")
        app.find("The maze is harder now.")
        app.key("Escape")
        app.gone("Harder")
        app.key("ctrl+z", "ctrl+z")
        app.find("Fix It")
        app.key("ctrl+z")
        app.find("Can be solved")


def test_a_maze_with_a_key_and_a_door_is_drawn_and_won():
    with Desktop() as desktop:
        app = desktop.launch()
        app.find("First Steps")
        app.click("New Maze")
        app.find("Can be solved")
        draw(app, (450, 0), (450, 600))
        app.click("Green")
        app.click("Door (O)")
        draw(app, (450, 470), (450, 580))
        app.find(regex="Can’t be solved.*green door")
        app.click("Key (K)")
        tap(app, (700, 100))
        app.find(contains="The green key is behind the green door")
        draw(app, (700, 100), (75, 525))
        app.find("Can be solved")

        app.click("Try It")
        app.find("Maze")
        push(app, "Down", (75, 584))  # over the key
        app.drag(on_screen(app, (300, 540), (825, 525), canvas="Maze"), release=False)
        app.wait(lambda: has_won(app), "the finish")
        app.release()
