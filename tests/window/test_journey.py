"""The map, players, packs, and coming back."""

import shutil

from harness import SOURCE_ROOT, WITH_CHOOSER, Desktop
from mazes import has_won, open_popover, wait_for_title, write_maze
from test_export import save_as

SHORT = dict(Width=300, Height=150, Start="75+75", Goals="225+75;")


def win(app):
    app.hold("Right", until=lambda: has_won(app))


def test_a_pack_is_made_opened_and_played_to_its_ending():
    with Desktop(env=WITH_CHOOSER) as d:
        for name, height in ("Apple", 150), ("Boat", 160), ("Secret", 170):
            write_maze(d.data_dir / f"mazes/{name}.maze", **{**SHORT, "Name": name, "Height": height})
        app = d.launch()
        app.find("Options for Secret")
        app.action("win.make-pack")
        app.find("Add Apple")
        app.type("<b>Gift")
        for button in "Add Apple", "Add Boat", "Move Boat Up":
            app.click(button)
        app.key("alt+e")
        app.type("All & done")
        assert not app.unnamed_controls()
        app.key("alt+s")
        assert b"Secret" not in save_as(app, d.home / "gift.mazepack", 2)
        app.gone("Add Secret")

        d.launch_again(d.home / "gift.mazepack")
        for name in "Boat", "Apple":
            wait_for_title(app, name)
            win(app)
            app.click("Next Maze")
        app.find("All & done")
        app.click("See the Map")
        app.find("Remove This Pack")
        assert app.state("win.view") == "journey"
        assert not app.unnamed_controls()


def test_a_player_who_comes_back_is_offered_the_next_maze():
    with Desktop() as d:
        (d.data_dir / "players").mkdir(parents=True)
        shutil.copy(SOURCE_ROOT / "tests/fixtures/version-1.player", d.data_dir / "players/nobody.player")
        app = d.launch()
        offer = app.find(regex="You have 2 stars. Next comes").name
        app.click("Go On")
        wait_for_title(app, offer.split("“")[1].split("”")[0])
        app.gone("Welcome back!")

        app.click("Journey")
        for button, name, stars in ("Who Is Playing?", "Kim", 2), ("Player: Kim", "Ben", 0):
            open_popover(app, button)
            app.wait(lambda: app.find_all("New name", state="focused") or app.key("Tab"), "the field for a name")
            app.type(name)
            app.key("Return")
            app.find(f"Player: {name}")
            app.find(regex=rf"^{stars} of \d\d+ stars")
        app.click("Maze of the Day")
        app.wait(lambda: app.state("win.view") == "play", "the maze of the day")
        app.key("F11")
        app.wait(lambda: app.size() == d.size, "full screen")
