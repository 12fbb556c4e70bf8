#!/usr/bin/python3
"""Draws the editor's stickers: the adventure's props, whole and large enough to print.

Usage: build-aux/art/stickers.py data/stickers
"""

import sys
from collections.abc import Callable
from pathlib import Path

import cairo
import tiles
from tiles import GREEN, Pen, oval, paint, pen_for, shadow, slab, trace

LONGEST_SIDE = 320  # pixels
PROPS = {name: (width, height, draw) for name, width, height, draw, _ in tiles.PROPS}


def hedge(cr: Pen) -> None:
    shadow(cr, tiles.box(6, 44, 134, 18))
    puffs = [oval(22 + 20 * i, 30 + i % 2 * 2, 18, 21) for i in range(6)]
    paint(trace(cr, *puffs), None, GREEN[0], 5)
    paint(trace(cr, *puffs), GREEN[1])
    paint(trace(cr, *(oval(21 + 20 * i, 24 + i % 2 * 2, 14, 13) for i in range(6))), GREEN[2])
    paint(trace(cr, *(oval(18 + 20 * i, 18 + i % 2 * 2, 6, 4) for i in range(6))), GREEN[3])


def flowers(cr: Pen) -> None:
    for x, y, colour in ((13, 20, 0xFF7FA8), (36, 22, 0xA98BF5), (25, 12, 0xF2544B)):
        paint(slab(cr, x - 0.8, y, 1.6, 44 - y, 0.8), GREEN[1])
        paint(trace(cr, oval(x + 3.5, 37, 3.5, 1.8)), GREEN[2])
        tiles.flower(cr, x, y, colour, 3.8)


PROPS |= {"hedge": (144, 64, hedge), "flowers": (48, 48, flowers)}
# Each is its props, back to front. src/render/stickers.c lists the same names.
STICKERS = {
    "tree": ["trunk", "crown"], "apple-tree": ["trunk", "crown-apples"], "blossom-tree": ["trunk", "crown-blossom"],
    "autumn-tree": ["trunk", "crown-autumn"], "red-house": ["cottage", "roof-red"],
    "blue-house": ["cottage", "roof-blue"], "star": ["dais"],
} | {name: [name] for name in ("hedge", "flowers", "toadstools", "rock", "lily", "fountain", "bridge", "pillar")}


def draw_sticker(path: Path, width: int, height: int, parts: list[Callable[[Pen], None]]) -> None:
    scale = LONGEST_SIDE / max(width, height)
    picture = cairo.ImageSurface(cairo.FORMAT_ARGB32, round(width * scale), round(height * scale))
    for part in parts:
        cr = pen_for(picture)
        cr.scale(scale, scale)
        part(cr)
    picture.write_to_png(str(path))


def main(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for name, props in STICKERS.items():
        width, height, _ = PROPS[props[0]]
        draw_sticker(folder / f"{name}.png", width, height, [PROPS[prop][2] for prop in props])


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
