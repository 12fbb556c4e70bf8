from harness import Desktop
from mazes import has_won, on_screen, push, token, write_maze

MAZE = """[Maze]
Version=1
Name=Corridor
Width=900
Height=44
Start=100+22
Goals=
TokenRadius=20
WallWidth=4
Walls=
[Actor 1]
Kind=character
Position=22+22
Name=Owl <b>
Lines=Who goes there?\\nMind the slime.
[Actor 2]
Kind=monster
Position=400+22
Name=Slime
Life=3
Attack=-9
Defence=-9
[Actor 3]
Kind=drone
Position=700+22
PatrolEnd=800+22
"""


def test_talks_fights_and_is_hit_by_a_drone():
    with Desktop() as desktop:
        path = desktop.home / "corridor.maze"
        path.write_text(MAZE)
        app = desktop.launch(str(path))
        app.find("Corridor")
        push(app, "Left", (62, 22))
        app.key("space")
        app.find("Owl <b>: Who goes there?")
        app.key("Return")
        app.find("Owl <b>: Mind the slime.")
        app.key("space")
        app.gone(contains="Owl <b>:")

        app.hold("Right", until=lambda: app.find_all(contains="Slime strikes you"))
        app.key("space")
        app.find(regex=r"You strike Slime: \d \+ 2 against \d − 9\. Damage: \d+\. Slime is beaten!")

        app.hold("Right", until=lambda: app.find_all("A drone hit you. Try again!"))
        app.wait(lambda: token(app)[0] < 600, "the token to come back")


PUZZLE = """[Thing 1]
Kind=key
Position=200+75
Colour=red
[Thing 2]
Kind=switch
Position=300+75
Colour=blue
[Thing 3]
Kind=gate
Line=400+0+400+600
Colour=blue
[Thing 4]
Kind=door
Line=450+0+450+600
Colour=red
[Thing 5]
Kind=teleporter
Position=550+75
To=825+525
[Thing 6]
Kind=gem
Position=500+75
"""


def test_clicks_alone_win_a_puzzle_and_no_message_covers_it():
    with Desktop() as d:
        path = write_maze(d.home / "puzzle.maze", Version=2, Walls="700+0+700+600;")
        path.write_text(path.read_text() + PUZZLE)
        app = d.launch(path)
        app.find(contains="The red key is still to be found")
        maze = app.rect("Maze")
        switch, pad = on_screen(app, (300, 75), (550, 75), canvas="Maze")
        app.click_at(*switch)
        app.find(contains="You have the red key")
        app.wait(lambda: token(app)[0] > 290, "the pentagon to rest on the switch")
        assert app.rect(contains="A key opens").y >= maze.y + maze.height
        assert app.rect("Maze") == maze
        app.click_at(*pad)
        app.wait(lambda: has_won(app), "the finish")
        app.find(contains="Gems: 1 of 1")
