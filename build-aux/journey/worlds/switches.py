"""Switches and gates: opening one, shutting another, switching back, coming in from behind, and counting."""

import math

from kit.corridors import fill, squares
from kit.lattices import wheel
from kit.maze import Colour, Maze, Released, World
from kit.overlap import behind, merged, stacked
from kit.shapes import Path, Point, arc, box, closed, line, mirrored, moved, polar, rounded, turned


def bulb(seed: int) -> Maze:
    m = Maze("bright-idea", "Bright Idea", "easy", "chalkboard", start=(600, 728), goal=(600, 305))
    globe = arc(m.goal, 278)
    glass = merged(globe, closed(line(420, 480, 780, 480, 700, 620, 500, 620)))
    screw = rounded(closed(line(500, 620, 700, 620, 700, 730, 650, 770, 550, 770, 500, 730)), 16)
    m.wall(glass, *behind(screw, moved(glass, 0, 0.1)), line(500, 692, 628, 692))
    m.wall(*([polar(m.goal, 330, a), polar(m.goal, 440, a)] for a in (-36, -12, 12, 36, 144, 168, 192, 216)))
    m.gap((545, 620))
    (mouth,) = m.ring(m.goal, 62, 90)
    m.gate(mouth, "yellow")
    m.switch(polar(m.goal, 242, 281), "yellow")
    m.sign((664, 692), "Find the switch and turn on the light!")
    m.gems(polar(m.goal, 242, 191), polar(m.goal, 170, 11), polar(m.goal, 242, 34))
    fill(m, globe, wheel(m.goal, 62, 72), seed, outside=[arc(m.goal, 63)])
    return m


def train(seed: int) -> Maze:
    """The switch that opens the first coupling shuts the second."""
    m = Maze("switch-express", "Switch Express", "easy", "chalkboard", 1260, 840, start=(66, 386), goal=(1070, 130))
    cars = [rounded(box(x, 350, x + 288, 638), 24) for x in (30, 390)]
    engine = rounded(closed(line(750, 206, 966, 206, 966, 422, 1038, 422, 1038, 330, 1018, 270, 1130, 270, 1110, 330,
                                 1110, 422, 1182, 422, 1182, 566, 1240, 638, 750, 638)), 16)
    smoke = merged(arc((1074, 150), 70), arc((990, 105), 58), arc((905, 85), 48), arc((1074, 230), 50))
    hubs = [(102, 672), (246, 672), (462, 672), (606, 672), (858, 672), (1074, 672)]
    m.wall(*stacked(*cars, engine, smoke, *(arc(hub, 62) for hub in hubs)), line(20, 752, 1240, 752))
    for x in (318, 678):
        m.wall(line(x, 494, x + 72, 494), line(x, 566, x + 72, 566))
        m.gap((x + 72, 530), 72)
    m.gate(m.gap((318, 530), 72), "red")
    m.gate(m.gap((678, 530), 72), "red", True)
    m.gate(m.gap((1074, 270), 60), "blue")
    m.switch((138, 602), "red")
    m.switch((570, 386), "red")
    m.switch((786, 242), "blue")
    m.sign((138, 386), "A switch opens the shut gates of its colour, and shuts the open ones.")
    for x, _ in hubs[1], hubs[2], hubs[4]:
        m.gap((x, 638), 72)
        m.gems((x, 685))
    for part in (*cars, engine):
        fill(m, part, squares((30, 350), 72), seed, rounding=22, clear=[[m.start, (138, 386)]])
    return m


def robot(seed: int) -> Maze:
    """The heart has to be switched on, off and on again: each arm wants it another way."""
    m = Maze("robot", "Rusty the Robot", "moderate", "chalkboard", 1350, 900, 16, 10, (675, 672), (675, 58))
    head = rounded(box(483, 130, 867, 340), 40)
    body = rounded(box(451, 384, 899, 704), 24)
    arm = rounded(closed(line(460, 448, 259, 448, 259, 320, 323, 320, 323, 128, 259, 128, 259, 192, 195, 192, 195, 128,
                              131, 128, 131, 320, 195, 320, 195, 512, 460, 512)), 18)
    leg = rounded(closed(line(515, 690, 515, 800, 419, 800, 419, 876, 643, 876, 643, 690)), 22)
    hands = [arm, mirrored(arm, 675)]
    m.wall(*stacked(head, body, *hands, leg, mirrored(leg, 675), merged(arc(m.goal, 46), box(643, 70, 707, 140))))
    for part in (line(643, 340, 643, 384), arc((585, 186), 28), line(585, 186), arc((483, 235), 34, 90, 270),
                 line(131, 256, 259, 256)):
        m.wall(part, mirrored(part, 675))
    m.wall(arc((675, 215), 62, 50, 130))
    m.gap((675, 130), 64)
    m.gate(m.gap((451, 480), 64), "red")
    m.gate(m.gap((899, 480), 64), "red", True)
    m.gate(((990, 448), (990, 512)), "blue")
    m.gate(m.gap((675, 384), 64), "orange")
    m.gate(m.gap((675, 340), 64), "red")
    m.gate(m.gap((547, 704), 64), "blue")
    m.gate(m.gap((803, 704), 64), "orange", True)
    m.switch((675, 544), "red")
    m.switch((163, 160), "blue")
    m.switch((1187, 160), "orange")
    m.sign((739, 672), "Rusty’s heart is the red switch. You may need it more than once.")
    m.gems((455, 838), (895, 838), (291, 160), (1059, 160), (518, 300))
    fill(m, body, squares((451, 384), 64), seed, rounding=16, clear=[[m.start, (739, 672)]])
    return m


def cog(centre: Point, radius: float, teeth: int, start: float) -> Path:
    pitch = 360 / teeth
    return closed([polar(centre, radius + rise, start + pitch * (i + share)) for i in range(teeth)
                   for share, rise in ((-0.31, 0), (-0.2, 44), (0.2, 44), (0.31, 0))])


def gears(seed: int) -> Maze:
    """The goal's gate is open only while the front way is shut, so the back way has to be opened first."""
    m = Maze("back-door", "Clockwork", "moderate", "chalkboard", 1350, 900, 16, 10, (305, 590), (1045, 590))
    small = (675, 245)
    wheels = [cog(m.start, 248, 12, 15), cog(m.goal, 248, 12, 15), cog(small, 184, 9, -90)]
    m.wall(*wheels)
    shaft(m, (m.start, m.goal), wheels, "red")
    shaft(m, (m.start, small), wheels, "blue")
    shaft(m, (m.goal, small), wheels, "orange")
    m.ring(m.start, 56, 180)
    m.ring(small, 56, 270)
    m.gate(m.ring(m.goal, 56, 0)[0], "red", True)
    m.switch(polar(m.start, 152, 75), "red")
    m.switch(polar(m.goal, 250, 105), "blue")
    m.switch(small, "orange")
    m.sign(polar(m.start, 88, 180), "The red switch shuts the goal away. Is there another way into that wheel?")
    m.gems(polar(m.start, 255, 225), polar(m.start, 255, 135), polar(m.goal, 255, 315), polar(small, 192, 270))
    for centre, radius in ((m.start, 248), (m.goal, 248), (small, 184)):
        fill(m, arc(centre, radius - 20), wheel(centre, 56, 64), seed, outside=[arc(centre, 57)])
    return m


def shaft(m: Maze, ends: tuple[Point, Point], wheels: list[Path], colour: Colour) -> None:
    """A gated passage through the teeth of two wheels."""
    a, b = ends
    angle = math.degrees(math.atan2(b[1] - a[1], b[0] - a[0]))
    tube = turned(moved(box(0, -34, math.dist(a, b), 34), *a), a, angle)
    m.walls = [piece for wall in m.walls for piece in behind(wall, tube)]
    m.wall(*behind(tube, *wheels))
    middle = polar(a, 370 if a[1] == b[1] else 285, angle)
    m.gate((polar(middle, 34, angle - 90), polar(middle, 34, angle + 90)), colour)


def safe(seed: int) -> Maze:
    """The Chinese rings: a switch is in reach only with the one before it on and all earlier ones off."""
    m = Maze("safe-cracker", "Safe Cracker", "hard", "chalkboard", 1260, 840, 16, 10, (630, 450), (1110, 716))
    centre = (630, 400)
    case = rounded(box(118, 48, 1142, 752), 40)
    m.wall(case, *(piece for part in (box(200, 740, 330, 800), box(930, 740, 1060, 800), box(84, 140, 130, 250),
                                      box(84, 550, 130, 660)) for piece in behind(rounded(part, 14), case)))
    m.wall(line(630, 48, 630, 144), line(630, 656, 630, 752), line(118, 400, 374, 400), line(886, 400, 1142, 400))
    locks: dict[int, list[tuple[Colour, bool]]] = {
        225: [("red", False)],
        315: [("red", True), ("blue", False)],
        135: [("red", True), ("blue", True), ("orange", False)],
        45: [("orange", True), ("purple", False)]}
    for angle, gates in locks.items():
        m.wall(closed(arc(centre, 112, angle + 18, angle + 72) + arc(centre, 256, angle + 82.2, angle + 7.8)))
        m.wall(*([polar(centre, 190 if a == 45 else 220, angle + a), polar(centre, 256, angle + a)]
                 for a in (27, 45, 63)))
        for i, (colour, is_open) in enumerate(gates):
            left, right = turned(moved(line(125 + 58 * i, -35, 125 + 58 * i, 35), *centre), centre, angle)
            m.gate((left, right), colour, is_open)
    m.switch((630, 385), "red")
    m.switch((342, 112), "blue")
    m.switch((982, 304), "orange")
    m.switch((278, 496), "purple")
    m.sign((572, 400), "Work backwards: which switch does the goal need, and what does that switch need?")
    m.gems((152, 82), (1108, 82), (152, 718), (662, 716))
    fill(m, case, squares((118, 16), 64), seed, outside=[arc(centre, 258)], rounding=16)
    return m


def world() -> World:
    return World("50-switches", "Robot Workshop", "A switch opens some gates and shuts others.",
                 "The lights are on, the wheels turn and Rusty is dancing. What an inventor you are!",
                 [bulb(16), train(1), robot(6), gears(8), Released("five-fold", "chalkboard"), safe(16)])
