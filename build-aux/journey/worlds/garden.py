"""The first world: steering, and gems."""

from kit.corridors import fill, rings, squares
from kit.figures import leaf, spaced, tube
from kit.maze import Maze, Released, World
from kit.overlap import behind, stacked, united
from kit.shapes import arc, bend, curve, line, mirrored, polar, rounded
from kit.survey import Survey


def butterfly() -> Maze:
    """Either pair of wings leads to the goal, so a first try cannot go wrong."""
    m = Maze("butterfly", "Butterfly", "easy", "garden", radius=21, wall_width=15, start=(600, 660), goal=(600, 205))
    head, body = arc((600, 205), 68), tube(line(600, 290, 600, 665), 108)
    upper = curve(630, 335, 730, 180, 890, 62, 1070, 48, 1152, 165, 1105, 335, 960, 432, 800, 456, 630, 462)
    lower = curve(960, 432, 1030, 545, 1012, 690, 885, 765, 745, 725, 630, 630)
    upper_curl = curve(755, 458, 772, 330, 850, 205, 960, 143, 1050, 185, 1030, 290, 935, 332, 880, 290, 915, 240)
    lower_curl = curve(735, 718, 738, 615, 805, 545, 895, 550, 932, 620, 885, 678, 828, 655)
    feeler = curve(622, 141, 640, 85, 680, 45, 715, 52, 712, 82)
    m.wall(*stacked(head, body), line(546, 462, 654, 462))
    m.gap((600, 273), 92)
    for path in (*behind(upper, body), *behind(lower, body), upper_curl, lower_curl, feeler):
        m.wall(path, mirrored(path, 600))
    for opening in line(654, 545, 654, 395, 865, 450):
        for side in (opening, *mirrored([opening], 600)):
            m.gap(side, 92)
    trail = line(760, 508, 1010, 355, 1095, 170, 880, 125, 730, 285, 972, 250, 850, 608)
    m.gems(*trail, *mirrored(trail, 600))
    m.sign((600, 560), "Pick up the gems on your way to the flag!")
    return m


def sunflower() -> Maze:
    m = Maze("sunflower", "Sunflower", "easy", "garden", start=(85, 715), goal=(810, 390))
    middle = m.goal
    disc = arc(middle, 220)
    stem = tube(curve(85, 715, 220, 620, 400, 570, 540, 535, 650, 482), 84)
    leaves = [leaf((330, 600), (130, 270), 170), leaf((215, 610), (560, 765), 140)]
    petals = [leaf(polar(middle, 110, angle), polar(middle, 372, angle), 112, 0.55) for angle in range(180, 510, 30)]
    m.wall(*stacked(disc, stem, *leaves), *(piece for petal in united(*petals) for piece in behind(petal, disc, stem)))
    m.gap(polar(middle, 220, 150), 80)
    m.gap((300, 548))
    m.gap((310, 636))
    m.ring(middle, 140, 10)
    m.ring(middle, 60, 215)
    m.wall([polar(middle, 140, 118), polar(middle, 220, 118)], [polar(middle, 60, 290), polar(middle, 140, 290)])
    for angle in (210, 270, 330, 30, 90):
        m.gap(polar(middle, 220, angle), 76)
        m.gems(polar(middle, 280, angle))
    m.gems((205, 400), (440, 715))
    return m


def apple() -> Maze:
    m = Maze("apple", "Apple for Lunch", "easy", "garden", radius=17, start=(135, 245), goal=(710, 455))
    half = curve(710, 190, 790, 140, 930, 135, 1050, 245, 1075, 430, 1005, 630, 880, 755, 780, 765, 710, 742)
    fruit = half + mirrored(half, 710)[1:]
    head, worm = arc((135, 215), 78), tube(curve(135, 230, 115, 400, 170, 530, 280, 530, 400, 450), 88)
    m.wall(fruit, *(piece for path in united(head, worm) for piece in behind(path, fruit)))
    m.wall(line(108, 190), line(162, 190), bend((105, 143), (95, 105), (70, 95)),
           bend((165, 143), (175, 105), (200, 95)))
    m.wall(bend((710, 190), (705, 100), (660, 45)), leaf((703, 125), (900, 35), 70))
    m.gap((352, 482), 84)
    m.ring(m.goal, 50, 0, width=70)
    m.gems((120, 420), (250, 540))
    fill(m, fruit, rings(m.goal, 50, 72), 10, rounding=24, clear=[line(340, 490, 390, 465), line(750, 455, 790, 455)],
         branching=0.1, narrowest=58)
    m.gems(*Survey(m).nooks(3))
    return m


def mirror_garden() -> Maze:
    """The way out is the way in, mirrored."""
    m = Maze("mirror-garden", "Mirror Garden", "moderate", "garden", 1260, 840, 17, start=(68, 772), goal=(630, 420))
    half = rounded(line(630, 30, 30, 30, 30, 810, 630, 810), 60)
    m.wall(half, arc(m.goal, 135, 90, 270), line(630, 30, 630, 285), line(630, 555, 630, 810))
    m.gap((495, 420))
    m.sign((68, 700), "Remember your way to the fountain. The way on is its mirror image!")
    fill(m, half, squares((30, 30), 75).warped(lambda p: (p[0], 30 + (p[1] - 30) * 1.04)), 2,
         outside=[arc(m.goal, 135)], rounding=38, branching=0.1)
    gems = Survey(m).nooks(2, half)
    m.wall(*(mirrored(path, 630) for path in m.walls if any(x != 630 for x, _ in path)))
    m.wall(arc(m.goal, 52), arc(m.goal, 16))
    m.gems(*gems, *mirrored(gems, 630), *spaced(line(630, 326, 630, 514), 2))
    m.goal = (1192, 772)
    return m


def world() -> World:
    return World("10-garden", "Hedge Garden", "Find the flag, and pick up gems on the way.",
                 "You know every path in the garden. The butterflies are proud of you!",
                 [butterfly(), Released("first-steps", "garden"), sunflower(), Released("zigzag", "garden"), apple(),
                  Released("snail-shell", "garden"), mirror_garden()])
