import random
import re

from command import FIXTURES, run, run_json, scratch

FILES = FIXTURES / "import"
BLOCKS, TABLE, LINES, MOUSE, MAP, WALLS = ((FILES / name).read_text() for name in (
    "blocks.txt", "table.csv", "lines.txt", "mouse.txt", "ground.map", "walls.txt"))
ROWS = [row.split(",") for row in TABLE.split()]
MAP_ENDS = ("--from", "0,0", "--to", "5,3")


def convert(content, suffix, *options):
    with scratch() as folder:
        (folder / "in").write_bytes(content.encode() if isinstance(content, str) else content)
        run("convert", folder / "in", folder / f"out.{suffix}", *options)
        return (folder / f"out.{suffix}").read_text()


def solve(content, *options, status=0):
    with scratch() as folder:
        (folder / "in").write_text(content)
        return run_json("solve", folder / "in", *options, status=status)


def check_all(check, cases):
    """Reports every case that fails, not just the first."""
    failures = []
    for case in cases:
        try:
            check(case)
        except AssertionError as failure:
            failures.append(f"{case!r:.200}: {failure}")
    assert not failures, "\n".join(failures)


def read_as(expected, *texts):
    def check(text):
        found = convert(text, "txt")
        assert found == expected, found
    check_all(check, texts)


def refused(*cases):
    """Each case is a content, and the words that the message must hold beside the file's name."""
    def check(case):
        content, *words = case
        with scratch() as folder:
            path = folder / "bad file.txt"
            path.write_bytes(content.encode() if isinstance(content, str) else content)
            done = run("convert", path, folder / "out.maze", status=2)
            assert all(word in done.stderr for word in ("bad file.txt", *words)), done.stderr
            assert not done.stdout and list(folder.iterdir()) == [path]
    check_all(check, cases)


def table(separator, cell="{}", row="{}", rows=ROWS):
    return "".join(row.format(separator.join(map(cell.format, cells))) + "\n" for cells in rows)


def each_line(text, form):
    return "".join(form.format(line) + "\n" for line in text.splitlines())


def test_fixtures_take_the_steps_counted_by_hand():
    for name, steps in (("blocks.txt", 14), ("table.csv", 14), ("borderless.txt", 14), ("lines.txt", 6),
                        ("mouse.txt", 6)):
        assert run_json("solve", FILES / name)["steps"] == steps, name
    assert run_json("solve", FILES / "ground.map", *MAP_ENDS)["steps"] == 14


def test_a_wall_list_gets_the_classic_canvas():
    keys = dict(line.split("=", 1) for line in convert(WALLS, "maze").splitlines() if "=" in line)
    assert [keys[key] for key in ("Width", "Height", "Start", "TokenRadius", "WallWidth", "Walls")] == [
        "900", "350", "100+100", "20", "5", WALLS.strip() + ";"]
    assert "--to X,Y" in run("solve", FILES / "walls.txt", status=2).stderr
    assert solve(WALLS, "--to", "850,300")["route"][-1] == [850, 300]
    assert not solve("300+0+300+350", "--to", "850,300", status=1)["solvable"]


def test_a_wall_list_may_be_wrapped_quoted_or_spaced():
    clean = convert(WALLS, "maze")
    for text in (WALLS.strip(), WALLS.strip() + ";", WALLS.replace(";", "\n"), WALLS.replace(";", ";\n\n"),
                 WALLS.replace(";", "\n\n"), f'"{WALLS.strip()}"', f"\n  {WALLS}\n", WALLS.replace(";", " ; "),
                 WALLS.replace("+", " + ")):
        assert convert(text, "maze") == clean, text


def test_a_wall_list_is_refused_by_line():
    refused(("\n1+2+3+4\n\n1+2+3+4;5+6+7\n", "Line 4: Item 2", "5+6+7"), ("1+2+3+4\n1+2+3+1e9", "Line 2: Item 1"))


def test_every_kind_of_wall_floor_and_mark():
    read_as(BLOCKS, *(BLOCKS.replace("#", wall).replace(" ", floor) for wall in "#*Xx█" for floor in " ."),
            *(BLOCKS.replace("S", start) for start in "sAa "), *(BLOCKS.replace("E", goal) for goal in "eFfGgBb "),
            BLOCKS.replace("S", " ").replace("E", " "))


def test_what_stands_around_a_maze_is_left_out():
    for text in (BLOCKS, TABLE, LINES, MOUSE):
        read_as(convert(text, "txt"), text.rstrip(), f"\n\n{text}\n\n", each_line(text, "    {}"),
                each_line(text, "\t{}"), each_line(text, "\t\t\t{}"), each_line(text, "{}  "),
                each_line(text, "{}\t"), f"```\n{text}```\n",
                f"{text}\nBy class 4b, 10/10\n",
                *(f"{title}\n{text}" for title in (
                    "My maze", "Maze 1\n", "# Maze #1", "A", "A B\n", "Easy\n====\n", "*** Maze ***", "5 9", "9",
                    "Größe: 9×5", "[Level one]", "**********\nThe Cage\n", "1+1 maze", "### Level 1 ###")))


def test_stripped_spaces_and_empty_rows_are_floor():
    text = (FILES / "borderless.txt").read_text()
    read_as("S  #   \n## #  #\n       \n ######\n      E\n", text, each_line(text, "{}  "), each_line(text, "{:7}"))
    assert solve("S  \n## \nE  \n")["steps"] == 6
    read_as("#####\n#S   \n### #\n#E  #\n#####\n", "#####\n#S\n### #\n#E  #\n#####")


def test_nobody_walks_round_the_outside():
    shut = BLOCKS.replace("#     # #", "#   # # #")
    for text in (shut, each_line(shut, "   {}   "), " " * 11 + "\n" + each_line(shut, " {} ") + " " * 11 + "\n",
                 LINES.replace("|        |", "|     |  |")):
        assert not solve(text, status=1)["solvable"], text


def test_tables_as_spreadsheets_save_them():
    marked = [["S" if (x, y) == (1, 0) else "E" if (x, y) == (7, 4) else cell for x, cell in enumerate(row)]
              for y, row in enumerate(ROWS)]
    letters = [[cell.strip() for cell in row] for row in BLOCKS.splitlines()]
    read_as(BLOCKS, *(table(separator, rows=rows) for separator in ("", " ", "  ", ",", ", ", ";", "\t")
                      for rows in (ROWS, marked)),
            *(table(separator, rows=letters) for separator in ",;\t"),
            table(",", '"{}"'), table(",", "{}.00"), table(";", "{},0"), table(",", row="{},,"),
            table(",", row=",{}"), table(",", row="[{}],"), table(",").replace("0", ""), table(" ", "{}.0"),
            table(" ", "{}.000000000000000000e+00"), table(",", "{}.000000000000000000e+00"),
            "My maze,,,,,,,,\n,,,,,,,,\n" + TABLE + ",,,,,,,,\n", "sep=;\n" + table(";"),
            table(",", row="{}\n"), table(",", row="{}\n,,,,,,,,"), table(",", "{}E+00"),
            "A,B,C,D,E,F,G,H,I\n" + TABLE, "0,1,2,3,4,5,6,7,8\n" + TABLE, table(",", '"{}"', '{},""'))


def test_line_text_of_any_cell_width():
    narrow = "+ +-+-+-+\n|   |   |\n+-+ + + +\n|     | |\n+-+-+-+ +\n"
    wide = each_line(narrow, "{}")
    wide = "".join("".join(c * (3 if x % 2 else 1) for x, c in enumerate(row)) + "\n" for row in wide.splitlines())
    read_as(BLOCKS, LINES, narrow, wide, wide.replace("+", "o"), wide.replace("+", "O"))


def test_the_nearest_of_several_goals_counts():
    assert solve(MOUSE)["route"][-1] == [3.5, 1.5]
    assert convert(MOUSE, "txt").count("E") == 2


def test_a_map_needs_its_ends():
    assert re.search("--from X,Y.*--to X,Y", run("solve", FILES / "ground.map", status=2).stderr)
    assert convert(MAP, "txt") == "  #   \n# # # \n  # # \n    # \n"
    assert "outside" in run("solve", FILES / "ground.map", "--from", "6,0", "--to", "0,0", status=2).stderr
    assert "wall" in run("solve", FILES / "ground.map", "--from", "2,0", "--to", "0,0", status=1).stderr
    assert "--to" in run("solve", FILES / "ground.map", "--from", "0,0", "--to", "here", status=2).stderr


def test_encoding_line_ends_and_case_change_nothing():
    texts = [path for path in sorted(FILES.iterdir()) if path.suffix in (".txt", ".csv", ".map", ".lay", ".json")]
    for text in [path.read_text("utf-8") for path in texts] + [BLOCKS.replace("#", "█")]:
        clean = convert(text, "maze")
        crlf = text.replace("\n", "\r\n")
        for content in (text.encode("utf-8-sig"), crlf, text.replace("\n", "\r"), crlf.encode("utf-16"),
                        text.encode("utf-16-le"), ("\ufeff" + text).encode("utf-16-be"), text.swapcase()):
            assert convert(content, "maze") == clean, content


def test_other_files_are_not_taken_for_mazes():
    noise = random.Random(5)
    refused(("", "empty"), (" \n\n", "empty"), *((content,) for content in (
        "Dear all,\n\nthe trip is on Friday.\n\nBest\n", "a\nb\n", "A\n", "a b\n", "# Notes\n\n* one\n* two\n",
        "#\n#\n", "...\n...\n", '{"walls": [1, 0, 1], "name": "x"}', "[1, 2, 3]\n", "[]",
        '{\n  "a": 1,\n  "b": 0\n}\n', "<svg></svg>", "%PDF-1.4\n", "name,age\nAb,10\nBa,11\n", "1,2,3\n4,5,6\n",
        "10\n11\n12\n13\n", "########\n########\nimport sys\n\nprint(sys.argv)\nprint(1)\n",
        "+----+-----+\n| id | age |\n+----+-----+\n", "[Desktop Entry]\nName=x\n", b"PK\3\4" + bytes(60),
        bytes(100), *(noise.randbytes(size) for size in (16, 300, 5000)))))


def test_damage_is_named_with_its_line():
    refused((BLOCKS.replace("### #", "##? #"), "Line 3", "column 3", "?"),
            (BLOCKS.replace("### # # #", "hello you"), "Line 3"),
            (BLOCKS.replace("#     #", "#  S  #"), "Line 4", "second start"),
            (TABLE.replace("1,1,1,0,1,0", "1,1,7,0,1,0"), "Line 3", "7"),
            (TABLE.replace("1,1,1,0,1,0", "1,1,NaN,0,1,0"), "Line 3, column 3", "cell"),
            (MOUSE.replace("| G |", "| ? |", 1), "Line 4", "?"),
            (MAP.replace("height 4", "height four"), "Line 2", "height"),
            (MAP + "......\n", "Line 9", "more rows"),
            (WALLS.replace("560", "five"), "five"), (BLOCKS.encode() + b"\xff\n", "Line 6", "UTF-8"))


def test_truncated_files_are_refused():
    refused((MOUSE[:-18], "Line 6", "cut short"), (MOUSE[:-9], "Line 7"), (MOUSE[:18], "cut short"),
            (MAP[:-7], "cut short", "3 of its 4"), (MAP[:-3], "Line 8", "width"), (MAP[:20], "Line"),
            (WALLS[:-5], "600+350+560"), (TABLE[:-8], "Line 5", "cut short"),
            (table("")[:-4], "Line 5", "cut short"), (BLOCKS.encode("utf-16")[:-1], "UTF-16"))


def test_oversized_files_name_the_limit():
    refused((("#" * 8194 + "\n") * 3, "8193"), ("# #\n" * 8194, "8193"),
            ("type octile\nheight 4000000000\nwidth 4000000000\nmap\n", "8193"),
            (("+-" * 4097 + "+\n") * 2, "limit"), ("0+0+1e9+0", "limit"),
            ("#S#\n" + ("#" + "E" * 200 + "#\n") * 51, "Line 52", "10000"))
    with scratch() as folder:
        with open(folder / "huge.txt", "wb") as file:
            file.truncate(256 * 2**20 + 1)
        assert re.search("huge.txt.*256 MiB", run("solve", folder / "huge.txt", status=2).stderr)
        assert "missing.txt" in run("solve", folder / "missing.txt", status=2).stderr


def test_a_cut_at_any_byte_is_answered_or_refused():
    with scratch() as folder:
        for text in (BLOCKS, TABLE, LINES, MAP, WALLS):
            for length in range(1, len(text), 3):
                (folder / "cut").write_text(text[:length])
                done = run("solve", folder / "cut", status=(0, 1, 2))
                assert done.stdout or "cut:" in done.stderr or "cut”" in done.stderr, done.stderr
