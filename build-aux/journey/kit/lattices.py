"""A close lattice for small round mazes."""

import math

from .corridors import Lattice
from .shapes import Point, arc, polar


def wheel(centre: Point, first: float, pitch: float, count: int = 5) -> Lattice:
    """Circles from the radius `first` outwards, with as many spokes as there is room for."""
    edges = []
    spokes = 4
    for radius in (first + i * pitch for i in range(count)):
        while math.pi * radius / spokes >= pitch:
            spokes *= 2
        for a in (360 * i / spokes for i in range(spokes)):
            edges += [arc(centre, radius, a, a + 360 / spokes),
                      [polar(centre, radius, a), polar(centre, radius + pitch, a)]]
    return Lattice(pitch, edges)
