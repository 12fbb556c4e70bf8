"""Outlines for pictures."""

import math

from .shapes import Path, Point, arc, bend, between, segments


def heading(a: Point, b: Point) -> float:
    return math.degrees(math.atan2(b[1] - a[1], b[0] - a[0]))


def aside(point: Point, a: Point, b: Point, distance: float) -> Point:
    """The point, moved to the right of one who walks from a to b."""
    scale = distance / math.dist(a, b)
    return point[0] - (b[1] - a[1]) * scale, point[1] + (b[0] - a[0]) * scale


def beside(path: Path, distance: float) -> Path:
    """A parallel to a smooth path, on its right."""
    return [aside(point, a, b, distance) for a, point, b in zip(path[:1] + path, path, path[1:] + path[-1:])]


def tube(path: Path, width: float) -> Path:
    """The outline of a corridor with round ends along a smooth path."""
    first, last = heading(path[1], path[0]), heading(path[-2], path[-1])
    left = beside(path, -width / 2)
    return (left + arc(path[-1], width / 2, last - 90, last + 90)[1:-1] + beside(path, width / 2)[::-1]
            + arc(path[0], width / 2, first - 90, first + 90)[1:-1] + left[:1])


def leaf(foot: Point, tip: Point, width: float, belly: float = 0.4) -> Path:
    """Pointed at both ends, and widest about `belly` of the way up."""
    middle = between(foot, tip, belly)
    return bend(foot, aside(middle, foot, tip, width), tip) + bend(tip, aside(middle, foot, tip, -width), foot)[1:]


def spaced(path: Path, count: int, first: float = 0, last: float = 1) -> Path:
    """Points at even distances along a path, between two shares of its length."""
    pieces = segments(path)
    length = sum(math.dist(*piece) for piece in pieces)
    points = []
    for i in range(count):
        left = length * (first + (last - first) * i / max(1, count - 1))
        for a, b in pieces:
            if left <= math.dist(a, b) + 1e-6:
                points.append(between(a, b, left / math.dist(a, b) if a != b else 0))
                break
            left -= math.dist(a, b)
    return points
