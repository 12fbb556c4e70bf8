"""Nothing is lost to a crash, a folder that takes no files, or a damaged file."""

from harness import Desktop
from mazes import draw, near, read_maze, stored, wait_for_title, write_maze

WALL = (300, 100, 300, 400)


def launch_and_draw(desktop, path):
    app = desktop.launch(path)
    wait_for_title(app, "Yard")
    app.key("F5")
    draw(app, WALL[:2], WALL[2:])
    return app


def test_a_draft_outlives_a_kill_and_a_rival_save_is_noticed():
    with Desktop() as d:
        path = write_maze(d.home / "yard.maze")
        app = launch_and_draw(d, path)
        app.wait(lambda: stored(d, "drafts"), "the draft")
        app.kill()
        assert not read_maze(path)["Walls"]

        write_maze(path, Walls="1+1+2+2;")
        app = d.launch()
        wait_for_title(app, "Yard", modified=True)
        app.key("ctrl+s")
        app.click("Replace")
        wait_for_title(app, "Yard")
        assert near(read_maze(path)["Walls"], [WALL])

        draw(app, (500, 100), (500, 400))
        app.key("ctrl+q")
        app.wait_for_exit()
        assert len(stored(d, "drafts")["Yard"]["Walls"]) == 2


def test_an_older_maze_that_stops_in_a_wall_warns_as_a_file_and_from_the_library():
    with Desktop() as d:
        path = write_maze(d.home / "yard.maze", Walls="1+1+2+2;")
        path.write_text(path.read_text().replace("Walls=1+1+2+2;\n", "") + "Walls=1+1+2+2;5+5+")
        (d.data_dir / "mazes").mkdir(parents=True)
        (d.data_dir / "mazes/kept.maze").write_text(path.read_text().replace("Yard", "Kept"))
        app = d.launch(path)
        app.find(contains="yard.maze: The file stops")
        app.key("Escape")
        wait_for_title(app, "Yard")
        app.click("Kept")
        app.find("Please Check This Maze")
        app.find(contains="kept.maze: The file stops", role="label")


def test_work_stays_on_screen_when_nothing_can_be_written():
    with Desktop() as d:
        d.data_dir.write_text("A file in the folder's place stops even root.")
        app = d.launch()
        wait_for_title(app, "First Steps")
        app.key("ctrl+n")
        draw(app, WALL[:2], WALL[2:])
        app.find(contains="can’t be kept safe")
        app.key("ctrl+s")
        app.find("Cancel")
        app.key("Return")
        app.find("Could Not Save the Maze")
        app.key("Escape")
        app.gone("Could Not Save the Maze")
        for leave in "ctrl+q", "alt+3":
            app.focus()
            app.key(leave)
            app.find("Your Changes Would Be Lost")
            app.click("Cancel")
            app.gone("Your Changes Would Be Lost")
        app.wait(lambda: app.state("win.level") == "easy", "the radio to go back to the maze on screen")

        d.data_dir.unlink()
        app.key("ctrl+s")
        app.find("Cancel")
        app.key("Return")
        wait_for_title(app, "My Maze")
        app.gone(contains="can’t be kept safe")
        assert near(stored(d)["My Maze"]["Walls"], [WALL])


def test_damaged_and_newer_files_are_named_and_left_alone():
    with Desktop() as d:
        bad = [write_maze(d.data_dir / "mazes/broken.maze", Width="nan"),
               write_maze(d.data_dir / "mazes/future.maze", Version=3),
               write_maze(d.data_dir / "drafts/yard.maze", Height=-5)]
        before = [path.read_bytes() for path in bad]
        write_maze(d.data_dir / "mazes/yard.maze")

        def dismiss(message):
            app.find(regex=message)
            app.key("Escape")
            app.gone(regex=message)
        app = d.launch(bad[0])
        dismiss(r"broken\.maze.*nan")
        wait_for_title(app, "First Steps")
        app.click(regex=r"^future")
        dismiss(r"future\.maze.*newer")
        app.click("Yard")
        dismiss(r"yard\.maze.*Height")
        wait_for_title(app, "Yard")
        app.action("win.save-in-library")
        app.find("Cancel")  # Logging out doesn't wait for dialogs to be closed.
        app.quit()
        assert [path.read_bytes() for path in bad] == before


def test_another_copys_draft_is_kept_and_the_user_is_told():
    with Desktop() as d:
        write_maze(d.data_dir / "mazes/yard.maze")
        app = d.launch()
        app.click("Yard")
        wait_for_title(app, "Yard")
        write_maze(d.data_dir / "drafts/yard.maze", Walls="1+1+2+2;")
        app.key("F5")
        draw(app, WALL[:2], WALL[2:])
        app.find("Both Versions Were Kept")
        app.key("Escape")
        wait_for_title(app, "Yard (copy)", modified=True)
        drafts = stored(d, "drafts")
        assert near(drafts["Yard"]["Walls"], [(1, 1, 2, 2)]) and near(drafts["Yard (copy)"]["Walls"], [WALL])
