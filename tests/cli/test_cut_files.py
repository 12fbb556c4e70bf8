"""A file that is cut short never passes for another maze in silence."""

from command import FIXTURES, run, scratch


def test_a_cut_maze_is_refused_by_name_and_left_alone():
    with scratch() as folder:
        file = folder / "cut.maze"
        run("generate", "--size", "4", "--seed", 1, "-o", file)
        assert not run("solve", file).stderr
        cut = file.read_text().rpartition(";")[0]
        file.write_text(cut)
        message = run("convert", file, file, status=2).stderr
        assert "cut.maze" in message and "cut short" in message, message
        assert file.read_text() == cut


def test_an_older_maze_that_stops_in_a_wall_opens_with_a_warning():
    whole = (FIXTURES / "version-1.maze").read_text()
    with scratch() as folder:
        for lost in (0, 1, 3, 7):
            (folder / "old.maze").write_text(whole[:len(whole) - lost])
            message = run("convert", folder / "old.maze", folder / "out.maze").stderr
            assert ("old.maze" in message and "cut short" in message) if lost > 1 else not message, (lost, message)


def test_no_prefix_of_generated_text_opens_in_silence():
    with scratch() as folder:
        for goal in ("exit", "centre"):
            run("generate", "--size", "2x3", "--seed", 1, "--goal", goal, "-o", folder / "whole.txt")
            whole = (folder / "whole.txt").read_text()
            for length in range(len(whole) + 1):
                (folder / "cut.txt").write_text(whole[:length])
                message = run("convert", folder / "cut.txt", folder / "out.maze", status=(0, 2)).stderr
                assert bool(message) == (length < len(whole) - 1), (whole[:length], message)
