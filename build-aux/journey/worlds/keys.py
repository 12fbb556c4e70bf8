"""Keys and doors: one key, two in turn, a chain of them, and doors that open only from behind."""

from kit.corridors import fill, squares
from kit.lattices import wheel
from kit.maze import Maze, Released, World
from kit.overlap import behind, merged, stacked
from kit.shapes import arc, bend, box, closed, curve, line, mirrored, moved, polar, rounded, turned


def padlock(seed: int) -> Maze:
    """The key lies in the half that only the shackle leads to."""
    m = Maze("padlock", "Padlock", "easy", "castle", start=(276, 734), goal=(600, 645))
    body = rounded(box(240, 338, 960, 770), 50)
    hole = merged(arc((600, 490), 76), closed(line(572, 520, 628, 520, 668, 694, 532, 694)))
    m.wall(body, hole, line(600, 338, 600, 414), line(600, 694, 600, 770))
    for radius in (144, 216):
        m.wall([(600 - radius, 338), *arc((600, 256), radius, 180, 360), (600 + radius, 338)])
    m.gap((420, 338), 72)
    m.gap((780, 338), 72)
    m.door(m.gap((524, 490)), "yellow")
    m.key((924, 734), "yellow")
    m.sign((348, 734), "The key is on the other side. Climb over the top!")
    m.gems((280, 378), (920, 378), (650, 734))
    fill(m, body, squares((240, 338), 72), seed, outside=[hole], rounding=24, clear=[[m.start, (348, 734)]])
    return m


def big_key(seed: int) -> Maze:
    """The red key opens the bow, where the key to the last tooth lies."""
    m = Maze("big-key", "The Giant’s Key", "easy", "castle", start=(682, 364), goal=(1114, 652))
    centre = (310, 400)
    bow = arc(centre, 278)
    blade = rounded(closed(line(500, 328, 1150, 328, 1150, 688, 1006, 688, 1006, 472, 934, 472, 934, 616, 862, 616,
                                862, 688, 790, 688, 790, 472, 500, 472)), 20)
    m.wall(*stacked(bow, blade), line(1006, 472, 1078, 472))
    m.ring(centre, 62, 180)
    m.door(m.gap((588, 400)), "red")
    m.door(((1078, 472), (1150, 472)), "green")
    m.key((826, 652), "red")
    m.key(centre, "green")
    m.gems(polar(centre, 242, 215), polar(centre, 170, 100), (1114, 364))
    fill(m, bow, wheel(centre, 62, 72), seed, outside=[arc(centre, 63)])
    fill(m, blade, squares((1150, 328), 72), seed, outside=[bow], rounding=20)
    return m


def crown() -> Maze:
    """Each pearl holds the key to another."""
    m = Maze("crown", "The Queen’s Crown", "easy", "candy", start=(600, 742), goal=(600, 84))
    half = line(210, 600, 76, 240, 146, 215, 280, 390, 312, 175, 388, 168, 475, 350, 562, 120)
    points = closed(half + mirrored(half, 600))
    band = rounded(box(190, 590, 1010, 776), 36)
    pearls = [(98, 192), (345, 128), (600, 80), (855, 128), (1102, 192)]
    rims = [arc(pearl, 62) for pearl in pearls]
    m.wall(*stacked(band, *rims, points))
    m.wall(*(closed(line(x - 48, 683, x, 657, x + 48, 683, x, 709)) for x in (325, 490, 710, 875)))
    lobe = curve(600, 405, 578, 378, 545, 382, 533, 420, 556, 470, 600, 515)
    m.wall(lobe + mirrored(lobe, 600)[1:])
    m.gap((600, 515), 104)
    for scroll in (curve(280, 390, 290, 470, 340, 515, 400, 500, 415, 450, 380, 425), arc((195, 400), 14)):
        m.wall(scroll, mirrored(scroll, 600))
    m.gap((600, 590), 72)
    necks = [m.gap(polar(pearl, 62, angle), 72) for pearl, angle in zip(pearls, (68, 84, 90, 96, 112))]
    m.key(pearls[1], "green")
    m.door(necks[4], "green")
    m.key(pearls[4], "red")
    m.door(necks[0], "red")
    m.key(pearls[0], "blue")
    m.door(necks[2], "blue")
    m.door(necks[3], "red")
    m.gems(pearls[3], (600, 440), (232, 683), (968, 683))
    m.sign((600, 676), "One key opens every door of its colour.")
    return m


def shield(seed: int) -> Maze:
    """The blue door beside the start has its key behind it: the way leads round all four fields."""
    m = Maze("coat-of-arms", "Coat of Arms", "moderate", "castle", radius=16, wall_width=10, start=(565, 110),
             goal=(600, 380))
    half = bend((600, 30), (440, 100), (280, 60)) + bend((280, 380), (290, 660), (600, 780))
    face = half + mirrored(half, 600)[1:]
    boss = arc((600, 380), 64)
    sword = turned(moved(closed(line(-560, -32, -490, -32, -490, -105, -426, -105, -426, -38, 540, -38, 630, 0, 540, 38,
                                     -426, 38, -426, 105, -490, 105, -490, 32, -560, 32)), 600, 400), (600, 400), -29)
    sword = merged(sword, arc(polar((600, 400), 570, 151), 48))
    m.wall(*stacked(boss, face), *behind(sword, face), *behind(mirrored(sword, 600), face))
    m.wall(*behind(line(600, 30, 600, 780), boss), *behind(line(280, 380, 920, 380), boss))
    m.door(m.gap((280, 223), 82), "green")
    m.gap((920, 223), 82)
    m.gap((327, 552), 72)
    m.gap((873, 552), 72)
    m.door(m.gap((600, 220)), "blue")
    m.door(m.gap((376, 380)), "red")
    m.door(m.gap((600, 668)), "green")
    m.door(m.gap((824, 380)), "yellow")
    m.door(m.gap(polar(m.goal, 64, 135), 66), "blue")
    m.key((314, 110), "red")
    m.key(polar((600, 400), 570, 151), "green")
    m.key(polar((600, 400), 540, 209), "yellow")
    m.key(polar((600, 400), 540, 331), "blue")
    m.gems(polar((600, 400), 570, 29), (886, 110), (696, 476))
    fill(m, face, squares((600, 380), 64), seed, outside=[boss], rounding=18)
    return m


def castle(seed: int) -> Maze:
    """Five keys lead up both towers, and each opens a short way back. The sixth is for the treasury."""
    m = Maze("six-key-castle", "Six-Key Castle", "hard", "castle", 1500, 1000, 16, 10, (750, 925), (750, 150))
    half = line(750, 968, 46, 968, 46, 328, 14, 328, 174, 70, 334, 328, 302, 328, 302, 520, 366, 520, 366, 456,
                430, 456, 430, 520, 494, 520, 494, 456, 558, 456, 558, 200, 622, 200, 622, 264, 686, 264, 686, 170,
                660, 170, 750, 40)
    outline = half + mirrored(half, 750)[1:]
    arch = [(686, 968), *arc((750, 880), 64, 180, 360), (814, 968)]
    m.wall(outline, arch, line(558, 648, 942, 648), line(750, 328, 750, 648), line(686, 264, 686, 328),
           line(750, 328, 814, 328, 814, 264))
    for part in (line(302, 520, 302, 968), line(558, 456, 558, 968), line(46, 328, 302, 328), line(46, 648, 302, 648),
                 closed(line(174, 70, 174, 14, 240, 32, 174, 50))):
        m.wall(part, mirrored(part, 750))
    for place in ((750, 816), (558, 872), (1198, 872), (142, 648), (206, 328), (1294, 328)):
        m.gap(place, 64)
    m.door(m.gap((942, 872), 64), "red")
    m.door(m.gap((942, 552), 64), "green")
    m.door(m.gap((846, 648), 64), "yellow")
    m.door(m.gap((302, 872), 64), "yellow")
    m.door(m.gap((302, 616), 64), "blue")
    m.door(m.gap((558, 552), 64), "blue")
    m.door(m.gap((654, 648), 64), "purple")
    m.door(m.gap((1198, 616), 64), "blue")
    m.door(((686, 328), (750, 328)), "purple")
    m.wall(line(1326, 968, 1326, 840, 1454, 840))
    m.door(m.gap((1358, 840), 64), "orange")
    m.key((398, 488), "red")
    m.key((1422, 680), "green")
    m.key((910, 232), "yellow")
    m.key((174, 170), "blue")
    m.key((1326, 170), "purple")
    m.key((590, 232), "orange")
    m.gems((1358, 936), (1422, 936), (1422, 872), (78, 936), (1102, 488))
    fill(m, outline, squares((46, 968), 64), seed, outside=[arch, box(1326, 840, 1454, 968)],
         clear=[line(750, 300, 750, 150)])
    return m


def world() -> World:
    return World("30-keys", "Key Castle", "Find the key, and its door opens.",
                 "Every door in the castle stands open. The queen makes you Keeper of the Keys!",
                 [padlock(13), big_key(26), crown(), Released("old-town", "castle"), shield(12), castle(4)])
