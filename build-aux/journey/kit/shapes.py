"""Paths: lists of points joined by straight lines. x runs right and y down; angles are degrees, clockwise from east."""

import math

Point = tuple[float, float]
Path = list[Point]
Segment = tuple[Point, Point]

# The length of the straight pieces that stand for a curve.
PIECE = 14


def between(a: Point, b: Point, t: float = 0.5) -> Point:
    return a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t


def polar(centre: Point, radius: float, angle: float) -> Point:
    return centre[0] + radius * math.cos(math.radians(angle)), centre[1] + radius * math.sin(math.radians(angle))


def segments(path: Path) -> list[Segment]:
    """A path of one point is a post: a segment of no length."""
    return list(zip(path, path[1:])) or [(path[0], path[0])]


def nearest(point: Point, segment: Segment) -> Point:
    (ax, ay), (bx, by) = segment
    square = (bx - ax) ** 2 + (by - ay) ** 2
    t = ((point[0] - ax) * (bx - ax) + (point[1] - ay) * (by - ay)) / square if square else 0
    return between(*segment, min(1, max(0, t)))


def crossing(first: Segment, second: Segment) -> Point | None:
    (ax, ay), (bx, by) = first
    (cx, cy), (dx, dy) = second
    area = (bx - ax) * (dy - cy) - (by - ay) * (dx - cx)
    if abs(area) < 1e-9:
        return None
    t = ((cx - ax) * (dy - cy) - (cy - ay) * (dx - cx)) / area
    u = ((cx - ax) * (by - ay) - (cy - ay) * (bx - ax)) / area
    return between(*first, t) if -1e-9 <= t <= 1 + 1e-9 and -1e-9 <= u <= 1 + 1e-9 else None


def contains(outline: Path, point: Point) -> bool:
    x, y = point
    return sum((a[1] > y) != (b[1] > y) and x < a[0] + (y - a[1]) * (b[0] - a[0]) / (b[1] - a[1])
               for a, b in segments(closed(outline))) % 2 == 1


def closed(path: Path) -> Path:
    return path + path[:1]


def line(*numbers: float) -> Path:
    """line(x1, y1, x2, y2, ...)"""
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def box(left: float, top: float, right: float, bottom: float) -> Path:
    return closed(line(left, top, right, top, right, bottom, left, bottom))


def oval(centre: Point, across: float, down: float, start: float = 0, end: float = 360) -> Path:
    sweep = math.radians(abs(end - start))
    pieces = math.ceil(max(sweep * max(across, down) / PIECE / 1.5, sweep * 4))
    turns = (polar((0, 0), 1, start + (end - start) * i / pieces) for i in range(pieces + 1))
    return [(centre[0] + across * x, centre[1] + down * y) for x, y in turns]


def arc(centre: Point, radius: float, start: float = 0, end: float = 360) -> Path:
    return oval(centre, radius, radius, start, end)


def spiral(centre: Point, first: float, last: float, start: float, end: float) -> Path:
    """From radius `first` at the angle `start` to radius `last` at `end`."""
    pieces = math.ceil(abs(end - start) / 6)
    return [polar(centre, first + (last - first) * i / pieces, start + (end - start) * i / pieces)
            for i in range(pieces + 1)]


def star(centre: Point, outer: float, inner: float, points: int, start: float = -90) -> Path:
    return closed([polar(centre, inner if i % 2 else outer, start + 180 * i / points) for i in range(2 * points)])


def bend(a: Point, pull: Point, b: Point) -> Path:
    """A parabola from a to b that leans towards `pull`."""
    pieces = max(5, math.ceil((math.dist(a, pull) + math.dist(pull, b)) / PIECE))
    return [between(between(a, pull, i / pieces), between(pull, b, i / pieces), i / pieces) for i in range(pieces + 1)]


def curve(*numbers: float) -> Path:
    """A smooth curve (Catmull-Rom) through x1, y1, x2, y2, ... It is a smooth loop if it ends where it began."""
    knots = line(*numbers)
    knots = [knots[-2], *knots, knots[1]] if knots[0] == knots[-1] else [knots[0], *knots, knots[-1]]
    path = [knots[1]]
    for before, a, b, after in zip(knots, knots[1:], knots[2:], knots[3:]):
        pieces = max(3, math.ceil(math.dist(a, b) / PIECE))
        for t in (i / pieces for i in range(1, pieces + 1)):
            x, y = (a[k] + t / 2 * (b[k] - before[k] + t * (2 * before[k] - 5 * a[k] + 4 * b[k] - after[k]
                                                            + t * (3 * (a[k] - b[k]) + after[k] - before[k])))
                    for k in (0, 1))
            path.append((x, y))
    return path


def sharp(a: Point, corner: Point, b: Point) -> bool:
    """Whether a path turns by more than a curve's pieces do."""
    turn = math.atan2(b[1] - corner[1], b[0] - corner[0]) - math.atan2(corner[1] - a[1], corner[0] - a[0])
    return math.cos(turn) < math.cos(math.radians(16))


def rounded(path: Path, radius: float) -> Path:
    """The path with each corner cut by a bend that starts at most `radius` from it."""
    path = [point for point, after in zip(path, path[1:]) if point != after] + path[-1:]
    loop = len(path) > 2 and path[0] == path[-1]
    knots = [path[-2], *path] if loop else path
    result = [] if loop else path[:1]
    for a, corner, b in zip(knots, knots[1:], knots[2:]):
        if math.dist(corner, nearest(corner, (a, b))) > 0.01:
            first, last = (between(corner, end, min(0.5, radius / math.dist(corner, end))) for end in (a, b))
            result += bend(first, corner, last) if radius and sharp(a, corner, b) else [corner]
    return closed(result) if loop else result + path[-1:]


def moved(path: Path, right: float, down: float, scale: float = 1) -> Path:
    return [(x * scale + right, y * scale + down) for x, y in path]


def turned(path: Path, centre: Point, angle: float) -> Path:
    cos, sin = polar((0, 0), 1, angle)
    return [(centre[0] + x * cos - y * sin, centre[1] + x * sin + y * cos)
            for x, y in moved(path, -centre[0], -centre[1])]


def mirrored(path: Path, axis: float) -> Path:
    """Left for right about x = axis, and backwards, so that `half + mirrored(half, axis)` is one outline."""
    return [(2 * axis - x, y) for x, y in reversed(path)]


def flipped(path: Path, axis: float) -> Path:
    """Top for bottom about y = axis, and backwards."""
    return [(x, 2 * axis - y) for x, y in reversed(path)]


def cut(path: Path, centre: Point, radius: float) -> list[Path]:
    """What is left of a path outside a circle."""
    pieces: list[Path] = []
    for a, b in segments(path):
        length = math.dist(a, b)
        kept = [(a, b)] if math.dist(centre, nearest(centre, (a, b))) >= radius else []
        if length and not kept:
            middle = ((centre[0] - a[0]) * (b[0] - a[0]) + (centre[1] - a[1]) * (b[1] - a[1])) / length ** 2
            half = math.sqrt(max(0, radius ** 2 - math.dist(centre, between(a, b, middle)) ** 2)) / length
            kept = [(between(a, b, s), between(a, b, t)) for s, t in ((0, middle - half), (middle + half, 1)) if s < t]
        for first, last in kept:
            if pieces and math.dist(pieces[-1][-1], first) < 1e-6:
                pieces[-1].append(last)
            else:
                pieces.append([first, last])
    return pieces
