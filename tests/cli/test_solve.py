import math

from command import run, run_json, scratch


def write_maze(folder, door, start="50+50", goals="350+50;"):
    path = folder / "door.maze"
    path.write_text(f"[Maze]\nVersion=1\nName=Door\nDifficulty=easy\nWidth=400\nHeight=200\nStart={start}\n"
                    f"Goals={goals}\nTokenRadius=20\nWallWidth=5\nWalls=200+0+200+100;200+{105 + door}+200+200;\n")
    return path


def test_gives_the_route_round_a_wall():
    with scratch() as folder:
        result = run_json("solve", write_maze(folder, 60))
    assert result["solvable"] is True and result["widest_token"] == 60
    route = result["route"]
    assert route[0] == [50, 50] and route[-1] == [350, 50]
    assert math.isclose(result["length"], sum(map(math.dist, route, route[1:])))
    # Two tangents to the circle of radius 22.5 about the wall's end, and the arc between them.
    far = math.hypot(150, 50)
    shortest = 2 * math.sqrt(far**2 - 22.5**2) + 2 * 22.5 * (math.atan2(50, 150) + math.asin(22.5 / far))
    assert shortest <= result["length"] <= 1.01 * shortest


def test_no_way_through_exits_1():
    with scratch() as folder:
        maze = write_maze(folder, 39.5)
        assert run_json("solve", maze, status=1) == {"solvable": False, "widest_token": 39.5, "unreachable": []}
        assert "is 39.5 wide, and the token needs 40" in run("solve", maze, status=1).stdout
        assert run_json("solve", maze, "--from", "60,60", "--to", "60,160")["length"] == 100


def test_an_end_in_a_wall_is_named():
    with scratch() as folder:
        assert "door.maze: The start is inside a wall" in run("solve", write_maze(folder, 60, start="200+50"),
                                                              status=1).stderr
        assert "goal is inside a wall" in run("solve", write_maze(folder, 60, goals="205+50;"), status=1).stderr


def test_bad_usage_exits_2():
    with scratch() as folder:
        maze = write_maze(folder, 60, goals="")
        assert "--to" in run("solve", maze, status=2).stderr
        assert "outside" in run("solve", maze, "--to", "900,1", status=2).stderr
        assert "two numbers" in run("solve", maze, "--to", "nan,1", status=2).stderr
        assert "none.maze" in run("solve", folder / "none.maze", status=2).stderr
        run("solve", status=2)
        run("solve", maze, "--nonsense", status=2)


def test_a_mistyped_command_is_bad_usage():
    assert "“sovle” is neither a command nor a file" in run("sovle", "a.maze", status=2).stderr


def test_an_office_file_is_no_maze_rather_than_damaged():
    with scratch() as folder:
        (folder / "door.docx").write_bytes(b"PK\3\4\x14\0\0\0\xff")
        assert "door.docx: This is not a maze" in run("solve", folder / "door.docx", status=2).stderr


def test_a_puzzle_gives_its_order_and_what_is_out_of_reach():
    things = ["gem\nPosition=200+20", "door\nLine=200+100+200+165\nColour=red", "gem\nPosition=100+50",
              "key\nPosition=50+150\nColour=red"]
    with scratch() as folder:
        maze = write_maze(folder, 60)
        text = maze.read_text().replace("Version=1", "Version=2")
        text += "".join(f"\n[Thing {number}]\nKind={thing}\n" for number, thing in enumerate(things, 1))
        maze.write_text(text)
        result = run_json("solve", maze)
        assert result["order"] == [4] and result["unreachable"] == [1] and [50, 150] in result["route"]
        assert "1. Key (Red): x 50, y 150" in run("solve", maze).stdout
        maze.write_text(text.replace("50+150", "350+150"))
        assert run_json("solve", maze, status=1)["unreachable"] == [1, 4]
        assert "The red key is behind the red door" in run("solve", maze, status=1).stdout


def test_a_length_that_is_an_estimate_says_so():
    maze = ("[Maze]\nVersion=2\nWidth=200\nHeight=200\nStart=20+20\nGoals=180+20;\nTokenRadius=10\nWallWidth=4\n"
            "Walls=\n[Thing 1]\nKind=%s\nLine=100+0+100+120\nColour=red\n")
    with scratch() as folder:
        for kind in "door", "lava":
            (folder / f"{kind}.maze").write_text(maze % kind)
        for size in 5, 520:
            run("generate", "--size", size, "--seed", 1, "-o", folder / f"{size}.txt")
        for name, estimate in ("door.maze", False), ("lava.maze", True), ("5.txt", False), ("520.txt", True):
            assert run_json("solve", folder / name)["length_is_estimate"] is estimate, name
            assert ("estimate" in run("solve", folder / name).stdout) is estimate, name
