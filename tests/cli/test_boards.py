"""Mazes drawn as squares of colour, as plots, spreadsheets and programs that teach searching draw them."""

from command import scratch
from test_photos import CASES, as_text, draw

PLAIN = as_text(CASES / "control.png")[0]
ROWS = PLAIN.splitlines()


def board(folder, colours, size=(14, 14), gap=1, margin=0, more=(), name="a.png", rows=ROWS):
    """`colours` are by the letters of block text; "|" is the lines', and "?" that of all other letters."""
    width, height = len(rows[0]) * size[0] + gap, len(rows) * size[1] + gap
    squares = " ".join(f"fill '{colours.get(letter, colours['?'])}' rectangle {gap + x * size[0]},{gap + y * size[1]} "
                       f"{(x + 1) * size[0] - 1},{(y + 1) * size[1] - 1}"
                       for y, row in enumerate(rows) for x, letter in enumerate(row))
    return draw(folder, f"xc:{colours['|']}[{width}x{height}!]", "+antialias", "-draw", squares,
                "-bordercolor", "white", "-border", str(margin), *more, name=name)


def test_lines_between_the_squares_are_not_walls():
    with scratch() as folder:
        for line, wall, floor, layout in (
                ("black", "black", "white", {}),
                ("black", "#282828", "#edf0fc", {"size": (30, 30), "gap": 3}),
                ("white", "black", "white", {"size": (12, 12), "gap": 2, "margin": 10}),
                ("#d4d4d4", "#404040", "white", {"size": (30, 20), "margin": 45}),
                ("#111", "#999", "#333", {"gap": 2}),
                ("#888", "#a02020", "#fff0c0", {"size": (9, 9), "margin": 20})):
            for saving in {}, {"name": "a.jpg", "more": ["-quality", "80"]}, {"more": ["-resize", "83%"]}:
                picture = board(folder, {"|": line, "#": wall, "?": floor}, **layout, **saving)
                assert as_text(picture) == (PLAIN, ""), (line, wall, floor, saving)


def test_rare_colours_are_the_ends_and_the_others_are_floor():
    shut = ["#" * len(ROWS[0]), "#E" + ROWS[1][2:], *ROWS[2:-2], ROWS[-2][:-2] + "S#", "#" * len(ROWS[0])]
    searched = [row.replace(" ", "." if y > 8 else " ") for y, row in enumerate(shut)]
    colours = {"|": "black", "#": "#282828", "?": "white", ".": "#dceb71", "S": "#00ab1c", "E": "red"}
    with scratch() as folder:
        assert as_text(board(folder, colours, gap=2, rows=searched)) == ("\n".join(shut) + "\n", "")
        arcade = {**colours, "#": "blue", "?": "black"}
        assert as_text(board(folder, arcade, gap=0, rows=shut)) == ("\n".join(shut) + "\n", "")


def test_a_plot_may_have_light_walls_within_its_frame():
    frame = ["-bordercolor", "black", "-border", "1", "-bordercolor", "white", "-border", "40",
             "-fill", "black", "-pointsize", "16", "-annotate", "+110+30", "A maze"]
    with scratch() as folder:
        for wall, floor in ("#fde725", "#440154"), ("white", "black"):
            assert as_text(board(folder, {"|": wall, "#": wall, "?": floor}, gap=0, more=frame)) == (PLAIN, ""), wall


def test_walls_on_squared_paper_are_no_board():
    """Nor when a solution fills so many cells that their colour is common."""
    ruling = " ".join(f"line 20,{n} 180,{n} line {n},20 {n},180" for n in range(20, 200, 20))
    with scratch() as folder:
        paper = f"fill #ffff99 rectangle 20,20 80,180 stroke #ccc {ruling}"
        picture = draw(folder, "xc:white[200x200]", "-draw", paper, CASES / "control.png",
                       "-compose", "multiply", "-composite")
        assert as_text(picture)[0] == PLAIN
