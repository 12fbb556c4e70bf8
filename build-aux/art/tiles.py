#!/usr/bin/python3
"""Draws the two tilesets of the shipped adventure: tiles.py data/adventure"""
import math
import random
import sys
import xml.etree.ElementTree as ET
from collections.abc import Callable
from pathlib import Path

import cairo

Pen = cairo.Context
Point = tuple[float, float]
Shapes = list[list[Point]]

TILE = 48
COLUMNS = 16
WATER_FRAMES = 4
GRASS, BLADE, LEAF, LEAF_EDGE = 0x9BD46A, 0x7FBF55, 0x4FA650, 0x27663A
WOOD, WOOD_EDGE, STONE, STONE_EDGE = 0xD9A566, 0x7A4E2D, 0xC3C6D1, 0x565B70


def paint(cr: Pen, fill: int | None, edge: int | None = None, width: float = 2, alpha: float = 1) -> None:
    for colour, draw in ((fill, cr.fill_preserve), (edge, cr.stroke_preserve)):
        if colour is not None:
            cr.set_source_rgba((colour >> 16) / 255, (colour >> 8 & 255) / 255, (colour & 255) / 255, alpha)
            cr.set_line_width(width)
            draw()
    cr.new_path()


def oval(x: float, y: float, rx: float, ry: float, sides: int = 40) -> list[Point]:
    return [(x + rx * math.cos(math.tau * i / sides), y + ry * math.sin(math.tau * i / sides)) for i in range(sides)]


def box(x: float, y: float, w: float, h: float) -> list[Point]:
    return [(x, y), (x + w, y), (x + w, y + h), (x, y + h)]


def trace(cr: Pen, *shapes: list[Point], dy: float = 0, closed: bool = True) -> Pen:
    for shape in shapes:
        cr.new_sub_path()
        for x, y in shape:
            cr.line_to(x, y + dy)
        if closed:
            cr.close_path()
    return cr


def disc(cr: Pen, x: float, y: float, radius: float) -> Pen:
    return trace(cr, oval(x, y, radius, radius))


def slab(cr: Pen, x: float, y: float, w: float, h: float, r: float = 3) -> Pen:
    cr.new_sub_path()
    for i, (cx, cy) in enumerate(box(x + r, y + r, w - 2 * r, h - 2 * r)):
        cr.arc(cx, cy, r, (i + 2) * math.pi / 2, (i + 3) * math.pi / 2)
    cr.close_path()
    return cr


def shadow(cr: Pen, *shapes: list[Point], dy: float = 0) -> None:
    paint(trace(cr, *shapes, dy=dy), 0x143C32, alpha=0.2)


def patch(corners: int, steps: int = 10) -> Shapes:
    """The ground that a terrain covers, reaching past the tile so that no outline shows on a seam.
    The bits of `corners` run clockwise from the top left."""
    bend = [(-14 + 14 * math.cos(a), -14 + 14 * math.sin(a))
            for a in (math.pi / 2 * i / steps for i in range(steps + 1))]
    nook: list[Point] = [(0, -48), *bend, (-48, 0)]
    kinds: dict[int, list[Point]] = {
        1: nook + [(-48, -48)], 3: box(-48, -48, 96, 48),
        14: nook + [(-48, 48), (48, 48), (48, -48)], 15: box(-48, -48, 96, 96)}
    if corners in (5, 10):
        return patch(corners & 3, steps) + patch(corners & 12, steps)
    for turns in range(4):
        shape = kinds.get((corners >> turns | corners << 4 - turns) & 15)
        if shape:
            for _ in range(turns):
                shape = [(-y, x) for x, y in shape]
            return [[(x + 24, y + 24) for x, y in shape]]
    return []


def tuft(cr: Pen, x: float, y: float) -> None:
    blades = [[(x + 2 * i, y), (x + 4 * i, y - 6 + abs(i) * 2)] for i in (-1, 0, 1)]
    paint(trace(cr, *blades, closed=False), None, BLADE, 1.8)


def flower(cr: Pen, x: float, y: float, colour: int, size: float) -> None:
    paint(trace(cr, oval(x - size, y + 2 * size, size * 1.3, size * 0.6),
                oval(x + size, y + 2 * size, size * 1.3, size * 0.6)), LEAF)
    for px, py in oval(x, y, size * 1.2, size * 1.2, 5):
        paint(disc(cr, px, py, size * 0.9), colour)
    paint(disc(cr, x, y, size * 0.7), 0xE8892B)


def meadow(cr: Pen, number: int) -> None:
    """0 to 7 are grass, and then come two each of white, pink, blue and yellow flowers."""
    dice = random.Random(number)
    paint(trace(cr, box(0, 0, TILE, TILE)), GRASS)
    spots = [(x + dice.uniform(-4, 4), y + dice.uniform(-3, 3)) for x, y in oval(24, 24, 13, 13, 3)]
    dice.shuffle(spots)
    if number % 2:
        paint(trace(cr, oval(dice.uniform(16, 32), dice.uniform(12, 36), 14, 8)), 0xA3DA72)
    for x, y in spots[:number // 3 if number < 8 else 2 + number % 2]:
        if number < 8:
            tuft(cr, x, y)
        else:
            flower(cr, x, y, (0xFFFFFF, 0xFF9EC0, 0x8FA8FF, 0xFFE23D)[number // 2 - 4], 3.2 if number > 13 else 2.2)


def path(cr: Pen, corners: int) -> None:
    paint(trace(cr, *patch(corners)), None, 0xC2D77F, 16)
    paint(trace(cr, *patch(corners)), 0xF0DBA4, 0xF0DBA4, 8)
    dice = random.Random(corners)
    trace(cr, *patch(corners)).clip()
    for _ in range(4):
        paint(trace(cr, oval(dice.uniform(5, 43), dice.uniform(5, 43), dice.uniform(1.5, 3), 1.5)), 0xDDC288)


def paving(cr: Pen, corners: int) -> None:
    paint(trace(cr, *patch(corners)), 0xC8C3A8, 0xB2C68A, 6)
    trace(cr, *patch(corners)).clip()
    for i, (x, y) in enumerate(((0, 0), (24, 0), (-12, 24), (12, 24), (36, 24))):
        paint(slab(cr, x + 1, y + 1, 22, 22, 5), (0xE6DFC8, 0xDFD8BF, 0xE2DBC5, 0xE9E3CF, 0xE2DBC5)[i])


def water(cr: Pen, corners: int, frame: int) -> None:
    swell = math.sin(math.tau * frame / WATER_FRAMES)
    shape = patch(corners)
    paint(trace(cr, *shape), None, BLADE, 9)
    paint(trace(cr, *shape), 0xB98A58, 0x8A6540, 3)
    trace(cr, *shape).clip()
    paint(trace(cr, *shape, dy=6), 0x56B7E8)
    trace(cr, *shape, dy=6).clip()
    paint(trace(cr, *shape, dy=6), None, 0x79CDF0, 20 + 2 * swell)
    paint(trace(cr, *shape, dy=6), None, 0xE6F8FF, 6 + 2 * swell)
    for x, y, way in ((13, 12, 1), (35, 35, -1)) if corners == 15 else ():
        cr.arc(x + way * swell * 1.5, y - 6, 9, 0.9 - way * swell * 0.2, 2.2 + way * swell * 0.2)
        paint(cr, None, 0xFFFFFF, 1.8, 0.3 + 0.15 * way * swell)


def raised(cr: Pen, corners: int, side: int, top: int, edge: int) -> None:
    """A terrain with a front face. Leaves the pen clipped to its top."""
    shape = patch(corners)
    shadow(cr, *shape, dy=9)
    paint(trace(cr, *shape, dy=4), side, edge, 2.5)
    paint(trace(cr, *shape, dy=-1), side)
    paint(trace(cr, *shape, dy=-7), top, edge, 2.5)
    trace(cr, *shape, dy=-7).clip()


def hedge(cr: Pen, corners: int) -> None:
    raised(cr, corners, 0x357F43, LEAF, LEAF_EDGE)
    for row in range(-1, 5):
        for column in range(-1, 4):
            x, y = column * 16 + row % 2 * 8, row * 12
            paint(disc(cr, x, y + 2, 8.5), 0x429549)
            paint(disc(cr, x, y, 8.5), (LEAF, 0x58B056, 0x54AB52)[(column + row % 4) % 3])
    paint(trace(cr, oval(9, 8, 3, 1.6), oval(40, 35, 3, 1.6), oval(33, 12, 2, 1.3)), 0x83CE6E)
    paint(trace(cr, *patch(corners), dy=-7), None, LEAF_EDGE, 2.5)


def wall(cr: Pen, corners: int) -> None:
    raised(cr, corners, 0x868BA1, 0x9DA1B3, STONE_EDGE)
    for row in range(3):
        for column in range(-1, 2):
            paint(slab(cr, column * 24 + row * 8 + 1, row * 16 + 1, 22, 14, 4),
                  (STONE, 0xCED1DA, 0xB8BCC9)[(column % 2 + row) % 3])
    if corners % 3 == 0:
        for x, y in ((34, 9), (12, 36)):
            paint(trace(cr, oval(x, y, 7, 4), oval(x + 4, y + 3, 5, 4)), 0x8FBF6A)
    paint(trace(cr, *patch(corners), dy=-7), None, STONE_EDGE, 2.5)


def trunk(cr: Pen) -> None:
    shadow(cr, oval(60, 126, 46, 15))
    paint(trace(cr, [(51, 80), (69, 80), (70, 119), (78, 130), (65, 129), (60, 134), (55, 129), (42, 130),
                     (50, 119)]), 0xA9713F, WOOD_EDGE, 2.5)


def crown(cr: Pen, tones: tuple[int, int, int, int], fruit: int | None = None) -> None:
    puffs = [oval(x, y, 21, 21) for x, y in oval(60, 55, 35, 30, 9)] + [oval(60, 55, 30, 30)]
    paint(trace(cr, *puffs), None, tones[0], 5)
    paint(trace(cr, *puffs), tones[1])
    paint(trace(cr, *(oval(x, y, 18, 18) for x, y in oval(58, 46, 29, 22, 8)), oval(58, 46, 25, 25)), tones[2])
    paint(trace(cr, oval(44, 30, 14, 11), oval(60, 25, 12, 9), oval(34, 43, 8, 7)), tones[3])
    for x, y in ((30, 62), (54, 50), (84, 38), (72, 76), (94, 62), (46, 84)) if fruit else ():
        paint(disc(cr, x, y, 4.5), fruit)
        paint(disc(cr, x - 1.5, y - 1.5, 1.3), 0xFFFFFF, alpha=0.7)


def cottage(cr: Pen) -> None:
    shadow(cr, box(14, 120, 170, 68))
    paint(slab(cr, 18, 84, 156, 96), 0xFFF3D6, WOOD_EDGE, 2.5)
    paint(slab(cr, 18, 168, 156, 12), STONE, STONE_EDGE)
    paint(slab(cr, 80, 128, 32, 52, 8), 0xB5713C, WOOD_EDGE, 2.5)
    paint(disc(cr, 105, 156, 2.5), 0xFFE23D)
    for x in (34, 128):
        paint(slab(cr, x, 126, 30, 26), 0xAEE3F7, WOOD_EDGE, 2.5)
        paint(trace(cr, [(x + 15, 126), (x + 15, 152)], [(x, 139), (x + 30, 139)]), None, WOOD_EDGE)
        paint(slab(cr, x - 3, 154, 36, 8), WOOD, WOOD_EDGE)
        for i in range(4):
            paint(disc(cr, x + 3 + 8 * i, 153, 3.5), (0xFF7FA8, 0xF2544B)[i % 2])


def roof(cr: Pen, colour: int, edge: int) -> None:
    outline: list[Point] = [(28, 24), (164, 24), (188, 114), (4, 114)]
    shadow(cr, box(18, 110, 156, 12))
    cr.save()
    trace(cr, outline).clip()
    for row in range(6, 0, -1):
        for column in range(11):
            paint(disc(cr, column * 20 + row % 2 * 10, row * 16 + 11, 12), colour, edge, 1.2)
    cr.restore()
    paint(trace(cr, outline), None, edge, 3)
    paint(slab(cr, 24, 19, 144, 9), colour, edge, 2.5)
    paint(slab(cr, 128, 8, 20, 38), STONE, STONE_EDGE)
    paint(slab(cr, 125, 4, 26, 9), STONE, STONE_EDGE)


def bridge(cr: Pen) -> None:
    for i in range(9):
        paint(trace(cr, box(i * 16, 2, 16, 96)), (WOOD, 0xE3B377)[i % 2], 0xA9773F, 1.5)
    shadow(cr, box(22, 99, 100, 9), box(0, 10, 144, 6))
    for y in (2, 91):
        paint(slab(cr, 2, y, 140, 8), 0xB5713C, WOOD_EDGE)
        for x in (1, 44, 88, 131):
            paint(slab(cr, x, y - 1, 12, 14), WOOD, WOOD_EDGE)


def fountain(cr: Pen) -> None:
    shadow(cr, oval(48, 62, 47, 33))
    paint(trace(cr, oval(48, 58, 43, 31)), 0x868BA1, STONE_EDGE, 2.5)
    paint(trace(cr, oval(48, 49, 43, 31)), STONE, STONE_EDGE, 2.5)
    paint(trace(cr, oval(48, 49, 33, 22)), 0x56B7E8, STONE_EDGE)
    paint(trace(cr, oval(48, 52, 20, 11)), None, 0xE6F8FF)
    paint(slab(cr, 42, 28, 12, 27), STONE, STONE_EDGE)
    for x in (37, 59):
        cr.arc(x, 29, 11, math.pi, math.tau)
        paint(cr, None, 0xE6F8FF, 3.5)


def dais(cr: Pen) -> None:
    paint(disc(cr, 60, 63, 54), 0x868BA1, STONE_EDGE)
    paint(disc(cr, 60, 58, 54), 0xF4F1E6, STONE_EDGE)
    points = [(y, 118 - x) for x, y in oval(60, 60, 48, 48, 5)]
    paint(trace(cr, points), 0xFFE9A0, 0xD9A521, 3)
    paint(trace(cr, [points[2 * i % 5] for i in range(5)]), 0xFFD23D, 0xD9A521)


def pillar(cr: Pen) -> None:
    shadow(cr, oval(24, 62, 22, 9))
    paint(slab(cr, 6, 52, 36, 13), 0x9DA1B3, STONE_EDGE)
    paint(slab(cr, 11, 14, 26, 43), STONE, STONE_EDGE)
    paint(trace(cr, *(box(x, 24, 0, 27) for x in (18, 24, 30))), None, 0x9DA1B3)
    paint(trace(cr, oval(24, 14, 15, 7)), 0xE2E4EA, STONE_EDGE)


def rock(cr: Pen) -> None:
    shadow(cr, oval(24, 37, 22, 8))
    paint(trace(cr, [(5, 34), (9, 19), (22, 11), (37, 16), (43, 33), (32, 40), (14, 40)]), 0xA9AEBE, STONE_EDGE)
    paint(trace(cr, [(12, 21), (22, 15), (34, 18), (28, 26), (15, 27)]), 0xCED1DA)


def toadstools(cr: Pen) -> None:
    for x, y, size in ((18, 24, 11), (34, 34, 7)):
        paint(slab(cr, x - size / 3, y - 2, size / 1.5, size + 2, 2), 0xFFF3D6, WOOD_EDGE, 1.5)
        cr.arc(x, y, size, math.pi, math.tau)
        cr.close_path()
        paint(cr, 0xF2544B, 0x8F2B2B, 1.5)
        paint(disc(disc(cr, x - size / 3, y - size / 2, size / 5), x + size / 2.4, y - size / 3, size / 7), 0xFFFFFF)


def lily(cr: Pen) -> None:
    for x, y, size in ((18, 20, 14), (37, 37, 8)):
        cr.move_to(x, y)
        cr.arc(x, y, size, 0.3, math.tau - 0.3)
        cr.close_path()
        paint(cr, 0x6CC263, 0x357F43, 1.5)
    flower(cr, 15, 16, 0xFFD1E3, 3.2)


# A row of the sheet each, with a tile for every choice of corners: name, drawing, whether it is solid.
TERRAINS: list[tuple[str, Callable[[Pen, int], None], bool]] = [
    ("Path", path, False), ("Paving", paving, False), ("Hedge", hedge, True), ("Wall", wall, True),
    ("Water", lambda cr, corners: water(cr, corners, 0), True)]

GREEN = (LEAF_EDGE, 0x3F9A4B, 0x5DB957, 0x83CE6E)
# Name, width, height, drawing, collision shapes. A crown or roof goes where its trunk or cottage is.
PROPS: list[tuple[str, int, int, Callable[[Pen], None], Shapes]] = [
    ("trunk", 120, 144, trunk, [oval(60, 122, 14, 11, 8)]),
    ("crown", 120, 144, lambda cr: crown(cr, GREEN), []),
    ("crown-apples", 120, 144, lambda cr: crown(cr, GREEN, 0xF2544B), []),
    ("crown-blossom", 120, 144, lambda cr: crown(cr, (0xA8507A, 0xEE8FB5, 0xFBB1CE, 0xFFD6E6), 0xFFFFFF), []),
    ("crown-autumn", 120, 144, lambda cr: crown(cr, (0x96521F, 0xE08A2E, 0xF5AB3D, 0xFFCE63)), []),
    ("cottage", 192, 192, cottage, [box(18, 70, 156, 110)]),
    ("roof-red", 192, 192, lambda cr: roof(cr, 0xE8705A, 0x96382F), []),
    ("roof-blue", 192, 192, lambda cr: roof(cr, 0x6F9BDB, 0x36538F), []),
    ("bridge", 144, 108, bridge, [box(0, 0, 144, 8), box(0, 90, 144, 10)]),
    ("fountain", 96, 96, fountain, [oval(48, 54, 42, 33, 12)]),
    ("dais", 120, 120, dais, []),
    ("pillar", 48, 72, pillar, [oval(24, 44, 16, 22, 8)]),
    ("rock", 48, 48, rock, [oval(24, 28, 18, 13, 8)]),
    ("toadstools", 48, 48, toadstools, []),
    ("lily", 48, 48, lily, []),
]


def pen_for(surface: cairo.ImageSurface, x: int = 0, y: int = 0) -> Pen:
    cr = cairo.Context(surface)
    cr.translate(x, y)
    cr.set_line_cap(cairo.LINE_CAP_ROUND)
    cr.set_line_join(cairo.LINE_JOIN_ROUND)
    return cr


def add(parent: ET.Element, tag: str, **values: object) -> ET.Element:
    return ET.SubElement(parent, tag, {key: str(value) for key, value in values.items()})


def add_shapes(tile: ET.Element, shapes: Shapes) -> None:
    if shapes:
        group = add(tile, "objectgroup", draworder="index")
        for number, shape in enumerate(shapes, 1):
            points = " ".join(f"{round(x)},{round(y)}" for x, y in shape)
            add(add(group, "object", id=number, x=0, y=0), "polygon", points=points)


def new_tileset(name: str, size: int, count: int, columns: int) -> ET.Element:
    return ET.Element("tileset", version="1.10", name=name, tilewidth=str(size), tileheight=str(size),
                      tilecount=str(count), columns=str(columns))


def save(tileset: ET.Element, folder: Path) -> None:
    ET.indent(tileset, " ")
    text = ET.tostring(tileset, "unicode", xml_declaration=True)
    (folder / f"{tileset.get('name')}.tsx").write_text(text + "\n", encoding="utf-8")


def draw_ground(folder: Path) -> None:
    rows = len(TERRAINS) + WATER_FRAMES
    sheet = cairo.ImageSurface(cairo.FORMAT_ARGB32, COLUMNS * TILE, rows * TILE)

    def cell(column: int, row: int) -> Pen:
        cr = pen_for(sheet, column * TILE, row * TILE)
        trace(cr, box(0, 0, TILE, TILE)).clip()
        return cr

    tileset = new_tileset("ground", TILE, rows * COLUMNS, COLUMNS)
    add(tileset, "image", source="ground.png", width=sheet.get_width(), height=sheet.get_height())
    brushes = ET.Element("wangsets")
    for number in range(COLUMNS):
        meadow(cell(number, 0), number)
    for row, (name, draw, solid) in enumerate(TERRAINS, 1):
        brush = add(brushes, "wangset", name=name, type="corner", tile=row * COLUMNS + 15)
        add(brush, "wangcolor", name=name, color="#ff0000", tile=-1, probability=1)
        for corners in range(1, COLUMNS):
            number = row * COLUMNS + corners
            draw(cell(corners, row), corners)
            add(brush, "wangtile", tileid=number, wangid=",".join(f"0,{corners >> i & 1}" for i in (1, 2, 3, 0)))
            if not solid:
                continue
            tile = add(tileset, "tile", id=number)
            add_shapes(tile, [[(min(max(x, 0), TILE), min(max(y, 0), TILE)) for x, y in shape]
                              for shape in patch(corners, 2)])
            if name == "Water":
                animation = add(tile, "animation")
                for frame in range(WATER_FRAMES):
                    add(animation, "frame", tileid=number + frame * COLUMNS, duration=300)
                for frame in range(1, WATER_FRAMES):
                    water(cell(corners, row + frame), corners, frame)
    tileset.append(brushes)
    sheet.write_to_png(str(folder / "ground.png"))
    save(tileset, folder)


def draw_props(folder: Path) -> None:
    (folder / "props").mkdir(exist_ok=True)
    tileset = new_tileset("props", max(prop[1] for prop in PROPS), len(PROPS), 0)
    for number, (name, width, height, draw, shapes) in enumerate(PROPS):
        picture = cairo.ImageSurface(cairo.FORMAT_ARGB32, width, height)
        draw(pen_for(picture))
        picture.write_to_png(str(folder / "props" / f"{name}.png"))
        tile = add(tileset, "tile", id=number)
        add(tile, "image", source=f"props/{name}.png", width=width, height=height)
        add_shapes(tile, shapes)
    save(tileset, folder)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    draw_ground(Path(sys.argv[1]))
    draw_props(Path(sys.argv[1]))
