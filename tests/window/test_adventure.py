from harness import Desktop
from mazes import push, token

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
