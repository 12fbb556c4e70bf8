#!/usr/bin/env python3
"""Usage: build-aux/journey/draw.py [WORLD...]

Writes the worlds of the named modules in worlds/, or all, to data/mazes and data/journey.
"""

import importlib
import pathlib
import re
import sys

from kit.maze import Maze, Released, World, group

HERE = pathlib.Path(__file__).resolve().parent
DATA = HERE.parent.parent / "data"


def write_maze(maze: Maze | Released) -> None:
    file = DATA / "mazes" / f"{maze.id}.maze"
    if isinstance(maze, Maze):
        file.write_text(maze.text(), encoding="utf-8")
    elif maze.theme:
        file.write_text(re.sub(r"^(Difficulty=.*\n)(Theme=.*\n)?", rf"\1Theme={maze.theme}\n",
                               file.read_text(encoding="utf-8"), count=1, flags=re.MULTILINE), encoding="utf-8")


def write_pack(world: World) -> None:
    groups = [group("Pack", {"Version": 1, "Title": world.title, "Intro": world.intro, "Ending": world.ending,
                             "Mazes": len(world.mazes)})]
    groups += [group(f"Maze {number}", {"File": f"{maze.id}.maze"}) for number, maze in enumerate(world.mazes, 1)]
    (DATA / "journey").mkdir(exist_ok=True)
    (DATA / "journey" / f"{world.id}.mazepack").write_text("\n".join(groups), encoding="utf-8")


def main(names: list[str]) -> None:
    for name in names or sorted(file.stem for file in (HERE / "worlds").glob("[a-z]*.py")):
        world: World = importlib.import_module(f"worlds.{name}").world()
        for maze in world.mazes:
            write_maze(maze)
        write_pack(world)


if __name__ == "__main__":
    main(sys.argv[1:])
