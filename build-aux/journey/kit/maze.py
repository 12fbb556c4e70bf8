"""A maze while it is drawn, and the text of its file."""

import math
from dataclasses import dataclass, field
from typing import Literal

from .shapes import Path, Point, Segment, arc, cut, nearest, polar, segments

Difficulty = Literal["easy", "moderate", "hard"]
Colour = Literal["red", "orange", "yellow", "green", "blue", "purple"]
Value = str | bool | float | Point | Segment
Group = dict[str, Value]


def written(value: Value) -> str:
    if isinstance(value, str):
        return value.replace("\\", "\\\\").replace("\n", "\\n")
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, tuple):
        return "+".join(written(part) for part in value)
    return f"{round(value, 1) + 0:g}"


def group(title: str, keys: Group) -> str:
    return f"[{title}]\n" + "".join(f"{key}={written(value)}\n" for key, value in keys.items())


@dataclass
class Maze:
    """Records belong to a maze's id and its walls, so neither should change once it is released."""

    id: str
    name: str
    difficulty: Difficulty
    theme: str
    width: float = 1200
    height: float = 800
    radius: float = 18
    wall_width: float = 12
    start: Point = (0, 0)
    goal: Point = (0, 0)
    walls: list[Path] = field(default_factory=list)
    things: list[Group] = field(default_factory=list)
    actors: list[Group] = field(default_factory=list)
    player: Group = field(default_factory=dict)
    # Further groups, such as sprites, as they stand in the file.
    appendix: str = ""
    # The lines of doors, gates and lava.
    barriers: list[Path] = field(default_factory=list)

    def wall(self, *paths: Path) -> None:
        self.walls += paths

    def gap(self, near: Point, width: float = 0) -> Segment:
        """Opens the wall that is nearest to a point, and returns the line across the opening, for a door."""
        reach = (width or 4.4 * self.radius) / 2
        centre, index = min(((nearest(near, segment), i) for i, path in enumerate(self.walls)
                             for segment in segments(path)), key=lambda found: math.dist(near, found[0]))
        self.walls[index:index + 1] = pieces = cut(self.walls[index], centre, reach)
        ends = [end for piece in pieces for end in (piece[0], piece[-1]) if math.dist(end, centre) < reach + 0.01]
        return (ends[0], ends[-1]) if ends else (centre, centre)

    def ring(self, centre: Point, radius: float, *gaps: float, width: float = 0) -> list[Segment]:
        """A round wall with an opening at each of the angles. Returns the lines across them."""
        self.wall(arc(centre, radius))
        return [self.gap(polar(centre, radius, angle), width) for angle in gaps]

    def thing(self, kind: str, **keys: Value) -> None:
        self.things.append({"Kind": kind, **keys})

    def actor(self, kind: str, at: Point, **keys: Value) -> None:
        self.actors.append({"Kind": kind, "Position": at, **keys})

    def gems(self, *places: Point) -> None:
        for at in places:
            self.thing("gem", Position=at)

    def sign(self, at: Point, text: str) -> None:
        self.thing("sign", Position=at, Text=text)

    def key(self, at: Point, colour: Colour) -> None:
        self.thing("key", Position=at, Colour=colour)

    def switch(self, at: Point, colour: Colour) -> None:
        self.thing("switch", Position=at, Colour=colour)

    def door(self, across: Segment, colour: Colour) -> None:
        self.barriers.append(list(across))
        self.thing("door", Line=across, Colour=colour)

    def gate(self, across: Segment, colour: Colour, is_open: bool = False) -> None:
        self.barriers.append(list(across))
        self.thing("gate", Line=across, Colour=colour, Open=is_open)

    def teleporter(self, at: Point, to: Point) -> None:
        self.thing("teleporter", Position=at, To=to)

    def tunnel(self, at: Point, to: Point) -> None:
        self.thing("tunnel", Position=at, To=to)

    def lava(self, *paths: Path) -> None:
        self.barriers += paths
        for path in paths:
            for segment in segments(path):
                self.thing("lava", Line=segment)

    def checkpoints(self, *places: Point) -> None:
        for at in places:
            self.thing("checkpoint", Position=at)

    def bumpers(self, radius: float, *places: Point) -> None:
        for at in places:
            self.thing("bumper", Position=at, Radius=radius)

    def ice(self, radius: float, *places: Point) -> None:
        for at in places:
            self.thing("ice", Position=at, Radius=radius)

    def text(self) -> str:
        walls = [segment for path in self.walls for segment in segments(path)
                 if len(path) == 1 or math.dist(*segment) > 0.05]
        groups = [group("Maze", {
            "Version": 2 if self.things else 1, "Name": self.name, "Difficulty": self.difficulty, "Theme": self.theme,
            "Width": self.width, "Height": self.height, "Start": self.start, "Goals": written(self.goal) + ";",
            "TokenRadius": self.radius, "WallWidth": self.wall_width,
            "Walls": "".join(written(wall) + ";" for wall in walls)})]
        groups += [group(f"Thing {number}", keys) for number, keys in enumerate(self.things, 1)]
        groups += [group("Player", self.player)] if self.player else []
        groups += [group(f"Actor {number}", keys) for number, keys in enumerate(self.actors, 1)]
        return "\n".join(groups + ([self.appendix] if self.appendix else []))


@dataclass
class Released:
    """A maze whose file is its own source. Only its theme is set from here; an empty one leaves the file alone."""

    id: str
    theme: str = ""


@dataclass
class World:
    """The id, such as "10-garden", starts with the world's place in the journey."""

    id: str
    title: str
    intro: str
    ending: str
    mazes: list[Maze | Released]
