"""Teleporters and tunnels: what is near may be far, and the way on may lead back."""

import math

from kit.corridors import fill, squares
from kit.lattices import wheel
from kit.maze import Maze, Released, World
from kit.overlap import behind, joined, stacked, within
from kit.shapes import Path, Point, arc, bend, closed, curve, flipped, line, oval, polar, rounded, star, turned


def moon(seed: int) -> Maze:
    earth = (320, 470)
    m = Maze("moon-hop", "Moon Hop", "easy", "space", start=polar(earth, 242, 124), goal=(1010, 560))
    disc, shadow = arc((920, 340), 290), arc((1075, 255), 225)
    crescent = joined(behind(disc, shadow) + within(shadow, disc))
    m.wall(arc(earth, 278), crescent, rounded(star((1062, 235), 112, 62, 5), 10))
    m.ring(earth, 62, 270)
    m.teleporter(earth, (830, 140))
    m.teleporter((672, 360), (1062, 256))
    m.gems((1062, 200), polar(earth, 242, 304), polar(earth, 170, 200))
    m.sign(polar(earth, 242, 104), "The pad in the middle of the Earth takes you to the Moon.")
    fill(m, arc(earth, 278), wheel(earth, 62, 72), seed, outside=[arc(earth, 63)], clear=[arc(earth, 242, 104, 124)])
    fill(m, crescent, wheel((1075, 255), 225, 72), seed, outside=[shadow])
    return m


def chain() -> Maze:
    """Four links, each passing once under either neighbour, and each blocked in one place."""
    links = [(250, 350), (483, 450), (716, 350), (949, 450)]
    m = Maze("space-chain", "Over and Under", "easy", "space", start=polar(links[0], 178, 170),
             goal=polar(links[3], 178, 10))
    # The link above, and the angle at which it lies.
    crossings = [[(1, -21.4)], [(0, 158.6), (2, -68)], [(1, 112), (3, -21.4)], [(2, 158.6)]]
    for centre, above in zip(links, crossings):
        rims = [arc(centre, 215), arc(centre, 141)]
        for other, angle in above:
            place = polar(centre, 178, angle)
            facing = math.degrees(math.atan2(place[1] - links[other][1], place[0] - links[other][0]))
            cover = arc(links[other], 215, facing - 30, facing + 30) + arc(links[other], 141, facing + 30, facing - 30)
            rims = [piece for rim in rims for piece in behind(rim, cover)]
            m.tunnel(polar(centre, 178, angle - 23), polar(centre, 178, angle + 23))
        m.wall(*rims)
    for centre, angle in zip(links, (150, 112, 292, 350)):
        m.wall([polar(centre, 141, angle), polar(centre, 215, angle)])
    m.teleporter(polar(links[0], 178, 110), polar(links[1], 178, 122))
    m.teleporter(polar(links[1], 178, 85), polar(links[2], 178, 278))
    m.teleporter(polar(links[2], 178, 303), polar(links[3], 178, 325))
    m.sign(polar(links[0], 178, 195), "At a tunnel, just keep going. You come out on the other side.")
    m.gems(polar(links[0], 178, 136), polar(links[1], 178, 101), polar(links[3], 178, 338))
    return m


def rocket(seed: int) -> Maze:
    """The pad to the nose is a dead end. The way forward is back, through both fins and the flame."""
    m = Maze("rocket", "Blast Off", "moderate", "space", 1350, 900, 16, 10, (420, 450), (1020, 450))
    side = curve(350, 322, 560, 245, 820, 235, 1080, 300, 1320, 450)
    hull = closed(side + flipped(side, 450)[1:])
    fin = rounded(closed(line(690, 300, 520, 90, 230, 50, 380, 340)), 40)
    flame = rounded(closed(line(360, 350, 220, 300, 90, 320, 160, 390, 20, 450, 160, 510, 90, 580, 220, 600,
                                360, 550)), 14)
    window = arc(m.goal, 62)
    m.wall(*stacked(window, hull, fin, flipped(fin, 450), flame))
    for x in (606, 862, 1150):
        m.wall(*within(line(x, 100, x, 800), hull))
    m.gap((1020, 388))
    m.teleporter((574, 290), (1186, 450))
    m.teleporter((574, 610), (400, 640))
    m.teleporter((638, 618), (540, 735))
    m.teleporter((830, 290), (530, 170))
    m.teleporter((385, 255), (300, 510))
    m.teleporter((205, 350), (898, 600))
    m.sign((420, 386), "Sometimes you must go back to go forward.")
    m.gems((320, 110), (320, 790), (110, 450), (1245, 450))
    fill(m, hull, squares((350, 322), 64), seed, outside=[window], rounding=20)
    for part in (fin, flipped(fin, 450)):
        fill(m, part, squares((350, 322), 64), seed, outside=[hull], rounding=20)
    return m


def saturn(seed: int) -> Maze:
    """The ring is broken in front, so the only way from west to east passes behind the planet."""
    centre = (675, 450)

    def at(x: float, y: float) -> Point:
        return turned([(675 + x, 450 + y)], centre, -14)[0]

    def tilted(across: float, down: float, start: float = 0, end: float = 360) -> Path:
        return turned(oval(centre, across, down, start, end), centre, -14)

    m = Maze("ringed-planet", "Ringed Planet", "moderate", "space", 1350, 900, 16, 10, at(-40, 345), at(40, -350))
    planet = arc(centre, 390)
    front = tilted(650, 190, 0, 180) + tilted(560, 112, 180, 0)
    m.wall(*behind(planet, front), [at(0, -390), at(0, 390)])
    for size in ((650, 190), (560, 112)):
        m.wall(tilted(*size, 0, 180), *behind(tilted(*size, 180, 360), planet))
    m.tunnel(at(-230, 215), at(-230, 62))
    m.tunnel(at(100, 228), at(100, 70))
    m.tunnel(at(-405, -116), at(405, -116))
    m.gap(at(-340, 89))
    m.gap(at(250, 175))
    m.sign(at(-100, 335), "The ring goes round the back of the planet. So can you!")
    m.gems(at(-45, 150), at(45, 150), at(-40, -350), at(40, 345), at(340, 20))
    fill(m, planet, squares(at(0, 0), 65).turned(centre, -14), seed, outside=[front], rounding=26)
    return m


def saucer(seed: int) -> Maze:
    """Three pads beam up. The dome's key is in a cabin that none of them reaches."""
    m = Maze("beam-me-up", "Flying Saucer", "moderate", "space", 1350, 900, 16, 10, (675, 845), (675, 95))
    hull, dome = oval((675, 400), 640, 150), arc((675, 290), 250)
    beam = closed(line(535, 520, 815, 520, 1010, 880, 340, 880))
    m.wall(*stacked(hull, dome, beam, *(arc(place, 46) for place in ((250, 515), (1100, 515)))))
    for x in (323, 547, 803, 1027):
        lean = (675 - x) * 0.15
        m.wall(*within(bend((x + lean, 240), (x - lean, 400), (x + lean / 3, 560)), hull))
    m.teleporter((415, 846), (460, 490))
    m.teleporter((675, 595), (675, 505))
    m.teleporter((935, 846), (890, 490))
    m.tunnel((975, 400), (1085, 400))
    m.teleporter((1240, 400), (270, 450))
    m.key((110, 400), "green")
    m.tunnel((490, 330), (610, 330))
    m.wall(line(544, 440, 806, 440))
    m.door(m.gap((720, 250)), "green")
    m.gems((760, 490), (385, 400), (850, 200), (790, 592))
    fill(m, hull, squares((675, 376), 64), seed, rounding=26)
    fill(m, dome, wheel((675, 290), 122, 64), seed, outside=[hull])
    fill(m, beam, squares((643, 880), 64), seed, outside=[hull], rounding=26)
    return m


def planets(seed: int) -> Maze:
    """Every planet has a day side and a night side. The goal is a wall away from the start, and six hops."""
    centres = [(255, 265), (750, 235), (1245, 265), (255, 735), (750, 765), (1245, 735)]
    tilts = [20, 110, 60, 150, 80, 0]

    def at(planet: int, side: int, angle: float, radius: float = 182) -> Point:
        return polar(centres[planet], radius, tilts[planet] + 180 * side + angle)

    m = Maze("day-and-night", "Day and Night", "hard", "space", 1500, 1000, 16, 10, at(0, 0, 15), at(0, 1, 165))
    for centre, tilt in zip(centres, tilts):
        m.wall(arc(centre, 216), arc(centre, 24), *([polar(centre, 24, a), polar(centre, 216, a)]
                                                    for a in (tilt, tilt + 180)))
    m.wall(*(star((x, 500), 62, 18, 4) for x in (500, 1000)))
    hops = [((0, 0, 165), (4, 0, 15)), ((4, 0, 165), (2, 1, 15)), ((2, 1, 165), (3, 0, 15)), ((3, 0, 165), (5, 1, 15)),
            ((5, 1, 165), (1, 0, 15)), ((1, 0, 165), (0, 1, 15)),
            ((4, 0, 90), (1, 1, 15)), ((2, 1, 90), (5, 0, 15)), ((5, 1, 90), (3, 1, 15)), ((1, 1, 165), (2, 0, 15)),
            ((3, 0, 90), (4, 1, 15))]
    for here, there in hops:
        m.teleporter(at(*here), at(*there))
    m.gems(at(2, 0, 165), at(5, 0, 165), at(3, 1, 165), at(4, 1, 165))
    m.sign(at(0, 0, 38), "The goal is just behind this wall. Which pad leads to it? Follow them backwards!")
    for i, (centre, tilt) in enumerate(zip(centres, tilts)):
        fill(m, arc(centre, 216), wheel(centre, 88, 64).turned(centre, tilt), seed + i,
             clear=[[m.start, at(0, 0, 38)]])
    return m


def world() -> World:
    return World("70-space", "Star Hoppers", "Hop from pad to pad, and dive through tunnels.",
                 "You have hopped across the whole galaxy, and you are home in time for tea.",
                 [moon(18), chain(), rocket(1), saturn(1), saucer(1), planets(1), Released("whirlpool", "space")])
