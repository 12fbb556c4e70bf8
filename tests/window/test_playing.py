"""Steering, winning, and standing still."""

import time
from pathlib import Path

from harness import Desktop
from mazes import has_won, on_screen, push, token, wait_for_title, write_maze


def test_keys_steer_and_nothing_else():
    with Desktop() as d:
        app = d.launch(write_maze(d.home / "yard.maze", Walls="200+0+200+200;0+200+200+200;", Start="200+100"))
        app.find(contains="start is inside a wall")
        assert abs(token(app)[0] - 200) >= 19
        d.launch_again(write_maze(d.home / "box.maze", Name="Box", Walls="200+0+200+200;0+200+200+200;"))
        wait_for_title(app, "Box")
        app.click("Easy")
        push(app, "Down Right", (181, 181))
        push(app, "w a", (16, 16))
        assert app.state("win.level") == "easy"
        app.key("r")
        app.wait(lambda: token(app) == (75, 75), "a new start")

        # The place is reported only once no key is held.
        app.keydown("Right")
        time.sleep(0.3)
        app.unfocus()
        app.keyup("Right")
        app.focus()
        app.wait(lambda: token(app)[0] > 75, "the pentagon to rest")
        push(app, "Left", (16, 75))

        def wakings():
            return Path(f"/proc/{app.process.pid}/schedstat").read_text()

        def idle():
            before = wakings()
            time.sleep(1)
            return wakings() == before
        app.key("p")  # a running clock has to wake up
        app.wait(idle, "a second without any work")


def test_the_mouse_wins_and_the_next_maze_follows():
    with Desktop() as d:
        app = d.launch()
        wait_for_title(app, "First Steps")
        app.find(contains="arrow keys")
        assert not app.unnamed_controls()
        for name in "A", "B":
            write_maze(d.data_dir / f"mazes/{name}.maze", Name=name, Goals="250+150;")
        app.unfocus()
        app.focus()
        app.click("A")
        wait_for_title(app, "A")

        def win():
            app.drag(on_screen(app, (250, 150), canvas="Maze"), release=False)
            app.wait(lambda: has_won(app), "the finish")
            app.release()
        win()
        app.click("Play Again")
        app.gone("Play Again")
        assert token(app) == (75, 75)
        win()
        app.key("Down", "Up", "Left", "Return")
        wait_for_title(app, "B")
        assert app.state("win.level") == "easy"
