"""Usage: programs.py PENTAMAZE text|launch|library|scaling|routes EMPTY_WINDOW FIRST_FRAME. Measures whole programs."""

import math
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from harness import SOURCE_ROOT, Desktop
from measure import PENTAMAZE, above_idle, compare, measure

EMPTY_WINDOW, FIRST_FRAME = map(os.path.abspath, sys.argv[3:5])
ALGORITHMS = "backtracker kruskal prim hunt-and-kill growing-tree eller sidewinder binary-tree division".split()
SIZES = {"square": 1000, "hex": 700, "triangle": 700, "circle": 400, "voronoi": 500, "upsilon": 700, "cairo": 500}


def text():
    for args in (["generate", "--size", "4000x4000", "--seed", 1, "-o", "big.txt"], ["solve", "big.txt", "--json"]):
        cpu, wall, memory = above_idle(*args, runs=5)
        print(f"{args[0]} 4000x4000: {cpu:.2f} s of processor, {wall:.2f} s by the clock, {memory:.0f} MiB above idle")


def launch():
    with Desktop() as desktop:
        (desktop.data_dir / "mazes").mkdir(parents=True)
        maze = (SOURCE_ROOT / "data/mazes/old-town.maze").read_text()
        for i in range(1000):
            named = maze.replace("Old Town", f"Maze {i}").replace("moderate", ("easy", "moderate", "hard")[i % 3])
            (desktop.data_dir / f"mazes/{i}.maze").write_text(named)
        rivals = [(PENTAMAZE, {}, []), (EMPTY_WINDOW, {}, []), (EMPTY_WINDOW, {"WITH_HEADER": "1"}, [])]
        for _ in range(25):
            for program, env, samples in rivals:
                begun = time.monotonic()
                # With a timeout, Python would poll for the end in steps of up to 50 ms.
                subprocess.run([program], env={**desktop.env, **env, "LD_PRELOAD": FIRST_FRAME}, check=True)
                samples.append(time.monotonic() - begun)
    ours, empty, headed = (1000 * statistics.median(samples) for _, _, samples in rivals)
    print(f"First frame: {ours:.0f} ms against {empty:.0f} ms, ratio {ours / empty:.2f}; "
          f"against a window with only a header bar, {headed:.0f} ms, ratio {ours / headed:.2f}")


def main_thread_time(app):
    """In milliseconds of the processor, once it has come to rest."""
    def spent():
        time.sleep(0.5)
        return int(Path(f"/proc/{app.process.pid}/schedstat").read_text().split()[0]) / 1e6
    before, after = spent(), spent()
    while after - before > 1:
        before, after = after, spent()
    return after


def show_level(count):
    maze = (SOURCE_ROOT / "data/mazes/old-town.maze").read_text()
    with Desktop() as desktop:
        (desktop.data_dir / "mazes").mkdir(parents=True)
        for i in range(count):
            (desktop.data_dir / f"mazes/{i}.maze").write_text(maze.replace("Old Town", f"Maze {i}"))
        app = desktop.launch()
        app.find("Options for First Steps")
        samples = []
        for _ in range(5):
            app.action("win.level", "easy")
            begun = main_thread_time(app)
            app.action("win.level", "moderate")
            samples.append(main_thread_time(app) - begun)
    return statistics.median(samples)


def library():
    small, large = show_level(200), show_level(2000)
    print(f"Showing a level: {small:.0f} ms of the main thread for 200 mazes, {large:.0f} ms for 2,000, "
          f"ratio {large / small:.2f}")


def write_awkward(kind, count):
    rng = random.Random(1)
    side = 9e6 if kind == "far apart" else 1e4
    if kind == "long crossing":
        walls = [(300, rng.uniform(300, 9700), 9700, rng.uniform(300, 9700)) for _ in range(count)]
    elif kind == "one point":
        walls = [(5000, 5000, 5000 + 4000 * math.cos(a), 5000 + 4000 * math.sin(a))
                 for a in (rng.uniform(0, 2 * math.pi) for _ in range(count))]
    else:
        corners = [(rng.choice((1000, side - 1000)) + rng.uniform(0, 500), rng.uniform(1000, side - 1000))
                   for _ in range(count // 100)]
        walls = [(x, y, x + 30, y + 30) for x, y in corners]
    listed = ";".join("+".join(f"{n:.2f}" for n in wall) for wall in walls)
    Path(f"{count}.maze").write_text(f"[Maze]\nVersion=1\nWidth={side:.0f}\nHeight={side:.0f}\nStart=100+100\n"
                                     f"Goals={side - 100:.0f}+{side - 100:.0f};\nTokenRadius=10\nWallWidth=4\n"
                                     f"Walls={listed}\n")
    return f"{count}.maze"


def routes():
    post = "[Thing 1]\nKind=bumper\nPosition=48+48\nRadius=3\n"
    for what, recipe, more in [(grid, ["--grid", grid, "--size", size], "") for grid, size in SIZES.items()] + [
            ("square by Kruskal", ["--size", 1000, "--algorithm", "kruskal"], ""),
            ("square with a post", ["--size", 1000], post),
            ("hex with loops", ["--grid", "hex", "--size", 700, "--braid", 50], "")]:
        making = above_idle("generate", *recipe, "--seed", 1, "-o", "made.maze")
        with open("made.maze", "a") as file:
            file.write(more)
        solving = above_idle("solve", "made.maze", "--json")
        print(f"solve {what}: {solving[0]:.2f} s, {solving[0] / making[0]:.1f} times generating it, "
              f"{solving[2]:.0f} MiB", flush=True)


def scaling():
    for algorithm in reversed(ALGORITHMS):
        compare(f"generate {algorithm}", lambda n: ["generate", "--algorithm", algorithm, "--size", n, "--seed", 1,
                                                    "-o", f"{n}.txt"], 500, 1581)
    # A grid of over 2²⁰ blocks is answered from its blocks alone, so each pair stays on one side of that.
    for way, sizes in (("exactly", (158, 500)), ("by blocks", (1000, 3162))):
        for n in sizes:
            measure("generate", "--size", n, "--seed", 1, "-o", f"{n}.txt", runs=1)
        compare(f"read text, solve {way}", lambda n: ["solve", f"{n}.txt"], *sizes)
    compare("write .maze", lambda n: ["generate", "--size", n, "--seed", 1, "-o", f"{n}.maze"], 200, 632)
    compare("read .maze, solve", lambda n: ["solve", f"{n}.maze"], 200, 632)
    for extension in ("txt", "svg", "pdf", "png"):
        compare(f"write .{extension}", lambda n: ["convert", f"{n}.maze", f"{n}.{extension}"], 200, 632)
    compare("read .png", lambda n: ["convert", f"{n}.png", "back.maze"], 200, 632)
    for n in (40, 126):
        measure("generate", "--grid", "hex", "--size", n, "--seed", 1, "-o", f"{n}.maze", runs=1)
    compare("solve hexagons", lambda n: ["solve", f"{n}.maze"], 40, 126)
    for kind in ("long crossing", "one point", "far apart"):
        compare(f"solve walls, {kind}", lambda n: ["solve", write_awkward(kind, n)], 10000, 100000)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        {"text": text, "launch": launch, "library": library, "scaling": scaling, "routes": routes}[sys.argv[2]]()
