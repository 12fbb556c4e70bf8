import contextlib
import io
import itertools
import math
import re

from command import run, run_json

# Each reaches from x − 2 to x + 2 on the line y = −3, but for the point, which lies at x.
SHAPES = {
    "point": lambda x: f"point {x} -3",
    "segment": lambda x: f"segment {x - 2} -3 {x + 2} -3",
    "box": lambda x: f"box {x - 2} -4 4 2",
    "circle": lambda x: f"circle {x} -3 2",
    "polygon": lambda x: f"polygon {x - 2} -3 {x} -5 {x + 2} -3 {x} -1",
}


def check(first, second, state, distance):
    for pair in ((first, second), (second, first)):
        result = run_json("collide", *pair)
        assert set(result) == {"state", "distance", "steps"}
        assert result["state"] == state and math.isclose(result["distance"], distance, abs_tol=1e-9), result
        assert state in result["steps"][-1].lower()
        assert not re.search(r"\bnan\b|\binf\b|\\", " ".join(result["steps"]))


def test_all_pairs_still_and_moving():
    for a, b in itertools.product(SHAPES, repeat=2):
        gap = 20 - 2 * (a != "point") - 2 * (b != "point")
        first, second = SHAPES[a](-30), SHAPES[b](-10)
        check(first, SHAPES[b](-10 - gap), "touching", 0)
        result = run_json("collide", first, second, "--move=40,0")
        assert result["state"] == "apart" and math.isclose(result["distance"], gap), result
        assert math.isclose(result["time"], gap / 40, abs_tol=1e-6), result
        assert run_json("collide", first, second, "--move=-40,-1")["time"] is None


def test_worked_examples():
    check("circle 0 0 2", "circle 6 8 3", "apart", 5)
    check("circle 1 1 2", "circle 1 1 3", "overlapping", -5)
    check("box 0 0 10 10", "box 13 14 1 1", "apart", 5)
    check("box 0 4 30 2", "box 10 0 4 12", "overlapping", -6)
    check("circle 0 0 6", "segment 3 4 3 4", "overlapping", -1)
    check("circle 2 5 1", "polygon 0 0 0 20 20 0", "overlapping", -3)
    check("point 9 5", "box 0 0 10 10", "overlapping", -1)


def test_time_at_the_ends_and_along_an_edge():
    for first, move, time in (("circle 5 5 1", "0,0", 0), ("circle -5 5 1", "4,0", 1), ("circle -5 5 1", "0,0", None),
                              ("box -6 -2 2 2", "8,0", 0.5), ("circle -5 5 1", "4000,0", 0.001)):
        assert run_json("collide", first, "box 0 0 10 10", "--move", move)["time"] == time


def test_text_is_the_working():
    args = ("collide", "--move=20,0", "box 0 0 2 2", "circle 10 1 3")
    text = run(*args).stdout
    assert text.splitlines() == run_json(*args)["steps"]
    assert "“circle 10 1 3” A" in text and "5/20" in text
    assert "first contact at t = 0.25" in text.splitlines()[-1]


def test_bad_shapes_are_quoted():
    for shape, cause in (("blob 1 2", "starts with"), ("", "starts with"), ("circle 1 2", "circle X Y R"),
                         ("circle 1 2 -3", "negative"), ("box 0 0 -1 1", "negative"), ("point nan 1", "not a number"),
                         ("point 1e8 0", "limit"), ("polygon 0 0 4 0 1 1 0 4", "concave"),
                         ("polygon 0 0 1 1 2 2", "no area")):
        for pair in ((shape, "point 0 0"), ("point 0 0", shape)):
            done = run("collide", *pair, "--json", status=2)
            assert f"“{shape}”" in done.stderr and cause in done.stderr and not done.stdout, done.stderr


def test_bad_usage_exits_2():
    for move in ("1", "1,2,3", "a,b", "inf,0", "1e300,0"):
        assert move in run("collide", "point 0 0", "point 1 1", f"--move={move}", status=2).stderr
    assert "missing" in run("collide", "point 0 0", status=2).stderr
    assert "--help" in run("collide", "point", 0, 0, "point", 1, 1, status=2).stderr


def test_two_posts_are_measured_like_points():
    check("segment 0 0 0 0", "segment 3 4 3 4", "apart", 5)
    assert "3² + 4² = 25" in run("collide", "segment 0 0 0 0", "segment 3 4 3 4").stdout


def test_bounce_gives_the_velocity_after_the_contact():
    pair = ("circle 0 0 1", "segment 5 -9 5 9")
    result = run_json("collide", *pair, "--move=10,4", "--bounce", "0.5")
    assert result["velocity"] == [-5, 4] and any("(−5, 4)" in line for line in result["steps"])
    assert run_json("collide", *pair, "--move=1,4", "--bounce", "1")["velocity"] == [1, 4]
    assert "velocity" not in run_json("collide", *pair, "--move=10,4")
    assert "--move" in run("collide", *pair, "--bounce", "1", status=2).stderr
    for bad in ("1.5", "-1", "nan", "much"):
        assert "0 … 1" in run("collide", *pair, "--move=1,0", f"--bounce={bad}", status=2).stderr


def test_code_is_a_program_that_agrees_for_every_pair():
    for first, second in itertools.product(SHAPES.values(), repeat=2):
        pair = (first(0), second(2))
        output = io.StringIO()
        with contextlib.redirect_stdout(output):
            exec(run("collide", *pair, "--code", "Python").stdout, {})
        assert output.getvalue().strip() == run_json("collide", *pair)["state"], pair
    assert "javascript or c" in run("collide", *pair, "--code", "rust", status=2).stderr
    bounce = ("--move=10,4", "--bounce=0.5", "--code=c")
    assert "(0, 0, 1, 10, 4, 5, -9, 5, 9, 0.5)" in run("collide", "circle 0 0 1", "segment 5 -9 5 9", *bounce).stdout
    assert "a circle and then a segment" in run("collide", *pair, *bounce, status=2).stderr
