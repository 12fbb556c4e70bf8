import csv
import re
import resource
import shutil
import signal
import subprocess
import unittest
from xml.etree import ElementTree

from command import FIXTURES, run, run_json, samples, scratch

BLOCKS = FIXTURES / "import/blocks.txt"
SUFFIXES = ("maze", "txt", "png", "svg", "pdf")
NAME = '<b>&"../x'


def poppler(tool, *args):
    if not shutil.which(tool):
        raise unittest.SkipTest(f"no {tool}")
    return subprocess.run([tool, *args], check=True, capture_output=True, text=True).stdout


def test_public_files_take_their_known_steps():
    with open(samples() / "expected.tsv") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    assert rows
    for row in rows:
        ends = ("--from", row["from"], "--to", row["to"]) if row["from"] else ()
        solvable = row["steps"] != "none"
        result = run_json("solve", samples() / row["file"], *ends, status=0 if solvable else 1)
        assert (result["solvable"], str(result.get("steps", "none"))) == (solvable, row["steps"]), row


def test_a_generated_maze_keeps_its_passages_through_text():
    with scratch() as folder:
        for options in (("--size", "9x6"), ("--size", "2x2"), ("--size", "40x3", "--algorithm", "prim"),
                        ("--size", "12", "--braid=1"), ("--size", "7", "--goal", "centre")):
            run("generate", *options, "--seed", 3, "-o", folder / "direct.txt")
            run("generate", *options, "--seed", 3, "-o", folder / "0.maze")
            names = ("0.maze", "1.txt", "2.maze", "3.txt")
            for source, target in zip(names, names[1:]):
                run("convert", folder / source, folder / target)
            for name in ("1.txt", "3.txt"):
                assert (folder / name).read_text() == (folder / "direct.txt").read_text(), (options, name)


def test_the_solution_is_dotted_in_text():
    with scratch() as folder:
        run("convert", BLOCKS, folder / "out.txt", "--solution")
        assert (folder / "out.txt").read_text() == "#S#######\n#...#...#\n###.#.#.#\n#  ...#.#\n#######E#\n"


def test_the_extension_chooses_the_format_in_any_case():
    with scratch() as folder:
        for suffix, start in zip(SUFFIXES, (b"[Maze]", b"#S#", b"\x89PNG", b"<?xml", b"%PDF")):
            run("convert", BLOCKS, folder / f"out.{suffix.upper()}")
            assert (folder / f"out.{suffix.upper()}").read_bytes().startswith(start)
        assert "out.doc" in run("convert", BLOCKS, folder / "out.doc", status=2).stderr


def test_solution_and_line_weight_change_the_picture():
    with scratch() as folder:
        pictures = set()
        for options in ((), ("--solution",), ("--line-weight", "1")):
            run("convert", FIXTURES / "version-1.maze", folder / "out.svg", *options)
            pictures.add((folder / "out.svg").read_text())
        assert len(pictures) == 3 and not any("<image" in picture for picture in pictures)
        for weight in ("0", "thick", "101"):
            assert weight in run("convert", BLOCKS, folder / "out.svg", "--line-weight", weight, status=2).stderr


def test_a_failed_export_leaves_the_old_file():
    def fill_disk():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (16, 16))

    with scratch() as folder, scratch() as inputs:
        (inputs / "shut.txt").write_text("#####\n#S#E#\n#####\n")
        (inputs / "prose.txt").write_text("No maze here\n")
        run("generate", "--grid", "hex", "--size", 4, "-o", inputs / "hex.maze")
        for suffix in SUFFIXES:
            out = folder / f"old.{suffix}"
            out.write_text("precious")
            run("convert", inputs / "prose.txt", out, status=2)
            assert out.name in run("convert", BLOCKS, out, status=2, preexec_fn=fill_disk).stderr
            if suffix != "maze":
                assert "no way" in run("convert", inputs / "shut.txt", out, "--solution", status=1).stderr
            if suffix == "txt":
                assert "hex.maze" in run("convert", inputs / "hex.maze", out, status=2).stderr
            assert out.read_text() == "precious" and list(folder.iterdir()) == [out]
            out.unlink()


def svg_title(path):
    first = ElementTree.parse(path).getroot()[0]
    assert first.tag == "{http://www.w3.org/2000/svg}title"
    return first.text


def test_what_xml_cannot_hold_stays_out_of_an_svg_title():
    with scratch() as folder:
        text = (FIXTURES / "version-1.maze").read_text()
        (folder / "in.maze").write_text(re.sub("(?m)^Name=.*", "Name=a\x01b\uffffc", text, count=1))
        run("convert", folder / "in.maze", folder / "out.svg")
        assert svg_title(folder / "out.svg") == "a b c"


def test_markup_in_a_name_stays_text():
    with scratch() as folder:
        run("generate", "--size", 4, "--name", NAME, "-o", folder / "in.maze")
        for suffix in ("svg", "pdf"):
            run("convert", folder / "in.maze", folder / f"out.{suffix}")
        assert sorted(path.name for path in folder.iterdir()) == ["in.maze", "out.pdf", "out.svg"]
        tags = {each.tag.rpartition("}")[2] for each in ElementTree.parse(folder / "out.svg").iter()}
        assert "path" in tags and "b" not in tags
        assert svg_title(folder / "out.svg") == NAME
        assert NAME in poppler("pdftotext", folder / "out.pdf", "-")
        assert NAME in poppler("pdfinfo", folder / "out.pdf")


def test_a_theme_goes_into_the_file_and_colours_pictures_when_asked():
    with scratch() as folder:
        run("generate", "--size", "4x3", "--seed", 3, "-o", folder / "plain.maze")
        run("generate", "--size", "4x3", "--seed", 3, "--theme", "Garden", "-o", folder / "garden.maze")
        assert (folder / "garden.maze").read_text().replace("Theme=garden\n", "") == (folder / "plain.maze").read_text()
        run("convert", folder / "garden.maze", folder / "space.maze", "--theme", "space")
        assert "Theme=space\n" in (folder / "space.maze").read_text()

        for options, coloured in ((), False), (("--theme", "garden"), True):
            run("convert", folder / "garden.maze", folder / "out.svg", *options)
            drawing = (folder / "out.svg").read_text()
            assert any(len(set(rgb.replace(" ", "").split(","))) > 1
                       for rgb in re.findall(r"rgb\((.*?)\)", drawing)) == coloured
            assert "<image" not in drawing
        run("convert", folder / "plain.maze", folder / "no.png", "--theme", "velvet", status=2)
        assert not (folder / "no.png").exists()


def test_an_end_in_a_wall_is_why_there_is_no_solution():
    with scratch() as folder:
        (folder / "in.txt").write_text("#######\n#S # E#\n#######\n")
        for name in "out.png", "out.txt":
            for options, cause in ((["--from", "3,1"], "start is in a wall"), (["--to", "3,1"], "goal is in a wall"),
                                   ([], "no way through")):
                done = run("convert", folder / "in.txt", folder / name, "--solution", *options, status=1)
                assert cause in done.stderr and not (folder / name).exists(), done.stderr
