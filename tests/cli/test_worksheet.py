"""pentamaze worksheet."""

import re
import subprocess

from command import FIXTURES, run, scratch

CODE = r"[SHTC]\d+(?:x\d+)?-\S+"


def poppler(*args):
    return subprocess.run(args, check=True, capture_output=True).stdout


def make(folder, *options, **more):
    run("worksheet", *options, "-o", folder / "out.pdf", **more)
    return folder / "out.pdf"


def pages_of(*options, **more):
    with scratch() as folder:
        return poppler("pdftotext", "-raw", make(folder, *options, **more), "-").decode().split("\f")[:-1]


def codes_in(pages):
    return re.findall(CODE, "\n".join(pages))


def walls_of(code):
    with scratch() as folder:
        run("generate", "--code", code, "-o", folder / "out.maze")
        return re.search("^Walls=.*", (folder / "out.maze").read_text(), re.M)[0]


def ink(pdf, page):
    """How dark the page is below its heading."""
    picture = poppler("pdftoppm", "-gray", "-r", "50", "-y", "70", "-H", "470", "-f", str(page), "-l", str(page), pdf)
    return sum(255 - pixel for pixel in picture.split(b"\n", 3)[3])


def refusal(*options, name="out.pdf"):
    with scratch() as folder:
        (folder / name).write_text("precious")
        message = run("worksheet", *options, "-o", folder / name, status=2).stderr
        assert [file.read_text() for file in folder.iterdir()] == ["precious"]
        return message


def test_one_maze_a_page_with_name_and_date():
    pages = pages_of("--count", 3, "--seed", 7)
    assert [len(codes_in([page])) for page in pages] == [1, 1, 1]
    assert all("Name:" in page and "Date:" in page and "Find the Way" in page for page in pages)


def test_answer_pages_repeat_the_layout():
    for per_page, counts in (2, [2, 2, 2, 1]), (4, [4, 3]), (6, [6, 1]):
        pages = pages_of("--count", 7, "--size", 6, "--per-page", per_page, "--answers")
        codes = [codes_in([page]) for page in pages]
        assert [len(each) for each in codes] == 2 * counts
        assert codes[:len(counts)] == codes[len(counts):]
        assert ["Answer Key" in page for page in pages] == [False] * len(counts) + [True] * len(counts)


def test_answers_and_heavy_lines_show_on_every_grid():
    for grid in "square", "hex", "triangle", "circle":
        with scratch() as folder:
            options = "--count", 1, "--seed", 3, "--size", 8, "--grid", grid, "--answers"
            pdf = make(folder, *options, "--line-weight", 1)
            plain = ink(pdf, 1)
            assert ink(pdf, 2) > 1.05 * plain
            assert len(poppler("pdfimages", "-list", pdf).splitlines()) == 2, "only the table's heading"
            assert ink(make(folder, *options, "--line-weight", 4), 1) > 1.5 * plain


def test_printed_codes_give_different_mazes_even_where_repeats_are_likely():
    codes = codes_in(pages_of("--count", 15, "--size", "3x2", "--algorithm", "wilson", "--seed", 1, "--per-page", 6))
    assert len({walls_of(code) for code in codes}) == len(codes) == 15


def test_more_mazes_than_there_are_is_refused():
    # A grid of 3 by 2 cells has 15 spanning trees.
    assert "Only 15 different mazes" in refusal("--count", 16, "--size", "3x2", "--algorithm", "wilson", "--seed", 1)
    assert "Only 1 maze" in refusal("--count", 2, "--size", "9x1")


def test_a_seed_gives_the_same_set_for_ever():
    assert codes_in(pages_of("--count", 3, "--seed", 0)) == ["S25x25-B-0", "S25x25-B-894979", "S25x25-B-488375"]
    for line in (FIXTURES / "worksheet-seeds.txt").read_text().splitlines():
        codes = line.split()
        assert codes_in(pages_of("--count", len(codes), "--code", codes[0])) == codes


def test_the_fresh_seed_is_printed():
    with scratch() as folder:
        said = run("worksheet", "--count", 1, "-o", folder / "out.pdf").stdout
        seed = re.fullmatch(r"Seed: (\d+)\n", said)[1]
        assert f"S25x25-B-{seed}" in poppler("pdftotext", folder / "out.pdf", "-").decode()


def test_titles_stay_text():
    assert '<b>&"../x' in pages_of("--count", 1, "--title", '<b>&"../x')[0]
    for locale in "C", "C.UTF-8":
        with scratch() as folder:
            pdf = make(folder, "--count", 1, "--title", "미로 찾기", env={"LC_ALL": locale})
            assert "미로 찾기" in poppler("pdfinfo", pdf).decode()


def test_paper_follows_the_locale_and_turns_for_wide_mazes():
    for locale, size, paper in ("de_DE", "9", "595 x 841"), ("en_US", "9", "612 x 792"), ("en_US", "30x9", "792 x 612"):
        with scratch() as folder:
            pdf = make(folder, "--count", 1, "--size", size, env={"LC_ALL": f"{locale}.UTF-8"})
            assert paper in re.sub(r"\.\d+", "", poppler("pdfinfo", pdf).decode())


def test_bad_options_are_refused_with_the_reason():
    assert "--count 30" in refusal()
    for count in "0", "-1", "1001", "many", "9" * 30:
        assert "from 1 to 1000" in refusal("--count", count)
    assert "1, 2, 4 or 6" in refusal("--count", 3, "--per-page", 3)
    assert "--line-weight" in refusal("--count", 3, "--line-weight", 0)
    assert "100000 cells" in refusal("--count", 1, "--size", 4096)
    assert "number of mazes to 200" in refusal("--count", 201, "--size", 100)
    assert "out.png" in refusal("--count", 1, name="out.png")
    assert "-o out.pdf" in run("worksheet", "--count", 1, status=2).stderr
