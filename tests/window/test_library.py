"""Saving by name, choosing by difficulty, and looking after the library."""

from harness import WITH_CHOOSER, Desktop
from mazes import choose, draw, has_won, near, push, read_maze, stored, wait_for_title, write_maze


def name_it(app, name):
    app.find("Cancel")
    app.key("ctrl+a")
    app.type(name)


def pick_level(app, level):
    app.click(level, role=("radio", "radio button", "check box", "checkbox"))


def test_draw_save_restart_choose_and_win():
    name = "<b>Zoë</b> & a/b"
    with Desktop() as d:
        app = d.launch()
        app.click("New Maze")
        draw(app, (250, 0), (250, 400))
        draw(app, (0, 541), (500, 541))
        app.key("ctrl+s")
        name_it(app, name)
        app.click("Hard")
        app.key("alt+s")
        wait_for_title(app, name)
        pick_level(app, "Easy")
        wait_for_title(app, "Butterfly")
        app.quit()
        assert list(stored(d)) == [name] and not stored(d, "drafts")

        app = d.launch()
        wait_for_title(app, "Butterfly")
        pick_level(app, "Hard")
        wait_for_title(app, name)
        app.find(contains="Saved at")
        assert app.state("win.view") == "edit"
        app.key("ctrl+1")
        push(app, "Right", (231, 75))
        push(app, "Down", (231, 522))
        app.hold("Right", until=lambda: has_won(app))


def test_rename_duplicate_move_delete_and_discard():
    with Desktop() as d:
        write_maze(d.data_dir / "mazes/yard.maze", Walls="300+0+300+200;")
        app = d.launch()
        choose(app, "Yard", "u")
        wait_for_title(app, "Yard (copy)")
        choose(app, "Yard (copy)", "r")
        name_it(app, "yard")
        app.key("Return")
        app.find(contains="already has this name")
        assert set(stored(d)) == {"Yard", "Yard (copy)"}
        name_it(app, "Field")
        app.key("Return")
        wait_for_title(app, "Field")
        choose(app, "Field", "m")
        app.wait(lambda: app.state("win.level") == "moderate", "the radio to follow")
        assert stored(d)["Field"]["Difficulty"] == "moderate"

        choose(app, "Field", "d")
        app.gone("Options for Field")
        assert set(stored(d)) == {"Yard"}
        app.click("Undo")
        wait_for_title(app, "Field")

        app.key("F5")
        draw(app, (500, 100), (500, 300))
        app.find("Unsaved changes")
        choose(app, "Field", "c")
        app.click("Discard")
        wait_for_title(app, "Field")
        assert not stored(d, "drafts")

        draw(app, (600, 100), (600, 300))
        app.action("win.save-in-library")
        name_it(app, "Yard")
        app.click("Replace It")
        wait_for_title(app, "Yard")
        assert sorted(len(read_maze(path)["Walls"]) for path in d.data_dir.glob("mazes/*.maze")) == [1, 2]


def test_a_built_in_maze_is_copied_and_files_go_anywhere():
    with Desktop(env=WITH_CHOOSER) as d:
        app = d.launch()
        wait_for_title(app, "First Steps")
        app.key("F5")
        draw(app, (50, 300), (100, 350))
        wait_for_title(app, "First Steps (copy)", modified=True)

        def use_chooser(keys, button, path):
            app.key(keys)
            app.wait(lambda: len(app.tree().children) == 2, "the file chooser")
            app.find(button)
            app.key("ctrl+l", "ctrl+a")
            app.type(str(path))
            app.key("shift+End", "Delete")  # What completion left after the cursor.
            app.wait(lambda: len(app.tree().children) == 1 or app.key("Return"), "the chooser to close", interval=0.5)
        use_chooser("ctrl+shift+s", "Save", d.home / "mine.maze")
        wait_for_title(app, "First Steps (copy)")
        assert near(read_maze(d.home / "mine.maze")["Walls"][-1:], [(50, 300, 100, 350)])
        use_chooser("ctrl+o", "Open", write_maze(d.home / "other.maze"))
        wait_for_title(app, "Yard")
        assert app.state("win.view") == "play" and not stored(d)


def test_very_short_and_very_tall_names_fit():
    with Desktop() as d:
        write_maze(d.data_dir / "mazes/short.maze", Name="01")
        app = d.launch()
        app.find("Options for 01")
        app.action("win.open-maze", "short")
        wait_for_title(app, "01")
        app.key("F9", "F9")
        app.rect("Options for 01")
        before = app.rect("Maze")
        d.launch_again(write_maze(d.home / "tall.maze", Name="\\n".join("x" * 50)))
        wait_for_title(app, " ".join("x" * 50))
        assert app.rect("Maze") == before


def test_the_list_scrolls_to_the_open_maze_and_can_be_searched():
    with Desktop() as d:
        for number in range(30):
            write_maze(d.data_dir / f"mazes/{number}.maze", Name=f"Yard {number}")
        app = d.launch()
        app.find("Options for First Steps")
        app.action("win.open-maze", "29")
        app.wait(lambda: app.rect("Options for Yard 29").centre[1] < d.size[1], "its row to show")
        app.key("ctrl+f")
        app.type("ard 17")
        app.gone("Options for Yard 29")
        app.key("Return")
        wait_for_title(app, "Yard 17")
