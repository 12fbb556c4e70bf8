"""pentamaze generate."""

import hashlib
import re
import struct
import zlib

from command import FIXTURES, run, scratch

WORLD = ("Width=", "Height=", "Start=", "Goals=", "TokenRadius=", "WallWidth=", "Walls=")
THINGS = ("Kind=", "Position=", "Line=", "Colour=")


def generate(name, *options):
    with scratch() as folder:
        run("generate", *options, "-o", folder / name)
        return (folder / name).read_text()


def refusal(*options, name="out.maze"):
    with scratch() as folder:
        message = run("generate", *options, "-o", folder / name, status=2).stderr
        assert not list(folder.iterdir())
        return message


def fingerprint(*options):
    lines = generate("out.maze", *options).splitlines()
    world = sorted(line for line in lines if line.startswith(WORLD))
    things = [line for line in lines if line.startswith(THINGS)]
    return hashlib.sha256("\n".join(world + things).encode()).hexdigest()[:16]


def png(rows):
    """Black for #, white for a dot, and clear black for a space."""
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    shades = {"#": b"\0\xff", ".": b"\xff\xff", " ": b"\0\0"}
    pixels = b"".join(b"\0" + b"".join(shades[mark] for mark in row) for row in rows)
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", len(rows[0]), len(rows), 8, 4, 0, 0, 0))
            + chunk(b"IDAT", zlib.compress(pixels)) + chunk(b"IEND", b""))


def assert_tree(rows):
    ways = {(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != "#"}
    assert sum(((x + 1, y) in ways) + ((x, y + 1) in ways) for x, y in ways) == len(ways) - 1
    waiting = [ways.pop()]
    for x, y in waiting:
        near = ways & {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)}
        ways -= near
        waiting += near
    assert not ways


def test_text_is_a_tree_from_corner_to_corner():
    for options, width, height in (((), 25, 25), (("--size", "1"), 1, 1), (("--size", "1x6"), 1, 6),
                                   (("--size", " 7 × 2"), 7, 2), (("--size", "9X4", "--algorithm", "Eller"), 9, 4)):
        rows = generate("out.TXT", "--seed", 3, *options).splitlines()
        assert [len(row) for row in rows] == [2 * width + 1] * (2 * height + 1)
        assert rows[0] == "#S".ljust(2 * width + 1, "#") and rows[-1] == "E#".rjust(2 * width + 1, "#")
        assert_tree(rows)


def test_goal_in_the_centre_closes_the_exit():
    rows = generate("out.txt", "--size", 5, "--goal", "centre").splitlines()
    assert rows[5][5] == "E" and rows[-1] == "#" * 11
    assert_tree(rows)


def test_seeds_give_the_same_mazes_for_ever():
    with scratch() as folder:
        (folder / "mask.png").write_bytes(png([".###.", "##.##", "#####", "..#.."]))
        for line in (FIXTURES / "seeds.txt").read_text().splitlines():
            expected, code, *masked = line.split()
            assert fingerprint("--code", code, *(["--mask", folder / "mask.png"] if masked else [])) == expected, line


def test_seeds_give_the_same_keys_and_gems_for_ever():
    for line in (FIXTURES / "seeds-with-things.txt").read_text().splitlines():
        expected, code = line.split()
        assert fingerprint("--code", code) == expected, line


def test_seeds_give_the_same_shapes_and_caves_for_ever():
    for line in (FIXTURES / "seeds-with-shapes.txt").read_text().splitlines():
        expected, code = line.split()
        assert fingerprint("--code", code) == expected, line


def test_shapes_words_and_ends_are_chosen():
    heart = generate("out.maze", "--shape", " Heart", "--seed", 5, "--from", "16,29", "--to", "8, 2")
    assert heart == generate("out.maze", "--code", "S33x30-B-5-P1-A16x29-Z8x2") and "Name=Heart 5\n" in heart
    rows = generate("out.txt", "--size", "6x4", "--from", "2,1", "--to", "5,0").splitlines()
    assert (rows[3][5], rows[1][11]) == ("S", "E") and set(rows[0]) == {"#"}
    assert "Name=<b>미아\n" in generate("out.maze", "--text", "<b>미아")
    assert "butterfly" in refusal("--shape", "blob") and "--from" in refusal("--from", "-1,0")
    assert "outside the grid" in refusal("--size", 5, "--to", "5,0")
    assert "too small" in refusal("--text", "Maximilian", "--size", 9)


def test_seeds_give_the_same_tilings_and_weaves_for_ever():
    for line in (FIXTURES / "seeds-tilings-and-weaves.txt").read_text().splitlines():
        expected, code = line.split()
        assert fingerprint("--code", code) == expected, line


def test_later_grids_keep_clear_of_the_key_that_the_first_release_checks():
    for grid in ("voronoi", "upsilon", "cairo"):
        lines = generate("out.maze", "--grid", grid, "--size", 4).splitlines()
        assert "Version=1" in lines and f"Tiling={grid}" in lines
        assert not any(line.startswith("Grid=") for line in lines)


def test_weave_adds_tunnels_and_goes_into_the_code():
    maze = generate("out.maze", "--size", 12, "--seed", 5, "--weave")
    assert "Kind=tunnel" in maze and "Version=2" in maze
    assert maze == generate("out.maze", "--code", "S12x12-B-5-W")


def test_keys_and_gems_are_counted_and_go_into_the_code():
    maze = generate("out.maze", "--size", 9, "--seed", 5, "--keys", 2, "--gems", 7)
    assert [maze.count(f"Kind={kind}\n") for kind in ("key", "door", "gem")] == [2, 2, 7]
    assert maze == generate("out.maze", "--code", "S9x9-B-5-K2-G7")
    assert "0 … 6" in refusal("--keys", 7) and "--gems" in refusal("--gems", "many")
    assert "too short" in refusal("--size", 2, "--keys", 6)
    assert "keys or gems" in refusal("--gems", 1, name="out.txt")


def test_printed_seed_and_code_make_the_maze_again():
    options = ("--grid", "circle", "--size", 5, "--algorithm", "wilson", "--braid", "0.3", "--goal", "farthest")
    with scratch() as folder:
        said = run("generate", *options, "-o", folder / "a.maze").stdout
        seed, code = re.fullmatch(r"Seed: (\d+)\nCode: (C5-W-\d+-L30-F)\n", said).groups()
        assert generate("b.maze", "--code", code) == (folder / "a.maze").read_text()
    assert fingerprint(*options, "--seed", seed) == fingerprint("--code", code) != fingerprint(*options, "--seed", 1)


def test_loops_are_a_share_or_a_percentage():
    for given, percentage in ((["0.25"], 25), (["25%"], 25), (["25"], 25), (["1"], 100), (["1%"], 1), ([], 50)):
        assert f"-L{percentage}\n" in generate("out.maze", "--size", 2, "--braid", *given)


def test_name_is_kept():
    assert "\nName=미로 <1>\n" in generate("out.maze", "--name", "미로 <1>")
    with scratch() as folder:
        run("generate", "--name", "미로", "-o", folder / "a.maze", env={"LC_ALL": "C"})
        assert "\nName=미로\n" in (folder / "a.maze").read_text("utf-8")


def test_a_file_name_is_never_an_address_or_an_option():
    with scratch() as folder:
        run("generate", "-o", "week:3.maze", cwd=folder)
        run("convert", "week:3.maze", "--", "-copy.maze", cwd=folder)
        assert (folder / "-copy.maze").read_text() == (folder / "week:3.maze").read_text()


def test_the_dark_parts_of_a_mask_are_joined():
    with scratch() as folder:
        (folder / "mask.png").write_bytes(png(["#. .", ".###", " #.#"]))
        for algorithm in ("backtracker", "division"):
            rows = generate("out.txt", "--size", "4x3", "--mask", folder / "mask.png", "--algorithm", algorithm)
            rows = rows.splitlines()
            assert [row[1::2] for row in rows[1::2]] == ["  ##", "#   ", "# # "]
            assert rows[0][1] == "S" and rows[6][7] == "E"
            assert_tree(rows)


def test_bad_pictures_are_named():
    pictures = ((b"", "not a picture"), (b"text", "not a picture"), (png(["#.#"] * 9)[:45], "cut short"),
                (png([". ."]), "no dark part"), (png(["#" * 8194]), "8193"))
    with scratch() as folder:
        for content, cause in pictures:
            (folder / "shape.png").write_bytes(content)
            message = refusal("--mask", folder / "shape.png")
            assert "shape.png" in message and cause in message, message


def test_bad_options_are_named():
    for options, words in ((("--algorithm", "eller", "--grid", "hex"), ("eller", "hex")),
                           (("--algorithm", "magic"), ("magic", "hunt-and-kill")),
                           (("--grid", "oval"), ("oval", "triangle")),
                           (("--size", "0x5"), ("1×1",)), (("--size", "-3"), ("--size",)),
                           (("--size", "4097x1"), ("4096",)), (("--size", "9" * 30), ("4096",)),
                           (("--size", "4000"), ("2000000", "out.maze")),
                           (("--size", "1100", "--grid", "hex"), ("2000000",)),
                           (("--seed", "-1"), ("--seed",)), (("--braid", "1.5"), ("--braid",)),
                           (("--goal", "top"), ("farthest",)), (("--code", "hello"), ("hello", "S25x25"))):
        message = refusal(*options)
        assert all(word in message for word in words), message
    assert "hex" in refusal("--grid", "hex", name="out.txt")
    assert "out.doc" in refusal(name="out.doc")
    assert "-o" in run("generate", status=2).stderr
