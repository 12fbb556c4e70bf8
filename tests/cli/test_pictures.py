"""Pictures of mazes. ImageMagick makes the variants, so that another program's files are read."""

import configparser
import csv
import math
import random
import struct
import subprocess
import zlib

from command import SOURCE_ROOT, run, run_json, samples, scratch

# ImageMagick's options, and the name of the file that it writes.
ENCODINGS = [
    *((f"-define png:color-type=0 -define png:bit-depth={depth}", "a.png") for depth in (1, 2, 4, 8)),
    ("+level 1%,99% -depth 16 -define png:color-type=0 -define png:bit-depth=16", "a.png"),
    ("", "PNG8:a.png"), ("", "PNG24:a.png"), ("", "PNG48:a.png"), ("-interlace PNG", "PNG24:a.png"),
    *(("-transparent white -background black -alpha background", f"{kind}:a.png")
      for kind in ("PNG8", "PNG32", "PNG64")),
    ("-transparent white -define png:color-type=4", "a.png"), ("+level-colors navy,wheat", "PNG8:a.png"),
    ("", "BMP3:a.bmp"), ("-type TrueColor", "a.bmp"), ("", "a.gif"), ("-quality 95", "a.jpg"),
]
MARGIN = "-bordercolor white -border 13"
SCALINGS = [
    (MARGIN, "a.png"), ("-scale 200%", "a.png"), (f"-scale 700% {MARGIN}", "a.png"), ("-sample 250%", "a.png"),
    ("-scale 250%", "a.png"), (f"-sample 370% {MARGIN}", "a.png"), (f"-resize 530% {MARGIN}", "a.png"),
    ("-resize 1230%", "a.png"), ("-scale 800% -quality 60", "a.jpg"), (f"-scale 300% {MARGIN}", "a.bmp"),
    (f"-scale 700% {MARGIN} -interlace JPEG -quality 70", "a.jpg"),
]


def magick(folder, source, options, target):
    subprocess.run(["convert", str(source), *options.split(), target], cwd=folder, check=True)
    return folder / target.split(":")[-1]


def generate(path, size, grid="square", seed=1):
    run("generate", "--grid", grid, "--size", size, "--seed", seed, "-o", path)
    return path


def convert(source, name, *options):
    run("convert", source, source.parent / name, *options)
    return source.parent / name


def block_picture(folder):
    """One pixel a block, and the number of steps through it."""
    text = generate(folder / "blocks.txt", "13x9")
    rows = text.read_text().splitlines()
    pixels = "\n".join(" ".join("1" if block == "#" else "0" for block in row) for row in rows)
    (folder / "blocks.pbm").write_text(f"P1\n{len(rows[0])} {len(rows)}\n{pixels}\n")
    return folder / "blocks.pbm", run_json("solve", text)["steps"]


def check_variants(folder, source, variants, steps):
    found = {variant: run_json("solve", magick(folder, source, *variant)).get("steps") for variant in variants}
    wrong = {variant: count for variant, count in found.items() if count != steps}
    assert not wrong, (steps, wrong)


def test_every_encoding_and_scale_gives_the_same_steps():
    with scratch() as folder:
        picture, steps = block_picture(folder)
        check_variants(folder, picture, ENCODINGS + SCALINGS, steps)


def test_public_pictures_keep_their_steps():
    with open(samples() / "expected.tsv") as table:
        steps = {row["file"]: row["steps"] for row in csv.DictReader(table, delimiter="\t")}
    with scratch() as folder:
        for name, variants in ("tiny", ENCODINGS + SCALINGS), ("normal", SCALINGS[::2]), ("braid200", SCALINGS[:2]):
            name = f"pictures/{name}.png"
            check_variants(folder, samples() / name, variants, int(steps[name]))


def test_square_mazes_survive_png():
    with scratch() as folder:
        wrong = []
        for seed, size in enumerate("1x2 2x1 1x3 1x5 7x1 1x40 2x2 3x2 2x9 10x10 25x25 37x11 80x50".split()):
            text = generate(folder / "a.txt", size, seed=seed)
            for source, options in (generate(folder / "a.maze", size, seed=seed), ["--solution"]), (text, []):
                run("convert", convert(source, "a.png", *options), folder / "b.txt", status=(0, 2))
                if not (folder / "b.txt").exists() or (folder / "b.txt").read_text() != text.read_text():
                    wrong.append((size, source.name))
                (folder / "b.txt").unlink(missing_ok=True)
        assert not wrong, wrong


def read_maze(path):
    """Its keys, its route's length, and the straight line from start to goal, which is the unit of comparison."""
    result = run_json("solve", path)
    keys = configparser.ConfigParser(interpolation=None)
    keys.read(path, encoding="utf-8")
    return keys["Maze"], result["length"], math.dist(result["route"][0], result["route"][-1])


def measure(path):
    keys, length, unit = read_maze(path)
    return length / unit, float(keys["TokenRadius"]) / unit, float(keys["WallWidth"]) / unit


def wall_length(path):
    keys, _, unit = read_maze(path)
    walls = [list(map(float, wall.split("+"))) for wall in keys["Walls"].split(";") if wall]
    return sum(math.dist(wall[:2], wall[2:]) for wall in walls) / unit


def check_traced(maze):
    traced = convert(convert(maze, "a.png"), "traced.maze")
    length, token, wall = (new / old for new, old in zip(measure(traced), measure(maze)))
    assert 0.92 < length < 1.08 and 0.7 < token < 1.5 and 0.9 < wall < 1.1, (maze.name, length, token, wall)
    # The corner of the picture is outside, and no token, however small, gets there.
    assert run_json("solve", traced, "--to", "13,13", status=1)["widest_token"] == 0, maze.name


def test_other_grids_are_traced():
    with scratch() as folder:
        for grid in "circle", "hex", "triangle":
            check_traced(generate(folder / f"{grid}.maze", "10x10", grid))


def test_dents_in_the_outline_stay_open():
    with scratch() as folder:
        maze = generate(folder / "hex.maze", "10x10", "hex")
        traced = convert(convert(maze, "a.png"), "traced.maze")
        assert 0.95 < wall_length(traced) / wall_length(maze) < 1.05


def test_a_shaped_maze_is_drawn_without_a_frame():
    with scratch() as folder:
        shape = magick(folder, "xc:black[200x200]", "-background white -rotate 45", "diamond.png")
        run("generate", "--mask", shape, "--size", 20, "--seed", 1, "-o", folder / "diamond.maze")
        corner = magick(folder, convert(folder / "diamond.maze", "a.png"), "-crop 12%x12%+0+0 -depth 8", "corner.gray")
        assert set(corner.read_bytes()) == {255}


def test_shipped_mazes_are_traced():
    """All but those with scenery, or with keys, doors and the like, which the reader does not know."""
    mazes = sorted(maze for maze in (SOURCE_ROOT / "data/mazes").glob("*.maze")
                   if not any(group in maze.read_text("utf-8") for group in ("[Thing 1]", "[Layer 1]")))
    assert len(mazes) >= 9
    with scratch() as folder:
        for maze in mazes:
            (folder / maze.name).write_bytes(maze.read_bytes())
            check_traced(folder / maze.name)


def arc(radius, first, last):
    """Clockwise from the right, in degrees."""
    angles = (math.radians(degrees) for degrees in range(first, last + 1, 5))
    points = [f"{200 + radius * math.cos(angle):.1f},{200 + radius * math.sin(angle):.1f}" for angle in angles]
    return " ".join(f"line {a} {b}" for a, b in zip(points, points[1:]))


def rings(folder, outer_arcs, more=""):
    """Three rings. The middle one is open to the right, and joined to the outer one on the left."""
    arcs = " ".join(arc(*each) for each in [(50, 210, 510), (100, 15, 345), *((150, *ends) for ends in outer_arcs)])
    drawing = f"fill none stroke black stroke-width 5 stroke-linecap round {arcs} line 50,200 100,200 {more}"
    subprocess.run(["convert", "-size", "400x400", "xc:white", "-draw", drawing, folder / "rings.png"], check=True)
    return folder / "rings.png"


def test_two_openings_are_the_ends():
    with scratch() as folder:
        route = run_json("solve", rings(folder, [(-80, 80), (100, 260)]))["route"]
    assert math.dist(route[0], (200, 70)) < 15 and math.dist(route[-1], (200, 330)) < 15
    assert all(math.dist(point, (201, 201)) < 150 for point in route)


def test_marks_outside_the_openings_give_no_way_round():
    marks = "stroke none fill blue circle 40,260 48,260 fill lime circle 40,140 48,140"
    with scratch() as folder:
        result = run_json("solve", rings(folder, [(-150, 150), (170, 190)], marks))
        assert "--from" in run("solve", rings(folder, [(0, 360)], marks), status=2).stderr
    assert result["route"][0][1] > 200 > result["route"][-1][1] and result["length"] > 500


def test_unknown_ends_name_the_options():
    with scratch() as folder:
        picture = rings(folder, [(0, 360)])
        assert "--from X,Y and --to X,Y" in run("solve", picture, status=2).stderr
        assert run_json("solve", picture, "--from", "200,75", "--to", "200,200")["length"] > 300


def test_threshold_decides_about_grey_lines():
    with scratch() as folder:
        picture = rings(folder, [(-80, 80), (100, 260)], "stroke gray(170) line 250,200 350,200 line 100,200 250,200")
        ends = "--from", "200,75", "--to", "200,325"
        run("solve", picture, *ends, status=1)
        run("solve", picture, *ends, "--threshold", 128)
        run("solve", picture, *ends, "--threshold", 200, status=1)
        for wrong in 0, 256, -1, "50%":
            assert "1 … 255" in run("solve", picture, "--threshold", wrong, status=2).stderr


def test_threshold_finds_walls_too_faint_for_the_first_guess():
    with scratch() as folder:
        rows = ["# ###", "#   #", "### #"]
        pixels = b"".join(bytes(240 if block == "#" else 255 for block in row for _ in range(3)) + b"\0"
                          for row in reversed(rows))
        header = struct.pack("<IIIIiiHH6I", 54 + len(pixels), 0, 54, 40, 5, 3, 1, 24, 0, 0, 0, 0, 0, 0)
        (folder / "faint.bmp").write_bytes(b"BM" + header + pixels)
        assert "No walls" in run("solve", folder / "faint.bmp", status=2).stderr
        assert run_json("solve", folder / "faint.bmp", "--threshold", 250)["steps"] == 4


def refusal(path, data=None):
    if data is not None:
        path.write_bytes(data)
    message = run("solve", path, status=2).stderr
    assert path.name in message
    return message


def test_oversized_headers_are_refused():
    header = b"IHDR" + struct.pack(">IIBBBBB", 60000, 50000, 8, 0, 0, 0, 0)
    png = b"\x89PNG\r\n\x1a\n\0\0\0\x0d" + header + struct.pack(">I", zlib.crc32(header))
    bmp = b"BM" + struct.pack("<IIIIiiHH24x", 54, 0, 54, 40, 60000, -50000, 1, 24)
    with scratch() as folder:
        jpeg = bytearray(magick(folder, "xc:white", "", "a.jpg").read_bytes())
        struct.pack_into(">HH", jpeg, jpeg.index(b"\xff\xc0") + 5, 50000, 60000)
        for name, data in ("a.png", png), ("a.bmp", bmp), ("a.jpg", jpeg):
            assert "60000 × 50000 pixels, and the limit is 8193" in refusal(folder / name, data), name


def test_truncated_pictures_are_refused():
    with scratch() as folder:
        picture, _ = block_picture(folder)
        for name in "a.png", "a.jpg", "a.bmp":
            data = magick(folder, picture, "-scale 500%", name).read_bytes()
            for size in 30, len(data) // 2, len(data) - 14:
                assert "cut short" in refusal(folder / name, data[:size]), (name, size)


def test_blank_and_noise_are_refused():
    with scratch() as folder:
        for colour in "white", "black", "gray", "none":
            assert "No walls" in refusal(magick(folder, f"xc:{colour}", "-scale 200x200", "a.png")), colour
        (folder / "noise.pgm").write_bytes(b"P5 500 500 255\n" + random.Random(1).randbytes(500 * 500))
        for variant in ("", "a.png"), ("-threshold 50%", "a.png"), ("", "a.jpg"):
            assert "clean picture" in refusal(magick(folder, "noise.pgm", *variant)), variant
