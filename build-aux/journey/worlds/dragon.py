"""The finale: keys, switches and pads together, and an adventure."""

from kit.corridors import fill, squares
from kit.lattices import wheel
from kit.maze import Maze, Released, World
from kit.overlap import behind, merged, stacked, within
from kit.shapes import arc, bend, box, closed, curve, flipped, line, mirrored, polar, rounded


def hourglass(seed: int) -> Maze:
    """Opening the neck shuts the way to the goal, until it is switched back. The key opens a short way there."""
    m = Maze("hourglass", "Hourglass", "easy", "volcano", start=(600, 146), goal=(900, 68))
    quarter = curve(345, 104, 360, 210, 450, 310, 545, 365, 562, 400)
    side = quarter + flipped(quarter, 400)[1:]
    glass = closed(side + mirrored(side, 600))
    m.wall(rounded(box(190, 32, 1010, 104), 30), rounded(box(190, 696, 1010, 768), 30), side, mirrored(side, 600))
    m.wall(*(line(x, 104, x, 696) for x in (222, 294, 906, 978)))
    m.gate(((562, 400), (638, 400)), "blue")
    m.gate(m.gap((420, 104)), "blue", True)
    m.door(((780, 32), (780, 104)), "yellow")
    m.switch((805, 150), "blue")
    m.teleporter((395, 655), (258, 150))
    m.gap((258, 696), 72)
    m.gap((942, 696), 72)
    m.key((942, 400), "yellow")
    m.door(((906, 300), (978, 300)), "yellow")
    m.teleporter((942, 215), (470, 255))
    m.gems((942, 142), (805, 655), (235, 68))
    fill(m, glass, squares((564, 112), 72), seed, rounding=36)
    return m


def potions(seed: int) -> Maze:
    """Green has to be on to get to the third bottle, and off to climb it, until a second way is open."""
    m = Maze("potions", "Three Potions", "moderate", "candy", 1350, 900, 16, 10, (250, 820), (1160, 95))
    bottles = [merged(arc((250, 635), 225), box(205, 240, 295, 450)),
               rounded(closed(line(665, 170, 755, 170, 755, 370, 960, 860, 460, 860, 665, 370)), 40),
               rounded(closed(line(1115, 140, 1205, 140, 1205, 250, 1320, 330, 1320, 860, 1000, 860, 1000, 330,
                                   1115, 250)), 30)]
    corks = [rounded(box(x - 62, y - 85, x + 62, y + 12), 16) for x, y in ((250, 240), (710, 170), (1160, 135))]
    m.wall(*stacked(*corks, *bottles))
    for bottle, x, y in zip(bottles, (250, 710, 1160), (620, 640, 560)):
        m.wall(*within(curve(x - 240, y, x - 120, y - 18, x, y, x + 120, y + 18, x + 240, y), bottle))
    m.gate(m.gap((250, 620)), "green")
    m.gate(m.gap((710, 640)), "purple")
    m.gate(m.gap((1160, 560)), "green", True)
    m.gap((250, 252))
    m.gap((710, 182))
    m.door(m.gap((1160, 147)), "orange")
    m.teleporter((400, 720), (540, 820))
    m.teleporter((140, 520), (1040, 820))
    m.teleporter((780, 580), (1280, 820))
    m.switch((875, 820), "green")
    m.switch((1040, 610), "purple")
    m.key((710, 130), "orange")
    m.gems((250, 200), (85, 680), (1280, 370))
    m.sign((185, 805), "A switch in one bottle moves the gates in the others.")
    for bottle, lattice in zip(bottles, (squares((x, 860), 64) for x in (218, 678, 1000))):
        fill(m, bottle, lattice, seed, outside=corks, rounding=26, clear=[[m.start, (185, 805)]])
    return m


def chest(seed: int) -> Maze:
    """Tunnels pass under the straps. Blue lets you up the left one, and has to be undone to get down the right."""
    m = Maze("treasure-chest", "Treasure Chest", "moderate", "beach", 1350, 900, 16, 10, (131, 804), (675, 410))
    outline = [(99, 836), *bend((99, 388), (99, 68), (323, 68)), *bend((1027, 68), (1251, 68), (1251, 388)),
               (1251, 836), (99, 836)]
    lock = rounded(closed(line(611, 324, 739, 324, 739, 470, 675, 516, 611, 470)), 16)
    straps = [box(355, 68, 419, 836), box(931, 68, 995, 836)]
    m.wall(outline, lock, *behind(line(99, 388, 1251, 388), lock, *straps))
    m.wall(*(line(x, 68, x, 836) for x in (355, 419, 931, 995)))
    m.wall(*(line(x, 836, x + 16, 876, x + 112, 876, x + 128, 836) for x in (131, 1091)))
    for x, y in ((387, 740), (963, 548), (387, 292), (963, 164)):
        m.tunnel((x - 64, y), (x + 64, y))
    m.gate(m.gap((419, 484), 64), "blue")
    m.gap((355, 164), 64)
    m.door(m.gap((995, 292), 64), "red")
    m.gate(((931, 420), (995, 420)), "blue", True)
    m.door(m.gap((995, 740), 64), "yellow")
    m.door(m.gap((611, 430), 64), "yellow")
    m.switch((1219, 804), "blue")
    m.switch((451, 100), "blue")
    m.key((1205, 356), "red")
    m.key((963, 804), "yellow")
    m.gems((387, 804), (963, 100), (145, 356), (131, 420), (675, 804))
    fill(m, outline, squares((99, 836), 64), seed, outside=[lock, *straps], rounding=18)
    return m


def slime_king(seed: int) -> Maze:
    """Village, wood, mine and fort. Each person tells where the next one is."""
    m = Maze("slime-king", "The Slime King", "moderate", "garden", 1530, 1020, 18, 12, (250, 790), (1150, 165))
    village = arc((250, 760), 215)
    wood = merged(*(arc(place, radius) for place, radius in (((210, 330), 185), ((370, 215), 190), ((580, 230), 185),
                                                             ((520, 400), 170), ((300, 450), 165))))
    mine = curve(690, 690, 850, 620, 1080, 650, 1330, 655, 1465, 780, 1370, 955, 1080, 965, 800, 960, 650, 860,
                 690, 690)
    fort = merged(box(910, 90, 1430, 530), *(arc((x, y), 62) for x in (910, 1430) for y in (90, 530)))
    m.wall(*stacked(village, wood, mine, fort))
    m.wall(*(closed(line(x - 36, y + 30, x - 36, y - 10, x, y - 42, x + 36, y - 10, x + 36, y + 30))
             for x, y in ((140, 720), (250, 905), (365, 690))))
    m.wall(line(1060, 90, 1060, 380, 1280, 380, 1280, 90), line(1060, 250, 1280, 250))
    m.gap((260, 545), 90)
    m.wall(*behind(rounded(box(400, 786, 570, 874), 44), village))
    m.door(m.gap(polar((250, 760), 215, 19), 80), "blue")
    m.tunnel((520, 830), (700, 830))
    m.teleporter((1400, 800), (1170, 492))
    m.door(m.gap((1170, 380)), "red")
    m.door(m.gap((1170, 250)), "yellow")
    m.key((690, 190), "blue")
    m.key((1060, 920), "red")
    m.key((1430, 90), "yellow")
    m.checkpoints((770, 830), (1170, 428))
    m.gems((80, 320), (370, 70), (860, 670), (910, 90), (910, 530), (1430, 530))
    m.player = {"Life": 24, "Attack": 3, "Defence": 1, "Sprite": "hero", "Weapon": "sword"}
    m.actor("character", (215, 690), Radius=18, Name="Baker", Sprite="villager", Lines="\n".join((
        "Oh, crumbs! The Slime King has taken the birthday cake I baked.",
        "He ran off through the old mine and locked the blue door.",
        "The Owl Keeper in the wood knows about keys. Go north and ask!")))
    m.actor("character", (330, 420), Radius=18, Name="Owl Keeper", Sprite="sage", Lines="\n".join((
        "My owls saw a slime hide the blue key at the far end of the wood.",
        "The red key fell deep in the mine, where the beetles live.",
        "The king keeps the yellow one in a tower. He is not bad, you know. Nobody ever invites him.")))
    m.actor("character", (1235, 195), Radius=18, Name="Royal Cook", Sprite="villager", Lines="\n".join((
        "The cake is safe! The king only wanted to come to the party.",
        "Take it home, and save him a big slice.")))
    for place in ((480, 170), (630, 280), (947, 270), (1393, 270)):
        m.actor("monster", place, Radius=18, Name="Slime", Sprite="slime", Speed=3, Life=6, Attack=0, Defence=0)
    for place in ((960, 850), (1260, 780)):
        m.actor("monster", place, Radius=18, Name="Beetle", Sprite="beetle", Speed=4, Life=3, Attack=1, Defence=2)
    m.actor("monster", (1170, 296), Radius=32, Name="Slime King", Sprite="slime", Speed=0, Life=14, Attack=1, Defence=0)
    fill(m, wood, squares((290, 460), 76), seed, outside=[village], clear=[arc((330, 420), 30)], rounding=38)
    fill(m, mine, squares((662, 794), 72), seed, rounding=36, clear=[line(700, 830, 770, 830)])
    fill(m, fort, squares((1060, 380), 75), seed, outside=[box(1060, 90, 1280, 380)])
    return m


def dragon(seed: int) -> Maze:
    """The throat opens only with red off, and the chest can be walked into only with red on."""
    m = Maze("dragon", "The Sleeping Dragon", "hard", "volcano", 1500, 1000, 16, 10, (1375, 420), (105, 290))
    body = curve(50, 270, 90, 225, 170, 205, 240, 145, 340, 135, 420, 210, 460, 340, 530, 450, 660, 480, 860, 480,
                 1030, 550, 1160, 650, 1270, 655, 1325, 560, 1338, 440, 1412, 440, 1412, 590, 1345, 740, 1210, 805,
                 1060, 815, 900, 865, 650, 875, 470, 805, 355, 650, 310, 470, 270, 375, 180, 365, 80, 345, 50, 270)
    body = merged(body, rounded(closed(line(1375, 290, 1480, 475, 1270, 475)), 16))
    wing = closed(line(640, 520, 570, 270) + bend((570, 270), (600, 110), (720, 35))
                  + bend((720, 35), (1020, 10), (1320, 110)) + bend((1320, 110), (1170, 170), (1200, 330))
                  + bend((1200, 330), (1060, 350), (1050, 480)) + line(960, 560))
    legs = [rounded(closed(line(x, 780, x, 900, x - 70, 905, x - 70, 980, x + 120, 980, x + 130, 780)), 26)
            for x in (520, 940)]
    eye = arc((275, 215), 30, 20, 160)
    horns = [closed(line(x, y + 30, x + 95, y - 105, x + 65, y + 50)) for x, y in ((255, 135), (335, 160))]
    spikes = [closed(line(x - 40, y - 10, x + 45, y - 55, x + 15, y + 45)) for x, y in ((455, 310), (495, 400))]
    m.wall(*stacked(body, wing, *legs, *horns, *spikes), eye)
    m.wall(*within(bend((780, 460), (720, 680), (790, 900)), body), *within(line(250, 520, 520, 400), body),
           *within(line(240, 430, 480, 300), body))
    for rib in (bend((720, 35), (790, 250), (780, 476)), bend((720, 35), (1020, 130), (1200, 330))):
        m.wall(*behind(rib, body))
    m.gate(m.gap((752, 680)), "red")
    m.gate(m.gap((400, 451)), "green")
    m.gate(m.gap((370, 360)), "red", True)
    m.gap((580, 860))
    m.gate(m.gap((1000, 833)), "green")
    m.door(m.gap((930, 502)), "blue")
    m.tunnel((820, 270), (715, 290))
    m.tunnel((1010, 230), (1060, 150))
    m.door(((185, 196), (185, 365)), "yellow")
    m.switch((900, 680), "red")
    m.key((490, 942), "blue")
    m.switch((690, 120), "green")
    m.key((1180, 120), "yellow")
    m.teleporter((910, 942), (440, 640))
    m.sign((1372, 500), "Shh! Tiptoe from the tail to the nose. The last gate wants the red switch off.")
    m.gems((690, 430), (1080, 330), (690, 830), (1200, 760), (350, 185))
    fill(m, body, squares((868, 648), 64), seed, outside=[box(0, 0, 480, 440)], rounding=32,
         clear=[line(1375, 420, 1372, 500)])
    fill(m, wing, wheel((720, 35), 128, 64, 8), seed, outside=[body])
    return m


def world() -> World:
    return World("90-dragon", "Dragon Mountain", "Keys, switches and pads, all at once.",
                 "The dragon opens one eye and smiles. Nobody has ever come this far. You are a Maze Master!",
                 [hourglass(13), potions(4), chest(13), slime_king(3), Released("citadel", "castle"), dragon(3)])
