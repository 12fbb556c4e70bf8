"""Adventures: drones, characters and monsters."""

from kit.corridors import fill, squares
from kit.figures import leaf, spaced, tube
from kit.maze import Maze, Released, World
from kit.overlap import behind, stacked, united
from kit.shapes import Point, arc, box, closed, curve, line, mirrored, moved, oval, rounded
from kit.survey import Survey


def character(m: Maze, at: Point, name: str, sprite: str, *lines: str) -> None:
    m.actor("character", at, Radius=m.radius, Name=name, Sprite=sprite, Lines="\n".join(lines))


def slime(m: Maze, at: Point, speed: float = 3) -> None:
    m.actor("monster", at, Radius=m.radius + 2, Name="Slime", Sprite="slime", Speed=speed, Life=5, Attack=0, Defence=0)


def beetle(m: Maze, at: Point) -> None:
    m.actor("monster", at, Radius=m.radius, Name="Beetle", Sprite="beetle", Speed=4, Life=3, Attack=0, Defence=2)


def arm(m: Maze) -> None:
    m.player = {"Life": 30, "Attack": 2, "Defence": 1, "Sprite": "hero", "Weapon": "sword"}


def beehive() -> Maze:
    """Three drones fly up and down over the floors, so every floor crosses their ways."""
    m = Maze("beehive", "Busy Bees", "easy", "garden", 1260, 900, start=(110, 790), goal=(660, 135))
    floors = [rounded(box(660 - half, y, 660 + half, y + 160), 80)
              for y, half in ((710, 400), (550, 430), (390, 380), (230, 290))]
    cap = closed(oval((660, 230), 175, 165, 180, 360))
    m.wall(*floors, cap, *behind(tube(line(110, 790, 300, 790), 110), floors[0]))
    m.gap((260, 790), 90)
    for y, x in ((710, 930), (550, 400), (390, 820), (230, 570)):
        # Both the floor and the ceiling below it.
        for _ in range(2):
            m.gap((x, y), 90)
    for x, first, last in ((490, 840, 420), (615, 420, 840), (735, 840, 260)):
        m.actor("drone", (x, first), Radius=18, Speed=5, Falls=False, PatrolEnd=(x, last))
    m.checkpoints((930, 710), (400, 550), (820, 390))
    m.gems(*line(1015, 790, 278, 630, 1042, 630, 992, 470, 328, 470, 418, 310, 770, 180))
    m.sign((190, 790), "The drones guard the honey. Wait for a gap, then run!")
    for x, y, size in ((130, 230, 1), (1130, 170, 0.85)):
        wings = [leaf((0, -25), (-45, -110), 55, 0.7), leaf((5, -25), (45, -110), 55, 0.7)]
        bee = [*stacked(oval((0, 0), 70, 42), *wings), line(-25, -39, -25, 39), line(10, -41, 10, 41), line(42, -8),
               line(-70, 0, -92, 0)]
        m.wall(*(moved(part, x, y, size) for part in bee))
    return m


def teapot() -> Maze:
    """A first fight, with a slime that stands still in the spout."""
    m = Maze("teapot", "Slime for Tea", "easy", "candy", 1320, 880, start=(205, 770), goal=(740, 85))
    pot = curve(560, 245, 420, 370, 385, 560, 470, 760, 580, 840)
    pot = closed(pot + mirrored(pot, 740))
    lid, knob = closed(oval((740, 245), 180, 115, 180, 360)), arc((740, 85), 58)
    spout = tube(curve(440, 620, 320, 560, 270, 420, 170, 340), 88)
    handle = tube(curve(1030, 380, 1170, 340, 1250, 450, 1200, 610, 1030, 690), 84)
    cup = closed(line(40, 640) + curve(280, 640, 265, 770, 205, 840) + curve(115, 840, 55, 770, 40, 640))
    tea = tube(line(160, 350, 160, 680), 84)
    m.wall(*stacked(pot, lid), *behind(knob, lid), *behind(handle, pot), line(30, 855, 290, 855))
    m.wall(*(piece for path in united(spout, tea) for piece in behind(path, pot, cup)), cup)
    doors = line(160, 640, 392, 602, 740, 245, 740, 130, 1058, 365, 1062, 680)
    for door in doors:
        m.gap(door, 78)
    arm(m)
    character(m, (105, 715), "Granny", "sage", "Oh dear, there are slimes in my teapot!",
              "Face a slime and press Space until it is gone.", "My sugar is under the lid. Will you fetch it?")
    m.checkpoints((340, 575))
    slime(m, (215, 370), 0)
    slime(m, (650, 195))
    m.gems((1248, 470), (840, 200))
    fill(m, pot, squares((700, 245), 76), 1, rounding=38, branching=0.1, narrowest=62,
         clear=[arc(door, 14) for door in doors])
    survey = Survey(m)
    m.gems(*survey.nooks(2, pot))
    slime(m, spaced(survey.route(), 1, 0.6)[0])
    return m


def lighthouse() -> Maze:
    """Three islands. The keeper's two keys lie in the woods and in the cave."""
    m = Maze("lighthouse", "The Dark Lighthouse", "moderate", "beach", 1560, 1040, 17, start=(150, 880),
             goal=(1310, 170))
    harbour = curve(50, 860, 120, 730, 290, 700, 450, 770, 470, 910, 330, 1005, 130, 990, 50, 860)
    woods = curve(40, 300, 110, 100, 340, 35, 600, 70, 730, 250, 660, 470, 420, 560, 150, 520, 40, 300)
    cave = curve(620, 850, 660, 680, 820, 590, 1000, 660, 1040, 860, 930, 1005, 720, 995, 620, 850)
    rock = curve(1120, 900, 1160, 790, 1310, 760, 1470, 790, 1520, 910, 1440, 1005, 1200, 1005, 1120, 900)
    tower = closed(line(1160, 820, 1205, 250, 1415, 250, 1460, 820))
    lamp = box(1235, 115, 1385, 250)
    piers = [tube(line(280, 520, 280, 730), 88), tube(line(440, 860, 650, 860), 88),
             tube(line(1010, 880, 1150, 900), 88)]
    m.wall(*stacked(tower, harbour, woods, cave, rock, *piers), lamp[1:3], lamp[3:],
           line(1205, 115, 1310, 30, 1415, 115, 1205, 115), line(1170, 250, 1205, 250), line(1415, 250, 1450, 250))
    for beam in (line(1190, 150, 1085, 105), line(1185, 195, 1075, 205)):
        m.wall(beam, mirrored(beam, 1310))
    ways = line(280, 700, 280, 556, 474, 860, 620, 860, 1120, 896, 1310, 250)
    for way in ways:
        m.gap(way, 80)
    m.door(m.gap((1034, 884), 80), "red")
    m.door(m.gap((1310, 820), 80), "yellow")
    arm(m)
    character(m, (250, 905), "Fisher", "villager", "The lighthouse is dark, and my sister’s boat is still at sea!",
              "Slimes ran off with the red key. They went north, into the woods.",
              "Please light the lamp before the storm comes!")
    character(m, (1430, 915), "Keeper", "sage", "At last! A beetle took my yellow key into the cave.",
              "Beetles are hard, so keep on striking.", "Then climb to the top, and bring the boats home.")
    m.checkpoints((280, 625), (547, 860), (1225, 910))
    m.gems((370, 800), (1330, 950))
    kept = [arc(way, 14) for way in (*ways, (1034, 884), (1310, 820))]
    fill(m, woods, squares((245, 555), 74), 1, rounding=37, branching=0.1, narrowest=60, clear=kept)
    fill(m, cave, squares((830, 810), 72).turned((830, 810), 45), 1, branching=0.1, narrowest=60,
         clear=kept)
    for i, y in enumerate(range(725, 300, -95)):
        side = 105 + (y - 250) * 45 / 570
        m.wall(line(1310 - side, y, 1310 + side - 82, y) if i % 2 else line(1310 - side + 82, y, 1310 + side, y))
    survey = Survey(m)
    red, *wood_gems = survey.nooks(3, woods)
    yellow, cave_gem = survey.nooks(2, cave)
    m.key(red, "red")
    m.key(yellow, "yellow")
    m.gems(*wood_gems, cave_gem, (1400, 775))
    for at in spaced(survey.route(red), 2, 0.55, 0.88):
        slime(m, at)
    beetle(m, spaced(survey.route(yellow), 1, 0.92)[0])
    slime(m, (1310, 487))
    return m


def world() -> World:
    return World("80-stories", "Story Time", "Talk to the people that you meet. They need a hero!",
                 "The lamp shines, and all the boats come safely home. Thank you, hero!",
                 [beehive(), teapot(), Released("golden-star", "garden"), lighthouse()])
