"""Mazes typed as text."""

import textwrap
from collections.abc import Callable

from .maze import Maze
from .shapes import Path, Point, Segment, rounded


def chains(pieces: list[Path]) -> list[Path]:
    """Joins paths end to end wherever exactly two meet."""
    meeting: dict[Point, list[Path]] = {}
    for piece in pieces:
        meeting.setdefault(piece[0], []).append(piece)
        meeting.setdefault(piece[-1], []).append(piece)
    joined, used = [], set()
    for piece in pieces:
        if id(piece) in used:
            continue
        used.add(id(piece))
        chain = list(piece)
        for _ in range(2):
            while len(met := meeting[chain[-1]]) == 2 and (rest := [p for p in met if id(p) not in used]):
                used.add(id(rest[0]))
                chain += (rest[0] if rest[0][0] == chain[-1] else rest[0][::-1])[1:]
            chain.reverse()
        joined.append(chain)
    return joined


class Plan:
    """Draws the walls of a plan such as this, in which a cell is three characters wide and two high:

        +--+--+--+
        |S  * |G |
        +  +aa+  +
        |1 b     |
        +--+~~+--+

    `-` and `|` are walls, `~` is lava, `S` the start, `G` the goal and `*` a gem. Any other character names its
    cell (`at`, `places`) or its edge (`edge`, `edges`). The plan is centred in the maze. `rounding` bends the corners,
    and `warp` moves every point.
    """

    def __init__(self, maze: Maze, cell: float, text: str, rounding: float = 0,
                 warp: Callable[[Point], Point] = lambda point: point) -> None:
        rows = textwrap.dedent(text).strip("\n").splitlines()
        columns = max(len(row) for row in rows) // 3
        self.size, self.warp = cell, warp
        self.origin = (maze.width - columns * cell) / 2, (maze.height - len(rows) // 2 * cell) / 2
        self.places: dict[str, list[Point]] = {}
        self.edges: dict[str, list[Segment]] = {}
        for y, row in enumerate(rows):
            for x in range(columns + 1):
                side, middle = row[3 * x:3 * x + 1].strip(), row[3 * x + 1:3 * x + 3].strip()
                if y % 2 == 0 and middle:
                    self.add_edge(middle[0], (x, y // 2), (x + 1, y // 2))
                if y % 2 and side:
                    self.add_edge(side.replace("|", "-"), (x, y // 2), (x, y // 2 + 1))
                for name in middle if y % 2 else "":
                    self.places.setdefault(name, []).append(self.cell(x, y // 2))
        # The end of a door holds a corner sharp, as a third wall would.
        pins = [[end, end] for name, edges in self.edges.items() if name != "-" for edge in edges for end in edge]
        for chain in chains([list(edge) for edge in self.edges.get("-", [])] + pins):
            if len(set(chain)) > 1:
                maze.wall(rounded(chain, rounding))
        maze.lava(*(list(edge) for edge in self.edges.get("~", [])))
        maze.gems(*self.places.get("*", []))
        maze.start = self.places.get("S", [maze.start])[0]
        maze.goal = self.places.get("G", [maze.goal])[0]

    def add_edge(self, name: str, a: Point, b: Point) -> None:
        self.edges.setdefault(name, []).append((self.corner(*a), self.corner(*b)))

    def corner(self, column: float, row: float) -> Point:
        return self.warp((self.origin[0] + column * self.size, self.origin[1] + row * self.size))

    def cell(self, column: float, row: float) -> Point:
        return self.corner(column + 0.5, row + 0.5)

    def at(self, name: str) -> Point:
        (place,) = self.places[name]
        return place

    def edge(self, name: str) -> Segment:
        (edge,) = self.edges[name]
        return edge
