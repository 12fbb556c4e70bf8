"""The dialog that shows what was read from a picture, and lets the user put it right."""

import math
import os
import random
import subprocess
import unittest

from harness import Desktop
from mazes import has_won, on_screen, read_maze, wait_for_title
from test_import import save

AREA = "Traced walls over the picture"
ASK_START, ASK_GOAL = "Click where the pentagon should start", "Click where the goal should be"
SOLVED = "Can be solved"
SIZE = (600, 400)
# Two rooms, with a door at the bottom of the wall between them.
ROOMS = "rectangle 40,40 560,360 line 300,40 330,270"


def draw(path, lines):
    subprocess.run(["convert", "-size", "{}x{}".format(*SIZE), "xc:white", "-fill", "none", "-stroke", "black",
                    "-strokewidth", "6", "-draw", lines, path], check=True)
    return path


def pentamaze(*args):
    done = subprocess.run([os.environ["PENTAMAZE"], *map(str, args)], capture_output=True, text=True)
    if "poppler" in done.stderr.lower():
        raise unittest.SkipTest("built without poppler")
    assert done.returncode == 0, done.stderr


def generate(path, size, seed):
    pentamaze("generate", "--size", size, "--seed", seed, "-o", path)
    return path.read_text("utf-8").splitlines()


def photograph(path):
    """A maze of 7 × 6 cells in an unsteady pen, seen at a slant on a table in uneven light."""
    rows = generate(path.with_suffix(".txt"), "7x6", 5)
    shake = random.Random(2).uniform
    posts = {(x, y): f"{110 + x * 56 + shake(-7, 7):.0f},{100 + y * 48 + shake(-7, 7):.0f}"
             for y, row in enumerate(rows) for x, block in enumerate(row) if block == "#"}
    lines = " ".join(f"line {posts[x, y]} {posts[other]}" for x, y in posts for other in ((x + 1, y), (x, y + 1))
                     if other in posts)
    subprocess.run(["convert", "-size", "1000x780", "xc:#f6f2e8", "-stroke", "#30304a", "-strokewidth", "9",
                    "-draw", f"stroke-linecap round {lines}", "-background", "#8a623e", "-virtual-pixel", "background",
                    "-define", "distort:viewport=1200x900+0+0", "-distort", "Perspective",
                    "0,0 170,90 1000,0 1070,50 1000,780 1140,820 0,780 70,850",
                    "(", "-size", "1200x900", "gradient:white-gray75", ")", "-compose", "multiply", "-composite",
                    path], check=True)
    return path


def walls_on_page(book, page):
    pentamaze("convert", book, book.with_suffix(".maze"), "--page", page)
    return sorted(read_maze(book.with_suffix(".maze"))["Walls"])


def places(app, *points):
    return on_screen(app, *points, canvas=AREA, size=SIZE)


def click_ends(app, start, goal):
    for question, place in (ASK_START, start), (ASK_GOAL, goal):
        app.find(question)
        app.click_at(*places(app, place)[0])


def open_and_save(desktop, app, name):
    app.key("alt+o")
    wait_for_title(app, name)
    return save(desktop, app, name)


def extent(maze):
    """The left, top, width and height of all the walls."""
    xs, ys = ([number for wall in maze["Walls"] for number in wall[axis::2]] for axis in (0, 1))
    return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)


def in_rooms(maze, key):
    """Where an end lies in the picture of ROOMS, whatever margin the maze was given."""
    left, top, _, _ = extent(maze)
    x, y = maze[key][0]
    return x - left + 40, y - top + 40


def test_a_photo_is_shown_before_it_is_opened():
    with Desktop() as d:
        app = d.launch(photograph(d.home / "drawing.jpg"))
        app.find(SOLVED)
        maze = open_and_save(d, app, "drawing")
        assert (float(maze["Width"]), float(maze["Height"])) == (15, 13), maze


def test_ends_are_clicked_and_dragged_and_the_maze_is_played():
    with Desktop() as d:
        app = d.launch(draw(d.home / "rooms.png", ROOMS))
        click_ends(app, (120, 315), (480, 120))
        app.find(SOLVED)
        app.drag(places(app, (480, 120), (480, 315)))
        maze = open_and_save(d, app, "rooms")
        assert math.dist(in_rooms(maze, "Start"), (120, 315)) < 5, maze
        assert math.dist(in_rooms(maze, "Goals"), (480, 315)) < 5, maze
        app.hold("Right", until=lambda: has_won(app))


def test_ends_are_placed_by_keyboard():
    with Desktop() as d:
        app = d.launch(draw(d.home / "rooms.png", ROOMS))
        app.find(ASK_START)
        (left, _), (right, _) = places(app, (0, 0), (100, 0))
        moved = 8 * 10 * 100 / (right - left)
        app.key(*["Left"] * 8, "space")
        app.find(ASK_GOAL)
        app.key(*["Right"] * 8)
        app.find(SOLVED)
        maze = open_and_save(d, app, "rooms")
        assert math.dist(in_rooms(maze, "Start"), (300 - moved, 200)) < 5, maze
        assert math.dist(in_rooms(maze, "Goals"), (300 + moved, 200)) < 5, maze


def test_an_edge_crops_and_automatic_takes_it_back():
    with Desktop() as d:
        app = d.launch(draw(d.home / "rooms.png", "rectangle 40,40 560,360 line 300,40 330,360"))
        click_ends(app, (120, 315), (480, 315))
        app.find(contains="Can’t be solved")
        app.key("alt+a")
        app.find(ASK_START)
        click_ends(app, (120, 315), (480, 315))
        app.drag(places(app, (600, 200), (350, 200)))
        app.find(ASK_GOAL)  # It was cut off.
        app.click_at(*places(app, (200, 120))[0])
        app.find(SOLVED)
        _, _, width, height = extent(open_and_save(d, app, "rooms"))
        assert abs(width / height - 310 / 320) < 0.05, (width, height)


def test_dragged_corners_straighten_the_maze():
    with Desktop() as d:
        app = d.launch(draw(d.home / "slant.png", "polygon 160,40 440,40 538,360 62,360 circle 300,200 330,200"))
        app.find(ASK_START)
        # The frame's sides then meet where the maze's would, at 300,-417.
        app.drag(places(app, (0, 0), (147, 0)))
        app.drag(places(app, (600, 0), (453, 0)))
        click_ends(app, (180, 300), (420, 300))
        app.find(SOLVED)
        maze = open_and_save(d, app, "slant")
        sides = [wall for wall in maze["Walls"] if abs(wall[3] - wall[1]) > extent(maze)[3] / 3]
        assert len(sides) >= 2 and all(abs(x2 - x1) < abs(y2 - y1) / 30 for x1, y1, x2, y2 in sides), sides


def test_a_page_of_a_pdf_is_chosen():
    with Desktop() as d:
        book = d.home / "book.pdf"
        pentamaze("worksheet", "--count", 2, "--size", "6x6", "--seed", 1, "-o", book)
        first, second = (walls_on_page(book, page) for page in (1, 2))
        app = d.launch(book)
        app.find(SOLVED)
        app.find("of 2")
        assert not app.find_all(contains="Only page") and not app.unnamed_controls()
        app.key("alt+p", "Up")
        assert sorted(open_and_save(d, app, "book")["Walls"]) == second != first


def test_a_blank_picture_is_shown_and_cannot_be_opened():
    with Desktop() as d:
        app = d.launch(draw(d.home / "blank.png", "stroke none point 0,0"))
        app.find("No walls can be made out in this picture")
        assert "sensitive" not in app.find("Open").states and "sensitive" in app.find("Cancel").states
        app.key("Escape")
        wait_for_title(app, "First Steps")
