"""Mazes that are pictures."""

import math

from kit.corridors import fill, honeycomb, squares
from kit.figures import leaf, tube
from kit.maze import Maze, Released, World
from kit.overlap import behind, stacked, united
from kit.shapes import arc, bend, closed, curve, flipped, line, mirrored, moved, oval, polar, rounded
from kit.survey import Survey


def fish() -> Maze:
    """Every row of scales has a scale missing."""
    m = Maze("hungry-fish", "Hungry Fish", "easy", "beach", start=(275, 440), goal=(1075, 410))
    back = curve(165, 365, 270, 235, 440, 150, 640, 150, 820, 235, 950, 355)
    body = closed(back + flipped(back, 410))
    sea = [closed(back + line(950, 0, 165, 0)), closed(flipped(back, 410) + line(165, 800, 950, 800))]
    fluke = bend((950, 355), (1020, 215), (1160, 185)) + bend((1160, 185), (1165, 320), (1125, 410))[1:]
    outline = back + fluke[1:]
    m.wall(outline, flipped(outline, 410), line(165, 365, 220, 410, 165, 455))
    m.wall(*behind(curve(460, 170, 560, 55, 720, 30, 810, 55) + bend((810, 55), (755, 130), (790, 240))[1:], body))
    m.wall(*behind(curve(540, 650, 610, 745, 770, 775) + bend((770, 775), (730, 700), (750, 600))[1:], body))
    m.wall(arc((300, 330), 34), line(296, 330), *behind(arc((110, 410), 290, -60, 60), *sea))
    m.gap((385, 500))
    m.gap((640, 150), 72)
    m.gap((640, 670), 72)
    m.wall(arc((95, 310), 18), arc((130, 210), 28), arc((85, 95), 40), curve(70, 790, 50, 720, 85, 660, 60, 590),
           curve(165, 790, 185, 740, 155, 690, 175, 640))
    m.gems((445, 590), (690, 90), (675, 712), (1105, 262), (1105, 558))
    # Scales are counted from the top. A tie joins one row to the next.
    for x, missing, ties in ((490, (1,), ()), (580, (0, 4), (1,)), (670, (1,), ()), (760, (4,), ()), (850, (2,), ())):
        for y in (170 + 80 * i for i in range(6) if i not in missing):
            m.wall(*behind(bend((x, y), (x + 48, y + 40), (x, y + 80)), *sea))
        m.wall(*(line(x, 170 + 80 * i, x + 90, 170 + 80 * i) for i in ties))
    return m


def cat() -> Maze:
    m = Maze("sleepy-cat", "Sleepy Cat", "easy", "chalkboard", radius=17, wall_width=10,
             start=(880, 105), goal=(265, 205))
    face = oval((265, 320), 205, 170)
    ear = rounded(closed(line(85, 290, 80, 40, 260, 190)), 22)
    ears = [ear, mirrored(ear, 265)]
    body = curve(200, 480, 330, 330, 560, 255, 800, 265, 985, 390, 1030, 590, 930, 745, 620, 760, 330, 755, 200, 660,
                 200, 480)
    tail = tube(curve(880, 105, 1000, 80, 1110, 170, 1125, 360, 1090, 510, 980, 610), 84)
    paw = tube(line(130, 715, 300, 715), 90)
    m.wall(*united(face, *ears))
    m.wall(*(piece for path in stacked(paw, body, tail) for piece in behind(path, face, *ears)))
    m.wall(arc((180, 290), 36, 15, 165), arc((350, 290), 36, 15, 165), closed(line(250, 345, 280, 345, 265, 364)),
           arc((239, 370), 26, 0, 150), arc((291, 370), 26, 30, 180), line(88, 700, 125, 700), line(88, 730, 125, 730))
    for whisker in (line(95, 355, 15, 335), line(105, 390, 25, 405)):
        m.wall(whisker, mirrored(whisker, 265))
    m.gap((1030, 565), 84)
    m.gap((290, 490))
    m.gap((345, 715), 66)
    m.gems((125, 145), (405, 145), (175, 715), (1122, 280))
    m.sign((985, 80), "Shh! Tiptoe from the tail to the head.")
    fill(m, body, squares((385, 257), 72), 8, outside=[face, paw], rounding=36, branching=0.1, narrowest=57,
         clear=[line(1040, 560, 990, 590), line(290, 490, 295, 530), line(345, 715, 390, 715)])
    m.gems(*Survey(m).nooks(2, line(420, 0, 1000, 0, 1000, 800, 420, 800)))
    return m


def sailing_boat() -> Maze:
    """The mast is blocked twice, so the way up leads through each sail."""
    m = Maze("sailing-boat", "Set Sail", "easy", "beach", 1320, 900, 17, start=(1045, 695), goal=(610, 72))
    hull = line(130, 660, 1190, 660) + curve(1190, 660, 1110, 785, 1000, 870)[1:] + curve(290, 870, 190, 780, 130, 660)
    main = line(600, 135, 600, 600, 1130, 600) + bend((1130, 600), (960, 230), (600, 135))[1:]
    jib = bend((525, 190), (330, 330), (110, 600)) + line(525, 600, 525, 190)
    m.wall(hull, main, jib, line(525, 190, 525, 22, 800, 55, 600, 135), line(525, 600, 525, 660),
           line(600, 600, 600, 660), line(525, 520, 600, 520), line(525, 240, 600, 240))
    doors = line(562, 660, 525, 560, 525, 285, 600, 480, 600, 195)
    for door in doors:
        m.gap(door, 72)
    m.wall(arc((1180, 130), 48))
    m.wall(*([polar((1180, 130), 70, a), polar((1180, 130), 92, a)] for a in range(0, 360, 45)))
    for x, y in line(120, 200, 260, 110):
        m.wall(bend((x - 45, y), (x - 20, y - 25), (x, y + 8)) + bend((x, y + 8), (x + 20, y - 25), (x + 45, y)))
    ways = [arc(door, 8) for door in doors]
    fill(m, hull, squares((527, 660), 70), 8, rounding=20, clear=ways, branching=0.1, narrowest=58)
    fill(m, jib, squares((525, 600), 70), 8, rounding=20, clear=ways, branching=0.1, narrowest=58)
    fill(m, main, squares((600, 600), 72), 8, rounding=20, clear=ways, branching=0.1, narrowest=58)
    m.gems(*Survey(m).nooks(4))
    return m


def heart() -> Maze:
    """Hearts within hearts. The only way from the left half to the right is through the smallest."""
    m = Maze("sweetheart", "Sweetheart", "easy", "candy", 1260, 840, 17, start=(125, 668), goal=(1150, 205))
    half = curve(630, 150, 715, 55, 865, 28, 1005, 105, 1048, 275, 970, 470, 805, 655, 630, 815)
    outline = half + mirrored(half, 630)[1:]
    hearts = [moved(moved(outline, -630, -430), 630, 430, scale) for scale in (1, 0.75, 0.5, 0.25)]
    arrow = closed(line(20, 655, 70, 615, 135, 618, 1080, 190, 1055, 130, 1240, 165, 1140, 325, 1115, 265, 170, 692,
                        135, 750, 65, 758, 85, 685))
    m.wall(*stacked(outline, arrow), *hearts[1:], line(630, 150, 630, 360), line(630, 526, 630, 815))
    for opening in line(345, 564, 1045, 248, 440, 130, 545, 560, 545, 400, 715, 400, 790, 232, 770, 595):
        m.gap(opening, 72)
    m.gems((630, 435), *Survey(m).nooks(4))
    return m


def whale() -> Maze:
    m = Maze("blue-whale", "Whale of a Time", "moderate", "beach", 1320, 880, 16, start=(1140, 255), goal=(360, 120))
    body = (curve(1095, 290, 1060, 420, 930, 440, 740, 330, 500, 240, 260, 250, 90, 370, 45, 570, 150, 750, 420, 830,
                  760, 815, 1040, 690, 1175, 480, 1185, 290)
            + curve(1185, 290, 1275, 220, 1295, 95)[1:] + curve(1295, 95, 1200, 115, 1140, 180)[1:]
            + curve(1140, 180, 1075, 115, 980, 95)[1:] + curve(980, 95, 1000, 220, 1095, 290)[1:])
    spout = curve(322, 238, 312, 165, 270, 125, 215, 150)
    crown = curve(215, 150, 205, 85, 265, 40, 325, 55, 360, 85)
    smile = curve(50, 600, 170, 640, 290, 620, 345, 570)
    m.wall(body, spout, crown, mirrored(spout, 360), mirrored(crown, 360), smile, arc((255, 490), 30), line(255, 490))
    m.goal = (360, 150)
    m.gap((360, 234), 72)
    m.gems((1035, 165), (1243, 165), (262, 85), (458, 85))
    face = line(0, 400, 330, 400, 350, 640, 0, 680)
    lattice = squares((30, 30), 68).warped(lambda p: (p[0], p[1] + 16 * math.sin(p[0] / 95)))
    fill(m, body, lattice, 1, outside=[face], rounding=34, branching=0.1, narrowest=55,
         clear=[line(360, 234, 360, 270), arc((255, 490), 40)])
    m.gems(*Survey(m).nooks(3, line(0, 300, 1320, 300, 1320, 880, 0, 880)))
    return m


def turtle() -> Maze:
    m = Maze("old-turtle", "Old Turtle", "moderate", "beach", 1440, 960, 14, 9, start=(150, 480),
             goal=(1290, 480))
    shell = oval((670, 480), 480, 350)
    head = oval((1255, 480), 150, 100)
    limbs = [leaf((1000, 260), (760, 20), 190, 0.55), leaf((420, 290), (150, 90), 170, 0.55)]
    limbs += [flipped(limb, 480) for limb in limbs]
    m.wall(*stacked(shell, head, leaf((300, 480), (25, 480), 125), *limbs))
    m.wall(arc((1335, 432), 11), arc((1335, 528), 11))
    doors = line(1150, 480, 190, 480, 895, 171, 895, 789, 320, 240, 320, 720)
    for door in doors:
        m.gap(door, 70)
    m.gems(*line(850, 90, 850, 870, 245, 165, 245, 795))
    fill(m, shell, honeycomb((670, 480), 86), 10, clear=[arc(door, 22) for door in doors], branching=0.1,
         narrowest=52)
    m.gems(*Survey(m).nooks(2, oval((670, 480), 400, 280)))
    return m


def world() -> World:
    return World("20-pictures", "Picture Book", "Every page is a picture that you can walk through.",
                 "The last page is turned. Which picture will you draw in Edit?",
                 [fish(), cat(), heart(), sailing_boat(), whale(), Released("ripples", "beach"), turtle()])
