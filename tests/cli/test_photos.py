"""Pictures as people have them: with titles, arrows, spots, solutions and shade. The small cases in fixtures/import all
show one maze, which control.png has plain."""

import json
import math
import subprocess

from command import FIXTURES, run, run_json, scratch

CASES = FIXTURES / "import"


def as_text(picture, *options):
    """The maze's blocks, and whatever was said about it."""
    with scratch() as folder:
        said = run("convert", picture, folder / "a.txt", *options).stderr
        return (folder / "a.txt").read_text(), said


def draw(folder, source, *options, name="a.png"):
    subprocess.run(["convert", str(source), *options, folder / name], check=True)
    return folder / name


def place_of(letter, text):
    rows = text.splitlines()
    return next((row.index(letter), y) for y, row in enumerate(rows) if letter in row)


def test_the_cases_have_the_walls_and_ends_of_the_plain_picture():
    plain = as_text(CASES / "control.png")
    assert run_json("solve", CASES / "control.png")["steps"] == 74
    assert (place_of("S", plain[0]), place_of("E", plain[0]), plain[1]) == ((1, 0), (15, 16), "")
    for name in ("thin-grey-walls.png thumbnail.jpg title.png arrows.png blue-solution.png green-solution.png "
                 "inverted.png photo-table-edge.jpg photo-uneven-light.jpg title-thick-blocks.png plain.tiff "
                 "lines.svg lines.pdf").split():
        assert as_text(CASES / name) == plain, name


def test_spots_are_the_ends_in_any_pairing():
    for name in "green-red-spots.png", "red-blue-spots.png":
        assert run_json("solve", CASES / name)["steps"] == 72, name
    with scratch() as folder:
        for start, goal in ("blue", "lime"), ("lime", "red"), ("red", "blue"):
            spots = f"fill {goal} circle 70,50 75,50 fill {start} circle 110,150 115,150"
            text, _ = as_text(draw(folder, CASES / "control.png", "-draw", spots, name="a.jpg"))
            assert (place_of("S", text), place_of("E", text)) == ((9, 13), (5, 3)), (start, goal)


def test_arrows_tell_the_way_in():
    with scratch() as folder:
        text, _ = as_text(draw(folder, CASES / "arrows.png", "-rotate", "180"))
    assert (place_of("S", text), place_of("E", text)) == ((15, 16), (1, 0))


def test_with_one_opening_the_goal_is_the_middle():
    route = run_json("solve", CASES / "round-one-opening.png")["route"]
    assert math.dist(route[0], (80, 20)) < 12 and math.dist(route[-1], (80, 80)) < 5
    assert "its middle is the goal" in run("solve", CASES / "round-one-opening.png").stderr


def test_a_blocked_maze_is_not_taken_for_one_with_one_opening():
    with scratch() as folder:
        for turn in "0", "4":
            blocked = draw(folder, CASES / "control.png", "-draw", "stroke black stroke-width 2 line 20,41 41,37",
                           "-background", "white", "-rotate", turn)
            assert not run_json("solve", blocked, status=1)["solvable"]


def test_given_ends_are_pixels_and_the_token_suits_the_way():
    for name, start, goal in (("one-narrow-door.png", (30, 41), (250, 239)),
                              ("from-near-wall.png", (23, 34), (174, 166))):
        route = run_json("solve", CASES / name, "--from", "%d,%d" % start, "--to", "%d,%d" % goal)["route"]
        assert math.dist(route[0], start) < 8 and math.dist(route[-1], goal) < 8, name


def test_a_turned_grid_gets_clean_walls():
    plain = as_text(CASES / "control.png")
    with scratch() as folder:
        for options in (["-rotate", "-7"], ["-blur", "0x1.6"], ["-resize", "40%"],
                        ["-distort", "Perspective", "0,0 14,6 200,0 180,12 200,200 200,190 0,200 2,196"]):
            assert as_text(draw(folder, CASES / "control.png", "-background", "white", *options)) == plain, options


def test_frames_colours_and_ruling_are_not_walls():
    plain, _ = as_text(CASES / "control.png")
    ruling = " ".join(f"line 0,{y} 200,{y}" for y in range(7, 200, 13))
    with scratch() as folder:
        for options in (["-bordercolor", "white", "-border", "9", "-bordercolor", "black", "-border", "2",
                         "-bordercolor", "white", "-border", "6"],
                        ["+level-colors", "white,navy"], ["+level-colors", "crimson,lightyellow"]):
            assert as_text(draw(folder, CASES / "control.png", *options)) == (plain, ""), options
        lined = draw(folder, "xc:white[200x200]", "-draw", f"stroke gray(190) {ruling}", CASES / "control.png",
                     "-compose", "multiply", "-composite")
        text, said = as_text(lined)
        assert text == plain and "ruling" in said


def test_long_arrows_and_name_lines_are_not_walls():
    plain = as_text(CASES / "control.png")
    arrow = "line 60,12 60,56 polygon 55,50 65,50 60,60"
    with scratch() as folder:
        for drawing in arrow, "line 90,32 190,32":
            marked = draw(folder, CASES / "control.png", "-bordercolor", "white", "-border", "30",
                          "-draw", f"stroke black stroke-width 2 {drawing}", "-background", "white", "-rotate", "3")
            assert as_text(marked) == plain, drawing


def test_walls_may_be_outlines():
    with scratch() as folder:
        hedges = draw(folder, CASES / "control.png", "-resize", "300%", "-threshold", "50%",
                      "-morphology", "erode", "disk:7", "-negate", "-morphology", "edgein", "disk:2", "-negate")
        route = run_json("solve", hedges)["route"]
    assert math.dist(route[0], (90, 60)) < 45 and math.dist(route[-1], (510, 540)) < 45


def test_a_photo_without_a_way_gets_a_warning():
    with scratch() as folder:
        smudged = draw(folder, CASES / "control.png", "-draw", "stroke black stroke-width 2 line 20,40 40,40",
                       "(", "-size", "200x200", "gradient:white-gray60", ")", "-compose", "multiply", "-composite")
        assert "taken for a wall" in as_text(smudged)[1]


def test_our_worksheets_keep_their_ends():
    with scratch() as folder:
        for grid in "square", "hex", "circle":
            recipe = "--grid", grid, "--size", "9x9", "--seed", 4
            run("worksheet", "--count", 1, *recipe, "-o", folder / "a.pdf")
            subprocess.run(["pdftoppm", "-r", "70", "-png", "-singlefile", folder / "a.pdf", folder / "a"], check=True)
            run("generate", *recipe, "-o", folder / "a.maze")
            assert run("solve", folder / "a.png").stderr == ""
            read, made = (run_json("solve", folder / name) for name in ("a.png", "a.maze"))
            windings = [each["length"] / math.dist(each["route"][0], each["route"][-1]) for each in (read, made)]
            assert 0.85 < windings[0] / windings[1] < 1.2, (grid, windings)


def test_gems_on_a_worksheet_are_not_walls():
    with scratch() as folder:
        for grid in "square", "hex", "circle", "triangle":
            lengths = []
            for gems in 3, 12:
                run("worksheet", "--count", 1, "--grid", grid, "--size", 10, "--gems", gems, "--seed", 1,
                    "-o", folder / "a.pdf")
                done = run("solve", folder / "a.pdf", "--json")
                assert ("Small pictures" in done.stderr) == (gems == 12), (grid, gems)
                lengths.append(json.loads(done.stdout)["length"])
            assert math.isclose(*lengths, rel_tol=0.005), (grid, lengths)


def test_a_printed_door_that_shuts_the_way_is_told():
    with scratch() as folder:
        for more in ["--seed", 2], ["--seed", 1, "--gems", 3]:
            run("worksheet", "--count", 1, "--size", 10, "--keys", 2, *more, "-o", folder / "a.pdf")
            assert "A door" in run("solve", folder / "a.pdf", status=1).stderr, more


def test_pillars_in_a_room_are_walls():
    pillars = " ".join(f"circle {x},{y} {x + 12},{y}" for x in range(80, 400, 80) for y in range(80, 400, 80))
    with scratch() as folder:
        hall = draw(folder, "xc:white[400x400]", "-draw", pillars, "-draw",
                    "fill none stroke black stroke-width 4 roundrectangle 20,20 380,380 60,60")
        done = run("solve", hall, "--json", "--from", "45,160", "--to", "355,160")
    assert max(abs(y - 160) for _, y in json.loads(done.stdout)["route"]) > 12 and not done.stderr


def test_an_answer_page_has_the_maze_of_its_question():
    with scratch() as folder:
        run("worksheet", "--count", 1, "--size", "8x8", "--seed", 4, "--answers", "-o", folder / "a.pdf")
        question, answer = (as_text(folder / "a.pdf", "--page", page) for page in (1, 2))
    assert answer[0] == question[0] and "grey line" in answer[1]


def test_a_page_of_mazes_says_that_it_has_more():
    with scratch() as folder:
        page = draw(folder, CASES / "control.png", CASES / "control.png", "+append")
        text, said = as_text(page)
    assert text == as_text(CASES / "control.png")[0] and "more than one maze" in said


def test_coloured_paper_in_a_jpeg_bears_no_spots():
    plain = as_text(CASES / "control.png")
    with scratch() as folder:
        for colours in "#2060d0,#ffe860", "#d01010,#a0e0ff", "#402000,#80d040", "#ffe860,#2060d0":
            for thickness in "1", "6":
                tinted = draw(folder, CASES / "control.png", "-scale", "250%", "-threshold", "50%",
                              "-morphology", "erode", f"disk:{thickness}", "+level-colors", colours,
                              "-quality", "70", name="a.jpg")
                assert as_text(tinted) == plain, (colours, thickness)


def test_a_way_between_heavy_walls_does_not_go_round_them():
    rows = as_text(CASES / "control.png")[0].splitlines()
    with scratch() as folder:
        for width, margin in (10, 40), (8, 50), (14, 13), (18, 40):
            def at(x, y):
                """The two ends run on to the picture's edge."""
                return f"{margin + 20 * x},{-20 if y == 0 else 2 * margin + 340 if y == 16 else margin + 20 * y}"
            paths = " ".join(f"line {at(x, y)} {at(x + dx, y + dy)}" for y in range(16) for x in range(16)
                             for dx, dy in ((1, 0), (0, 1)) if "#" not in rows[y][x] + rows[y + dy][x + dx])
            side = 320 + 2 * margin
            picture = draw(folder, f"xc:black[{side}x{side}]", "-draw",
                           f"stroke white stroke-linecap round stroke-width {width} {paths}")
            route = run_json("solve", picture)["route"]
            length = sum(map(math.dist, route, route[1:]))
            assert length > 2.2 * math.dist(route[0], route[-1]), (width, margin)
