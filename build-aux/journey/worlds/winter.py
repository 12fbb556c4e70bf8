"""Ice and bumpers."""

from kit.corridors import fill, rings
from kit.figures import leaf, spaced, tube
from kit.maze import Maze, Released, World
from kit.overlap import behind, stacked, united
from kit.plan import Plan
from kit.shapes import (Path, Point, arc, bend, box, closed, curve, flipped, line, mirrored, moved, oval, polar,
                        rounded, turned)
from kit.survey import Survey


def fir(foot: Point, scale: float) -> Path:
    half = line(0, -300, 62, -200, 30, -200, 92, -115, 50, -115, 120, -30, 20, -30, 20, 0, 0, 0)
    return moved(half + mirrored(half, 0)[1:], *foot, scale)


def flurry(centre: Point, radius: float) -> list[Path]:
    return [[polar(centre, radius, a), polar(centre, radius, a + 180)] for a in (30, 90, 150)]


def figure_eight() -> Maze:
    """Nothing here can go wrong: it is a place to feel how ice slides."""
    m = Maze("figure-eight", "Figure of Eight", "easy", "ice", radius=20, wall_width=14, start=(600, 735),
             goal=(600, 70))
    ponds = line(330, 400, 870, 400)
    m.wall(*united(*(arc(pond, 300) for pond in ponds), tube(line(600, 735, 600, 70), 100)))
    m.wall(*(arc(pond, 135) for pond in ponds), line(465, 400, 735, 400))
    for x, y in ponds:
        m.wall(fir((x, y + 85), 0.6))
    m.ice(294, *ponds)
    loop = [polar(ponds[0], 217, a) for a in (90, 150, 210, 270)]
    m.gems(*loop, *mirrored(loop, 600))
    m.sign((600, 640), "Ice is slippery! Start to turn a little early.")
    return m


def snowman() -> Maze:
    m = Maze("snowman", "Snowman", "easy", "ice", 1320, 940, 18, start=(490, 625), goal=(660, 68))
    head, chest, belly = arc((660, 215), 130), arc((660, 440), 175), oval((660, 715), 290, 205)
    hat = box(595, 20, 725, 122)
    m.wall(*stacked(hat, head, chest, belly), line(535, 122, 595, 122), line(725, 122, 785, 122))
    m.wall(line(628, 190), line(692, 190), line(655, 210, 700, 226, 655, 232), arc((660, 215), 54, 55, 135))
    for twig in (line(828, 392, 1010, 290), line(955, 321, 975, 255), line(955, 321, 1025, 340)):
        m.wall(twig, mirrored(twig, 660))
    m.wall(fir((175, 900), 1.25), fir((1160, 900), 1.1))
    for x, y in line(130, 130, 340, 130, 1000, 110, 1200, 240, 170, 380, 1190, 460):
        m.wall(*flurry((x, y), 30))
    m.wall(oval((660, 755), 200, 82), line(660, 615, 660, 673))
    for opening in line(660, 122, 660, 343, 765, 580, 660, 837):
        m.gap(opening, 78)
    m.ice(74, (575, 755), (745, 755))
    m.ice(112, (660, 480))
    m.bumpers(20, *line(660, 425, 660, 490, 660, 555, 660, 735))
    m.gems(*line(520, 755, 800, 755, 545, 440, 590, 545, 775, 440))
    return m


def pinball() -> Maze:
    m = Maze("pinball", "Pinball", "easy", "candy", 1200, 860, 19, start=(1115, 790), goal=(555, 795))
    m.wall(line(1160, 835, 1160, 330) + arc((860, 330), 300, 0, -90) + arc((340, 330), 300, -90, -180)
           + line(40, 600, 400, 745, 480, 835, 630, 835, 710, 745, 1070, 600),
           line(1160, 835, 1070, 835, 1070, 330) + arc((860, 330), 210, 0, -90))
    for x in (400, 500, 600, 700):
        m.wall(line(x, 125, x, 195))
    for part in (rounded(closed(line(140, 440, 140, 535, 310, 603)), 18), tube(line(420, 700, 490, 722), 30)):
        m.wall(part, mirrored(part, 555))
    m.bumpers(44, *line(555, 320, 405, 400, 705, 400, 555, 530))
    m.bumpers(30, *line(235, 250, 875, 250, 275, 440, 835, 440))
    m.gems(*line(450, 160, 550, 160, 650, 160, 555, 422, 90, 490, 1020, 490, 140, 220, 960, 290))
    m.sign((1115, 690), "Boing! Bumpers bounce you back, but they never hurt.")
    return m


def bobsleigh() -> Maze:
    """The straights are ice and the bends have grip. Each gem lies in a siding that is easy to shoot past."""
    m = Maze("bobsleigh", "Bobsleigh", "easy", "ice", 1320, 880, start=(85, 85), goal=(1235, 795))
    run = curve(85, 85, 330, 105, 620, 85, 900, 110, 1130, 105, 1225, 210, 1130, 320, 850, 345, 560, 315, 220, 325, 100,
                440, 210, 555, 520, 570, 820, 545, 1080, 560, 1215, 660, 1235, 795)
    sidings = [tube(path, 76) for path in (
        curve(640, 85, 625, 150, 560, 200, 420, 212), curve(640, 325, 655, 390, 720, 440, 860, 447),
        curve(520, 570, 440, 700, 280, 770, 110, 740), curve(900, 550, 860, 690, 740, 775, 620, 770))]
    m.wall(*united(tube(run, 96), *sidings), fir((1030, 855), 0.65))
    for first, last in ((0.05, 0.25), (0.37, 0.54), (0.68, 0.86)):
        m.ice(46, *spaced(run, round((last - first) * 50), first, last))
    m.gems(*line(420, 212, 860, 447, 110, 740, 620, 770), *spaced(run, 2, 0.315, 0.612))
    m.sign((185, 95), "Brake in time, or you will shoot past the gems!")
    return m


def gumdrops() -> Maze:
    """A maze with no inner walls but rows of bumpers."""
    m = Maze("gumdrop-grove", "Gumdrop Grove", "moderate", "candy", 1260, 860, 17)
    plan = Plan(m, 130, """
        +--+--+--+--+--+--+--+--+--+
        |S       o*       o        |
        +oo+oo+  +oo+oo+  +  +oo+  +
        |*    o        o     o* o  |
        +  +oo+oo+oo+  +  +oo+  +  +
        |        o     o  o     o  |
        +oo+oo+  +  +oo+  +  +oo+  +
        |     o     o*    o        |
        +  +  +  +oo+oo+  +oo+oo+  +
        |  o     o        o     o  |
        +  +oo+oo+  +oo+  +  +  +  +
        |           o        o* oG |
        +--+--+--+--+--+--+--+--+--+
        """, rounding=50)
    posts = {(round(x), round(y)) for edge in plan.edges["o"] for x, y in spaced(list(edge), 3)}
    m.bumpers(27, *sorted((x, y) for x, y in posts if 60 < x < 1200 and 60 < y < 800))
    m.sign(plan.cell(1, 0), "These walls are bouncy. Keep to the middle of the path!")
    return m


def penguin() -> Maze:
    """Down the penguin's belly, along the slide, and into the igloo."""
    m = Maze("penguin", "Penguin’s Way Home", "moderate", "ice", 1380, 900, 16, start=(290, 295), goal=(1040, 785))
    body = curve(290, 60, 395, 105, 440, 250, 495, 470, 490, 680, 410, 810, 290, 835, 170, 810, 90, 680, 85, 470,
                 140, 250, 185, 105, 290, 60)
    belly = oval((290, 555), 135, 205)
    igloo = closed(arc((1040, 830), 319, 180, 360))
    track = curve(460, 700, 600, 690, 680, 520, 640, 270, 740, 120, 950, 130, 1040, 300, 1040, 540)
    slide = tube(track, 84)
    m.wall(*stacked(body, igloo, slide), belly, line(415, 478, 495, 470), line(290, 760, 290, 835))
    for part in (leaf((420, 280), (570, 540), 80), oval((385, 845), 75, 30)):
        m.wall(*behind(part, body), *behind(mirrored(part, 290), body))
    m.wall(arc((238, 165), 13), arc((342, 165), 13), closed(line(262, 200, 318, 200, 290, 237)))
    m.wall(bend((175, 448), (260, 490), (340, 455)), bend((425, 545), (330, 590), (235, 555)),
           bend((168, 642), (250, 690), (330, 655)), arc((1040, 830), 100, 180, 360))
    doors = line(290, 350, 378, 710, 484, 700, 1040, 511, 969, 759)
    for door in doors:
        m.gap(door, 70)
    m.ice(40, *spaced(track, 17, 0.1, 0.93))
    m.gems(*spaced(track, 2, 0.36, 0.67), (232, 785), (450, 425))
    fill(m, igloo, rings((1040, 830), 100, 73), 5, outside=[arc((1040, 830), 100)], narrowest=55, branching=0.1,
         clear=[arc(door, 12) for door in doors])
    m.gems(*Survey(m).nooks(1, igloo))
    return m


def snowflake() -> Maze:
    m = Maze("snowflake", "Snowflake", "hard", "ice", 1500, 1180, 16, 11, start=(150, 590), goal=(750, 590))
    middle, sixths = m.goal, range(0, 360, 60)
    core = closed([polar(middle, 415, a) for a in sixths])
    half = moved(line(330, -38, 455, -38, 505, -125, 565, -90, 535, -38, 595, -38, 660, 0), *middle)
    arm = closed(half + flipped(half, 590)[1:])
    m.wall(*united(core, *(turned(arm, middle, a) for a in sixths)))
    for x, y in line(130, 150, 1370, 170, 140, 1020, 1360, 1010):
        m.wall(*flurry((x, y), 55))
    m.gems(*(polar(middle, 595, a) for a in sixths if a != 180))
    m.ice(36, *(polar(middle, radius, a) for a in sixths for radius in (420, 490)))
    # From the inside out: the gaps in a hexagon, and the walls across the corridor around it.
    layers = ((330,), (0,)), ((30,), (0, 180)), ((150, 330), (120, 300)), ((30, 270), ())
    for ring, (gaps, spokes) in enumerate(layers, 1):
        m.wall(closed([polar(middle, 83 * ring, a) for a in sixths]))
        for a in gaps:
            m.gap(polar(middle, 72 * ring, a), 70)
        m.wall(*([polar(middle, 83 * ring, a), polar(middle, 83 * ring + 83, a)] for a in spokes))
    m.wall([polar(middle, 288, 210), polar(middle, 360, 210)])
    m.ice(34, *(polar(middle, 324, a) for a in (90, 150, 330)), *(polar(middle, 252, a) for a in (90, 210)))
    m.gems(polar(middle, 188, 198), polar(middle, 262, 104))
    return m


def world() -> World:
    return World("40-winter", "Slip and Bounce", "Ice makes you slide, and bumpers make you bounce.",
                 "What a skater you are! Time for a cup of hot cocoa.",
                 [figure_eight(), snowman(), pinball(), bobsleigh(), gumdrops(), Released("crystal", "ice"), penguin(),
                  snowflake()])
