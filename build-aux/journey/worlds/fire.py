"""Lava and checkpoints."""

from kit.corridors import fill, rings, squares
from kit.figures import beside, spaced, tube
from kit.maze import Maze, World
from kit.overlap import behind, stacked, united
from kit.plan import Plan
from kit.shapes import arc, box, closed, curve, line, mirrored, moved, oval, polar, rounded, star, turned
from kit.survey import Survey


def hot_feet() -> Maze:
    """A footprint: the lava is easy to avoid, and there are gems in the toes."""
    m = Maze("hot-feet", "Hot Feet", "easy", "volcano", start=(130, 450), goal=(1050, 235))
    sole = curve(50, 450, 110, 310, 260, 285, 450, 320, 630, 220, 830, 165, 945, 270, 935, 480, 830, 670, 650, 700, 420,
                 640, 130, 600, 50, 450)
    toes = [oval((1035, 225), 125, 90), oval((1035, 385), 110, 56), oval((1005, 505), 100, 52),
            oval((955, 612), 92, 48), oval((870, 705), 75, 42)]
    m.wall(*stacked(sole, *toes))
    for opening in line(940, 255, 950, 385, 928, 500, 878, 605):
        m.gap(opening, 72)
    m.lava(line(300, 290, 300, 490), line(470, 650, 470, 450), line(640, 217, 640, 400, 720, 480),
           line(800, 360, 945, 312))
    m.checkpoints((385, 460), (640, 580))
    m.gems(*line(1070, 385, 1040, 505, 985, 615, 720, 290))
    m.sign((205, 450), "Ouch, lava! Touch it and you go back to your last checkpoint.")
    return m


def birthday_cake() -> Maze:
    m = Maze("birthday-cake", "Birthday Cake", "easy", "candy", 1260, 900, 17, start=(165, 805), goal=(630, 125))
    bottom, top = rounded(box(126, 630, 1134, 846), 30), rounded(box(270, 414, 990, 700), 30)
    m.wall(*stacked(bottom, top), line(50, 835, 90, 875, 1170, 875, 1210, 835))
    doors = [(950, 630)]
    for x in (378, 630, 882):
        flame = curve(x - 38, 215, x - 68, 150, x - 45, 85, x, 25)
        m.wall(line(x - 38, 414, x - 38, 215), line(x + 38, 414, x + 38, 215))
        m.lava(flame[::3] + flame[-1:], mirrored(flame[::3] + flame[-1:], x))
        glow = line(x - 38, 222) + beside(flame[::3] + flame[-1:], -9)[1:-1] + line(x, 12)
        m.wall(glow, mirrored(glow, x))
        m.checkpoints((x, 300))
        doors.append((x, 414))
    for door in doors:
        m.gap(door, 72)
    m.goal = (630, 140)
    m.gems((378, 140), (882, 140))
    m.sign((237, 805), "Climb the candles, but don’t touch the flames!")
    ways = [arc(door, 4) for door in doors]
    fill(m, bottom, squares((126, 630), 72), 6, clear=ways, rounding=36, branching=0.1)
    fill(m, top, squares((270, 414), 72), 6, outside=[bottom], clear=ways, rounding=36, branching=0.1)
    m.gems(*Survey(m).nooks(2, box(0, 420, 1260, 900)))
    return m


def stepping_stones() -> Maze:
    """Safe round islands, joined by bridges with lava for rails."""
    m = Maze("stepping-stones", "Stepping Stones", "easy", "volcano", start=(115, 680), goal=(1085, 685))
    stones = line(115, 680, 150, 400, 110, 115, 430, 350, 420, 95, 410, 670, 700, 695, 720, 410, 700, 125, 1080, 115,
                  1000, 410, 1085, 685)
    bridges = [(0, 1), (1, 2), (1, 3), (3, 4), (3, 5), (5, 6), (6, 7), (7, 8), (8, 9), (7, 10), (10, 11)]
    shores = [arc(stone, 72 if i in (2, 4) else 88) for i, stone in enumerate(stones)]
    decks = [tube([stones[a], stones[b]], 92) for a, b in bridges]
    m.wall(*(piece for shore in shores for piece in behind(shore, *decks)))
    m.lava(*(piece for a, b in bridges for side in (46, -46)
             for piece in behind(beside([stones[a], stones[b]], side), *shores)))
    # A theme tells floor from outside by the walls, so lava at the rim has one behind it.
    m.wall(*(piece for a, b in bridges for side in (56, -56)
             for piece in behind(beside([stones[a], stones[b]], side), *shores)))
    m.gems(*(stones[i] for i in (2, 4, 6, 9)))
    m.checkpoints(*(stones[i] for i in (1, 3, 5, 7, 8, 10)))
    return m


def short_cut() -> Maze:
    """The straight way is lined with lava. The long way is safe, and has the gems."""
    m = Maze("short-cut", "Dare You?", "moderate", "volcano", 1260, 860, 17)
    plan = Plan(m, 86, """
        +--+--+--+--+--+--+--+--+--+--+--+--+--+--+
        |        |*          |        |        |* |
        +  +--+  +--+--+--+  +  +--+  +  +--+  +  +
        |  |* |        |     |     |     |  |     |
        +  +  +--+--+  +  +--+--+  +--+--+  +--+  +
        |  |                       |        |     |
        +  +--+--+--+~~+~~+~~+--+--+~~+~~+--+  +--+
        |        ~           ~     ~        ~     |
        +  +~~+  +  +~~+~~+  +  +  +  +~~+  +~~+  +
        |S  1 ~   2 ~* ~   3    ~     ~  ~   4  G |
        +  +  +~~+~~+  +~~+~~+~~+~~+~~+  +~~+~~+  +
        |  |        |           |              |  |
        +  +--+--+  +--+--+--+  +  +--+--+--+  +  +
        |        |     |        |  |*       |     |
        +--+--+  +--+--+  +--+--+  +--+--+  +--+  +
        |*                |                 |     |
        +--+--+--+--+  +--+  +--+--+--+--+--+  +  +
        |                                      |* |
        +--+--+--+--+--+--+--+--+--+--+--+--+--+--+
        """, rounding=34)
    m.sign(plan.at("1"), "The short way is hot. The long ways are safe. Which will you take?")
    m.checkpoints(plan.at("2"), plan.at("3"))
    return m


def volcano() -> Maze:
    """Under the fire chamber, into it from the far side, and up the vent into the smoke."""
    m = Maze("volcano", "Up the Volcano", "moderate", "volcano", 1380, 920, 16, start=(110, 858), goal=(690, 110))
    slope = curve(880, 265, 985, 430, 1160, 650, 1360, 895)
    cone = closed(slope + mirrored(slope, 690))
    puffs = [arc((690, 110), 92), arc((565, 125), 72), arc((815, 125), 72), arc((460, 100), 58), arc((920, 100), 58)]
    m.wall(cone, *(piece for path in united(*puffs, box(646, 150, 734, 300)) for piece in behind(path, cone)))
    m.gap((690, 265), 88)
    vent = line(646, 265, 625, 360, 660, 450, 630, 530, 646, 600)
    far_side = moved(vent, 88, 0)
    chamber = [polar((690, 695), 108, a) for a in range(210, 0, -36)]
    m.lava(vent + chamber, far_side + [polar((690, 695), 108, -28)])
    m.checkpoints((690, 695), (690, 850), (690, 215))
    m.gems((460, 100), (920, 100))
    fill(m, cone, squares((655, 895), 70), 7, outside=[vent + far_side[::-1], arc((690, 695), 108)], branching=0.1,
         narrowest=56, rounding=20, clear=[line(790, 690, 830, 690)])
    m.gems(*Survey(m).nooks(3, cone))
    return m


def fire_and_ice() -> Maze:
    """Every slide ends at lava, so the trick is to brake."""
    m = Maze("fire-and-ice", "Fire and Ice", "hard", "ice", 1260, 860, 16)
    plan = Plan(m, 98, """
        +--+--+--+--+--+--+--+--+--+--+--+--+
        |S  1  i  i  i    ~*  i  i    |   * |
        +--+--+--+--+--+  +--+--+--+  +  +~~+
        |*  i    ~c       |   i  i  c  i    ~
        +~~+--+  +  +--+--+  +--+--+--+--+  +
        |        |i ~*    |i ~   i  i    |i |
        +  +--+--+  +--+  +  +  +--+--+  +  +
        |i |   i  c  i    |i |i ~G    |i |i |
        +  +  +--+--+--+  +  +  +--+  +  +  +
        |i    ~   i  i    |c |i ~     |c    |
        +  +--+  +--+--+~~+  +  +  +~~+--+~~+
        |* ~     |   i  i    |c |i  i     * |
        +~~+  +--+  +--+--+~~+  +--+--+  +--+
        |*  c  i    ~*  i  i     i  i       ~
        +--+--+--+~~+--+--+--+~~+--+--+--+--+
        """, rounding=20)
    m.sign(plan.at("1"), "Slow down on the ice. There is lava at the end of every slide!")
    m.wall(rounded(box(*plan.corner(-0.1, -0.1), *plan.corner(12.1, 7.1)), 28))
    m.ice(46, *plan.places["i"])
    m.checkpoints(*plan.places["c"])
    return m


def sun() -> Maze:
    m = Maze("heart-of-the-sun", "Heart of the Sun", "hard", "space", 1560, 1120, 15, 10, start=(315, 560),
             goal=(780, 560))
    middle = m.goal
    disc = arc(middle, 420)
    m.wall(disc, *behind(star(middle, 548, 415, 16), disc))
    for angle in (0, 90, 180, 270):
        m.gap(polar(middle, 420, angle), 70)
    m.gems(*(polar(middle, 465, angle) for angle in (270, 0, 90)))
    planet = arc((1400, 170), 60)
    m.wall(planet, *behind(turned(oval((1400, 170), 120, 26), (1400, 170), -20), planet), arc((150, 950), 48),
           arc((235, 885), 14), star((150, 170), 45, 20, 5), star((1410, 960), 45, 20, 5))
    m.ring(middle, 60, 180, width=66)
    m.ring(middle, 276, 8, width=66)
    ways = [[polar(middle, 395, angle)] for angle in (180, 270, 0, 90)] + [[polar(middle, 90, 180)]]
    ways.append([polar(middle, 245, 8), polar(middle, 307, 8)])
    fill(m, disc, rings(middle, 60, 72), 8, outside=[arc(middle, 60)], clear=ways, branching=0.2, lava=0.4)
    survey = Survey(m)
    m.checkpoints(*spaced(survey.route(), 4, 0.2, 0.85))
    m.gems(*survey.nooks(2, arc(middle, 340)))
    return m


def world() -> World:
    return World("60-fire", "Fire Mountain", "Keep off the lava. Checkpoints remember how far you got.",
                 "You crossed Fire Mountain, and your feet are only a little warm!",
                 [hot_feet(), stepping_stones(), birthday_cake(), short_cut(), volcano(), fire_and_ice(), sun()])
