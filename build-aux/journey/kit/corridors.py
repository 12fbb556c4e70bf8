"""Fills a drawn shape with corridors.

Walls grow along a lattice like trees, each rooted once in what is drawn already and keeping a corridor's width from
all else. So a filling never cuts off a place that could be reached before it, and it follows any outline.
"""

import math
import random
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from .maze import Maze
from .plan import chains
from .shapes import Path, Point, Segment, arc, between, contains, crossing, nearest, polar, rounded, segments, turned


@dataclass
class Lattice:
    """The lines on which walls may grow, about `pitch` apart."""

    pitch: float
    edges: list[Path]

    def warped(self, warp: Callable[[Point], Point]) -> "Lattice":
        return Lattice(self.pitch, [[warp(point) for point in edge] for edge in self.edges])

    def turned(self, centre: Point, angle: float) -> "Lattice":
        return Lattice(self.pitch, [turned(edge, centre, angle) for edge in self.edges])


SPAN = range(-24, 25)


def squares(corner: Point, pitch: float) -> Lattice:
    def at(i: int, j: int) -> Point:
        return corner[0] + i * pitch, corner[1] + j * pitch

    return Lattice(pitch, [[at(i, j), end] for i in SPAN for j in SPAN for end in (at(i + 1, j), at(i, j + 1))])


def honeycomb(centre: Point, pitch: float) -> Lattice:
    """Hexagons `pitch` wide, one of them about the centre. An opening is a side, only 0.58 of that."""
    side = pitch / math.sqrt(3)
    cells = [(centre[0] + (i + j % 2 / 2) * pitch, centre[1] + j * 1.5 * side) for i in SPAN for j in SPAN]
    return Lattice(pitch, [[polar(cell, side, a), polar(cell, side, a + 60)] for cell in cells for a in (-90, -30, 30)])


def rings(centre: Point, first: float, pitch: float, count: int = 14) -> Lattice:
    """Circles from the radius `first` outwards, and spokes between them."""
    edges = []
    spokes = max(3, int(2 * math.pi * first / pitch))
    for radius in (first + i * pitch for i in range(count)):
        if math.pi * radius / spokes >= pitch:
            spokes *= 2
        for a in (360 * i / spokes for i in range(spokes)):
            edges += [arc(centre, radius, a, a + 360 / spokes),
                      [polar(centre, radius, a), polar(centre, radius + pitch, a)]]
    return Lattice(pitch, edges)


class Obstacles:
    """Segments, sorted into squares so that those within `reach` of a point are found quickly."""

    def __init__(self, reach: float, paths: Iterable[Path]) -> None:
        self.reach = reach
        self.squares: dict[tuple[int, int], list[Segment]] = {}
        for path in paths:
            self.add(path)

    def add(self, path: Path) -> None:
        for segment in segments(path):
            across, down = (range(int(min(a, b) // self.reach) - 1, int(max(a, b) // self.reach) + 2)
                            for a, b in zip(*segment))
            for square in ((i, j) for i in across for j in down):
                self.squares.setdefault(square, []).append(segment)

    def near(self, point: Point) -> list[Segment]:
        return self.squares.get((int(point[0] // self.reach), int(point[1] // self.reach)), [])

    def room(self, point: Point) -> float:
        return min((math.dist(point, nearest(point, segment)) for segment in self.near(point)), default=self.reach)


def along(path: Path, step: float) -> Path:
    return [between(a, b, i / n) for a, b in segments(path) for n in [math.ceil(math.dist(a, b) / step) or 1]
            for i in range(n)] + path[-1:]


def to_wall(edge: Path, drawn: Obstacles, reach: float) -> Path | None:
    """The edge cut short, or carried on, to the first wall in its way."""
    onward = edge + [between(edge[-2], edge[-1], 1 + reach / math.dist(edge[-2], edge[-1]))]
    for i, piece in enumerate(segments(onward)):
        hits = [hit for end in piece for wall in drawn.near(end) if (hit := crossing(piece, wall))]
        if hits:
            return onward[:i + 1] + [min(hits, key=lambda hit: math.dist(hit, piece[0]))]
    return None


def fill(maze: Maze, inside: Path, lattice: Lattice, seed: int, *, outside: Sequence[Path] = (),
         clear: Sequence[Path] = (), rounding: float = 0, branching: float = 0.25, lava: float = 0,
         narrowest: float = 0) -> None:
    """Grows walls within `inside` but not within any of `outside`.

    They keep off the start, the goal, the things placed so far and the paths in `clear`, so a way that is drawn there
    stays open. `branching`, from 0 to 1, is how often a wall stops for another to start. `lava` is the share of the
    trees that are lava. `narrowest` is the least distance between two walls' centre lines.
    """
    dice = random.Random(seed)
    corridor = narrowest or min(0.95 * lattice.pitch, max(0.72 * lattice.pitch, 3.1 * maze.radius + maze.wall_width))
    drawn = Obstacles(lattice.pitch, maze.walls + maze.barriers)
    spots: list[Point] = [maze.start, maze.goal]
    for keys in maze.things + maze.actors:
        spots += [(x, y) for key in ("Position", "To") if isinstance(place := keys.get(key), tuple)
                  for x, y in [place] if not isinstance(x, tuple) and not isinstance(y, tuple)]
    kept = Obstacles(lattice.pitch, [[spot] for spot in spots] + list(clear))

    def is_open(path: Path) -> bool:
        return all(kept.room(point) >= corridor * 0.45 for point in along(path, 8))

    edges = [[(round(x, 2), round(y, 2)) for x, y in edge] for edge in lattice.edges]
    posts = {end for end in {edge[i] for edge in edges for i in (0, -1)}
             if 0 < end[0] < maze.width and 0 < end[1] < maze.height and contains(inside, end)
             and not any(contains(hole, end) for hole in outside) and drawn.room(end) >= corridor}
    onward: dict[Point, list[Path]] = {}
    roots: list[Path] = []
    for edge in (way for edge in edges for way in (edge, edge[::-1]) if way[0] in posts):
        if edge[-1] in posts and all(drawn.room(point) >= corridor for point in along(edge, 16)):
            onward.setdefault(edge[0], []).append(edge)
        elif root := to_wall(edge, drawn, lattice.pitch * 0.9):
            roots.append(root[::-1])

    grown = Obstacles(lattice.pitch, maze.barriers)
    trees: list[list[Path]] = []
    tree_of: dict[Point, list[Path]] = {}

    def fits(edge: Path) -> bool:
        # Close to where it starts, an edge is of course near the wall that it starts from.
        return edge[-1] not in tree_of and is_open(edge) and all(
            grown.room(point) >= (min(corridor, 0.8 * math.dist(point, edge[0])) if edge[0] in tree_of else corridor)
            and drawn.room(point) >= min(corridor, 0.6 * math.dist(point, edge[0])) - 0.5
            for point in along(edge, 8)[edge[0] in tree_of:])

    def pick(choices: list[Path]) -> Path | None:
        while choices:
            if fits(edge := choices.pop(int(dice.random() * len(choices)))):
                return edge
        return None

    waiting = roots
    step = pick(waiting)
    while step:
        if step[0] not in tree_of:
            trees.append([])
        tree_of[step[-1]] = tree_of.get(step[0], trees[-1])
        tree_of[step[-1]].append(step)
        grown.add(step)
        following = onward.get(step[-1], [])
        waiting += following
        step = (pick(list(following)) if dice.random() >= branching else None) or pick(waiting)
    for tree in trees:
        paths = [rounded(chain, rounding) for chain in chains(tree)]
        (maze.lava if dice.random() < lava else maze.wall)(*paths)
