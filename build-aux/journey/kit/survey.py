"""Walks a drawn maze on a fine grid, to put things where they do most good. Doors and gates count as open."""

import heapq
import math
from collections.abc import Iterable

from .maze import Maze
from .shapes import Path, Point, contains, nearest, segments

Square = tuple[int, int]
MOVES = [(i, j, math.hypot(i, j)) for i in (-1, 0, 1) for j in (-1, 0, 1) if i or j]


class Survey:
    def __init__(self, maze: Maze) -> None:
        self.step = maze.radius / 2
        self.ample = 1.7 * maze.radius
        self.room = {(i, j): self.ample for i in range(2, int(maze.width / self.step) - 1)
                     for j in range(2, int(maze.height / self.step) - 1)}
        for path in maze.walls:
            self.block(path, maze.wall_width / 2)
        for keys in maze.things:
            match keys:
                case {"Kind": "lava", "Line": ((x1, y1), (x2, y2))}:
                    self.block([(float(x1), float(y1)), (float(x2), float(y2))], maze.wall_width / 2)
                case {"Kind": "bumper", "Position": (int() | float() as x, int() | float() as y),
                      "Radius": int() | float() as radius}:
                    self.block([(x, y)], radius)
        self.room = {square: room for square, room in self.room.items() if room >= maze.radius}
        self.goal = self.square(maze.goal)
        self.from_start = self.distances([self.square(maze.start)])

    def square(self, point: Point) -> Square:
        return round(point[0] / self.step), round(point[1] / self.step)

    def point(self, square: Square) -> Point:
        return square[0] * self.step, square[1] * self.step

    def block(self, path: Path, thickness: float) -> None:
        reach = thickness + self.ample
        for segment in segments(path):
            across, down = (range(int((min(a, b) - reach) / self.step), int((max(a, b) + reach) / self.step) + 1)
                            for a, b in zip(*segment))
            for square in ((i, j) for i in across for j in down if (i, j) in self.room):
                point = self.point(square)
                self.room[square] = min(self.room[square], math.dist(point, nearest(point, segment)) - thickness)

    def distances(self, sources: Iterable[Square]) -> dict[Square, float]:
        found: dict[Square, float] = {}
        waiting = sorted((0.0, square) for square in sources)
        while waiting:
            distance, (x, y) = heapq.heappop(waiting)
            if (x, y) not in found:
                found[x, y] = distance
                for i, j, length in MOVES:
                    if (onward := (x + i, y + j)) in self.room and onward not in found:
                        heapq.heappush(waiting, (distance + length * self.step, onward))
        return found

    def way_back(self, square: Square, distances: dict[Square, float]) -> list[Square]:
        way = [square]
        while distances[way[-1]]:
            x, y = way[-1]
            way.append(min(((x + i, y + j) for i, j, _ in MOVES), key=lambda near: distances.get(near, math.inf)))
        return way

    def route(self, to: Point | None = None) -> Path:
        """From the start to the goal or another place, down the middle of the corridors."""
        end = self.square(to) if to else self.goal
        return [self.roomiest(square) for square in reversed(self.way_back(end, self.from_start))]

    def roomiest(self, square: Square) -> Point:
        """The nearest place that is well clear of the walls."""
        while True:
            best = max(((square[0] + i, square[1] + j) for i, j, _ in sorted(MOVES, key=lambda move: move[2])),
                       key=lambda near: self.room.get(near, 0))
            if self.room.get(best, 0) <= self.room[square]:
                return self.point(square)
            square = best

    def nooks(self, count: int, inside: Path | None = None) -> Path:
        """The ends of the longest detours from the route, each in a branch of its own."""
        walked = self.way_back(self.goal, self.from_start)
        allowed = [square for square in self.from_start if self.room[square] >= self.ample * 0.75
                   and (inside is None or contains(inside, self.point(square)))]
        places = []
        for _ in range(count):
            detours = self.distances(walked)
            deepest = max(allowed, key=lambda square: detours[square])
            walked += self.way_back(deepest, detours)
            places.append(self.roomiest(deepest))
        return places
