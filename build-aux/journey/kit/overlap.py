"""Outlines that lie over one another."""

import math

from .shapes import Path, between, closed, contains, crossing, segments


def clipped(path: Path, outlines: tuple[Path, ...], inner: bool) -> list[Path]:
    edges = [edge for outline in outlines for edge in segments(closed(outline))]
    pieces: list[Path] = []
    for a, b in segments(path):
        hits = sorted((hit for edge in edges if (hit := crossing((a, b), edge))), key=lambda hit: math.dist(a, hit))
        for first, last in segments([a, *hits, b]):
            if math.dist(first, last) > 1e-6 and any(contains(o, between(first, last)) for o in outlines) == inner:
                if pieces and math.dist(pieces[-1][-1], first) < 1e-4:
                    pieces[-1].append(last)
                else:
                    pieces.append([first, last])
    if len(pieces) > 1 and math.dist(pieces[-1][-1], pieces[0][0]) < 1e-4:
        pieces[0] = pieces.pop() + pieces[0][1:]
    return pieces


def behind(path: Path, *outlines: Path) -> list[Path]:
    """What the outlines leave to be seen of a path."""
    return clipped(path, outlines, False)


def within(path: Path, *outlines: Path) -> list[Path]:
    return clipped(path, outlines, True)


def stacked(*outlines: Path) -> list[Path]:
    """Each outline behind all that come before it."""
    return [piece for i, outline in enumerate(outlines) for piece in behind(outline, *outlines[:i])]


def joined(pieces: list[Path]) -> Path:
    """The pieces of one loop, end to end."""
    loop, rest = pieces[0], pieces[1:]
    while rest:
        way, i = min(((way, i) for i, piece in enumerate(rest) for way in (piece, piece[::-1])),
                     key=lambda found: math.dist(loop[-1], found[0][0]))
        loop = loop + way[1:]
        del rest[i]
    return loop


def united(*outlines: Path) -> list[Path]:
    """What is left of each outline outside all the others."""
    return [piece for outline in outlines
            for piece in behind(outline, *(other for other in outlines if other is not outline))]


def merged(*outlines: Path) -> Path:
    """The one outline round them all. They must overlap, and enclose no hole."""
    return joined(united(*outlines))
