"""One maze, written in the ways that people and their programs write mazes."""

import json

from command import FIXTURES, run, run_json, scratch

FILES = FIXTURES / "import"
MAZE = """\
#S#########
#   #     #
### # ### #
#   #   # #
# ##### # #
#       # #
# ####### #
#     #   #
#########E#
"""
ROWS = MAZE.splitlines()
BARE = [row.replace("S", " ").replace("E", " ") for row in ROWS]
BITS = [[int(block == "#") for block in row] for row in BARE]
INSIDE = "\n".join(["#" * 11, "#S" + ROWS[1][2:], *ROWS[2:7], ROWS[7][:9] + "E#", "#" * 11, ""])


def attempt(command, text, *options, status=(0, 1, 2)):
    with scratch() as folder:
        (folder / "in").write_text(text, "utf-8")
        out = [folder / "out.txt"] if command == "convert" else []
        done = run(command, folder / "in", *out, *options, status=status)
        return done, out[0].read_text() if out and done.returncode == 0 else None


def read_as(expected, *texts):
    results = [(text, *attempt("convert", text)) for text in texts]
    wrong = [f"{text}\n{found}{done.stderr}" for text, done, found in results if found != expected]
    assert not wrong, "\n".join(wrong)


def spelled(symbols, between="", maze=MAZE, row="{}"):
    """`symbols` are the wall, the floor, the start and the goal."""
    names = dict(zip("# SE", symbols))
    return "".join(row.format(between.join(names[block] for block in line)) + "\n" for line in maze.splitlines())


def drawn(post, level, bar, width):
    def piece(x, y, wall):
        if y % 2 == 0:
            return post if x % 2 == 0 else (level if wall else " ") * width
        return (bar if wall else " ") if x % 2 == 0 else " " * width
    return "".join("".join(piece(x, y, wall) for x, wall in enumerate(row)) + "\n" for y, row in enumerate(BITS))


def boxed(corners, width, every_row):
    def wall(x, y):
        return 0 <= y < len(BITS) and 0 <= x < len(BITS[0]) and BITS[y][x]

    def piece(x, y):
        if x % 2:
            return (corners[3] if wall(x, y) else " ") * width
        if y % 2:
            return corners[12] if wall(x, y) else " "
        return corners[wall(x - 1, y) + 2 * wall(x + 1, y) + 4 * wall(x, y - 1) + 8 * wall(x, y + 1)]
    return "".join("".join(piece(x, y) for x in range(11)) + "\n" for y in range(0, 9, 1 if every_row else 2))


def underscored(width, joint):
    def piece(x, y):
        if x % 2:
            return ("_" if BITS[y][x] else " ") * width
        return "|" if y and BITS[y - 1][x] else joint
    return "".join("".join(piece(x, y) for x in range(11)) + "\n" for y in range(0, 9, 2))


def test_the_fixtures_have_their_right_answers():
    for name in ("floor-dash.txt", "floor-dash-spaced.txt", "floor-letter-o.csv", "spaced-hashes.txt",
                 "percent-walls.lay", "digits-2-3.txt", "zero-is-wall.csv", "emoji-brick.txt", "wrapped.json",
                 "wrapped-rows.json", "one-line.json"):
        assert run_json("solve", FILES / name)["steps"] == 16, name
        assert list(map(len, attempt("convert", (FILES / name).read_text("utf-8"))[1].splitlines())) == [9] * 7, name
    assert not run_json("solve", FILES / "spaced-hashes-blocked.txt", status=1)["solvable"]
    for name in "box-drawing.txt", "underscores.txt", "star-posts.txt":
        assert run_json("solve", FILES / name)["steps"] == 7, name
    assert "--from" in run("solve", FILES / "cell-table.csv", status=2).stderr
    assert run_json("solve", FILES / "cell-table.csv", "--from", "0,0", "--to", "3,2")["steps"] == 7


def test_walls_floor_and_marks_of_any_character():
    kinds = ("#-SE", "#OSE", "#_SE", "# OX", "# AB", "% SE", "W.SE", "wcSE", "XOSE", "+ SE", "@ SE", "#.@$", "# PG",
             "1023", "10SE", "01SE", "0123", "1059", "█ SE", "▒ SE", "🧱⬜🐭🧀", "⬛⬜🟩🟥", "🌲🟫🚶🏠", "O SE", "#.^$",
             "H.SG", "* SE", "#0SE", "1 SE", "= SE", "B.SE", "x se", "벽길SE", "#.ST", "# MC")
    for maze in MAZE, INSIDE:
        read_as(maze, *(spelled(kind, between, maze) for kind in kinds for between in ("", " ", ",")))


def test_blocks_that_are_two_characters_wide():
    read_as(MAZE, *(spelled(kind) for kind in (("██", "  ", "S ", "E "), ("##", "  ", "  ", "  "),
                                               ("🧱", "  ", "S ", "E "), ("###", "   ", " S ", " E "),
                                               ("[]", "  ", "  ", "  "), ("##", "..", "S.", "E."))))


def test_half_blocks_hold_two_rows_a_line():
    rows = [*BITS, [0] * 11]
    read_as(MAZE, "".join("".join(" ▀▄█"[a + 2 * b] for a, b in zip(*rows[y:y + 2])) + "\n" for y in range(0, 9, 2)))


def test_tables_with_bars_or_with_numbered_rows():
    numbered = "".join(f"{y},{','.join(map(str, row))}\n" for y, row in enumerate(BITS))
    read_as(MAZE, spelled("# SE", "|", row="|{}|"), spelled("1000", " | ", row="| {} |"),
            ",0,1,2,3,4,5,6,7,8,9,10\n" + numbered)


def test_tables_that_a_spreadsheet_has_touched():
    letters = spelled("XOSE", ",").splitlines(keepends=True)
    read_as(MAZE, "".join([*letters[:2], ",,,\n", *letters[2:]]), spelled("1000", ",").replace("1", "１", 1))
    cells = (FILES / "cell-table.csv").read_text()
    turned = "".join(",".join(row.rsplit(",", 4)[::-1]) + "\n" for row in cells.splitlines())
    read_as(attempt("convert", cells)[1], turned, f"```\n{cells}```\n")


def test_keys_and_numbered_places_are_not_ends():
    read_as("#########\n#    S  #\n#########\n", "#########\n#b.A.@.a#\n#########\n",
            "#########\n#1.2.0.3#\n#########\n")


def test_arrays_that_hold_no_whole_maze_are_refused():
    shortened = "[[1 1 ... 1 1]\n [1 0 ... 0 1]\n ...\n [1 1 ... 1 1]]"
    assert "“...”" in attempt("convert", shortened, status=2)[0].stderr
    assert "is a list" in attempt("convert", str([[[0, 1, 0, 1]] * 3] * 3), status=2)[0].stderr


def test_sizes_and_places_beside_the_maze_are_left_out():
    read_as(MAZE, *(head + spelled(kind, between) for head in ("9 11\n", "11 9\n1 0\n9 8\n", "9\n11\n", "9,11\n")
                    for kind, between in (("1000", " "), ("1000", ""), ("# SE", ""), ("#.SE", ""), ("1000", ","))))


def test_arrays_as_programs_write_them():
    numbers = spelled("1000", ", ", row="    {{{}}},")
    read_as(MAZE, str(BITS), f"maze = {BITS}\nstart = (0, 1)\nend = (8, 9)\n", json.dumps(BITS, indent=2),
            str(ROWS), json.dumps(ROWS, indent=1), str([list(row) for row in ROWS]), str(tuple(map(tuple, BITS))),
            str([[bool(bit) for bit in row] for row in BITS]), f"int maze[9][11] = {{\n{numbers}}};\n",
            f"int[][] maze = new int[][] {{ // 1 is wall\n{numbers}}};\n", f'MAZE = """\n{MAZE}"""\n',
            f"const maze = `\n{MAZE}`;\n", "maze = [\n" + spelled("# SE", row='    list("{}"),') + "]\n",
            "[" + spelled("1000", " ", row=" [{}]").strip() + "]\n",
            "[" + spelled(("1.", "0.", "0.", "0."), " ", row=" [{}]").strip() + "]\n",
            "array([" + spelled("1000", ", ", row="       [{}],").strip(" ,\n") + "], dtype=uint8)\n",
            spelled("1000", ", ", row="[{}]"), "M = [" + spelled("1000", " ", row="{};").strip(";\n") + "];\n",
            spelled(("-1", "0", "0", "0"), " "), spelled(("255", "0", "0", "0"), ","),
            spelled(("0", "255", "255", "255"), " "))


def test_json_objects_with_their_ends():
    read_as(MAZE, *map(json.dumps, ({"maze": BITS}, {"name": "x", "rows": ROWS}, {"level": {"grid": BITS}},
                                    {"width": 11, "height": 9, "cells": sum(BITS, [])}, {"maze": MAZE})))
    closed = [[int(block == "#") for block in row] for row in INSIDE.splitlines()]
    read_as(INSIDE, *(json.dumps({"grid": closed, "start": start, "end": end})
                      for start, end in (([1, 1], [7, 9]), ([1, 1], [9, 7]), ({"x": 1, "y": 1}, {"x": 9, "y": 7}))))


def test_drawings_of_lines():
    thin, double = " ╴╶─╵┘└┴╷┐┌┬│┤├┼", " ═══║╝╚╩║╗╔╦║╣╠╬"
    read_as(MAZE, *(drawn(post, "-", "|", width) for post in "+o*.#" for width in (1, 2, 3)),
            drawn("+", "─", "│", 3), drawn("+", "=", "|", 2),
            *(boxed(thin, width, every_row) for width in (1, 3) for every_row in (False, True)),
            boxed(double, 3, True), boxed(double, 1, False),
            *(underscored(width, joint) for width in (1, 2, 3) for joint in " _."))


def test_a_bar_that_has_slipped_off_its_posts_is_named():
    done, _ = attempt("solve", "+--+--+--+\n|S |     |\n+  +  +  +\n|   |   E|\n+--+--+--+\n", status=2)
    assert "Line 4: the bars" in done.stderr


def test_a_pac_man_layout_leads_to_its_food():
    read_as(INSIDE, spelled("% P.", maze=INSIDE), spelled("% P.", maze=INSIDE).replace("%     %", "% G o %"))


def test_a_guess_that_could_be_wrong_is_told():
    assert "“0” was read as wall" in attempt("solve", spelled("0111", ","), status=0)[0].stderr
    assert "no border" in attempt("solve", "S,0,1\n1,0,1\n1,0,E\n", status=0)[0].stderr
    assert "“k” has no known" in attempt("solve", MAZE.replace("#     #", "#  k  #"), status=0)[0].stderr
    assert not attempt("solve", MAZE, status=0)[0].stderr


def test_the_user_names_the_walls():
    field = "S,1,0\n0,1,0\n0,1,E\n"
    attempt("solve", field, status=1)
    assert attempt("convert", field, "--wall", "0")[1] == "S #\n# #\n# E\n"
    assert attempt("convert", MAZE.replace("###", "~#~"), "--wall", "#~")[1] == MAZE
    assert "no “Q”" in attempt("solve", MAZE, "--wall", "Q", status=2)[0].stderr
    assert "--wall" in run("solve", FILES / "ground.map", "--wall", "T", status=2).stderr


def test_water_is_crossed_only_from_water():
    lake = "type octile\nheight 2\nwidth 5\nmap\n.WWW.\n.WWW.\n"
    assert "Steps: 2" in attempt("solve", lake, "--from", "1,0", "--to", "3,0", status=0)[0].stdout
    attempt("solve", lake, "--from", "0,0", "--to", "4,0", status=1)
    assert "water" in attempt("solve", lake, "--from", "0,0", "--to", "2,0", status=1)[0].stderr
