"""Usage: readers.py PENTAMAZE [WORD]. How the cost of reading grows, for the formats whose name has the word."""

import base64
import ctypes
import json
import os
import random
import struct
import sys
import tempfile
import zlib
from functools import cache
from pathlib import Path

from measure import compare, measure

SHEET = Path(__file__).resolve().parents[1] / "fixtures/tiled/art/tiles.png"
TILESET = {"firstgid": 1, "tilewidth": 16, "tileheight": 16}
ENDS = ["--from", "1,1", "--to", "3,3"]  # not every format has its own
MAZE = "[Maze]\nVersion=1\nWidth=90\nHeight=90\nStart=9+9\nGoals=80+80;\nTokenRadius=2\nWallWidth=1\nWalls=\n"


@cache
def blocks(cells):
    measure("generate", "--algorithm", "sidewinder", "--size", cells, "--seed", 1, "-o", "blocks.txt", runs=1)
    return Path("blocks.txt").read_text().splitlines()


def line_text(cells):
    def draw(row, even, odd):
        line = bytearray(row, "ascii")
        line[0::2], line[1::2] = line[0::2].replace(b"#", even), line[1::2].replace(b"#", odd)
        return line + b"\n"

    return b"".join(draw(row, b"|" if y % 2 else b"+", b"-") for y, row in enumerate(blocks(cells)))


def cell_table(cells):
    return "".join(",".join(row.replace("#", "1").replace(" ", "0")) + "\n" for row in blocks(cells))


def moving_ai(cells):
    rows = "".join(row.replace("#", "@").replace(" ", ".") + "\n" for row in blocks(cells))
    return f"type octile\nheight {2 * cells + 1}\nwidth {2 * cells + 1}\nmap\n{rows}"


def wall_list(count):
    return "".join(f"{i % 900}+{i % 349}+{i % 899}.5+{i % 350}\n" for i in range(count))


def slanted_picture(side):
    """Squares of 20 pixels, each with one of its diagonals drawn."""
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    rng = random.Random(1)
    stroke = [bytes(0 if abs(x - y) < 2 else 255 for x in range(20)) for y in range(20)]
    squares = [rng.choices((stroke, stroke[::-1]), k=side) for _ in range(side)]
    pixels = b"".join(b"\0" + b"".join(square[y] for square in row) for row in squares for y in range(20))
    header = struct.pack(">IIBBBBB", 20 * side, 20 * side, 8, 0, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(pixels)) + chunk(b"IEND", b"")


def tiles(side):
    return random.Random(1).choices((0, 1, 2), (8, 1, 1), k=side * side)


def element(tag, content="", **keys):
    return f"<{tag} " + " ".join(f'{key}="{value}"' for key, value in keys.items()) + f">{content}</{tag}>\n"


def tileset(content="", **keys):
    return element("tileset", element("image", source=SHEET) + content, **{**TILESET, **keys})


def tmx(side, content):
    return element("map", content, width=side, height=side, tilewidth=16, tileheight=16)


def layer(side, data, **keys):
    return element("layer", element("data", data, **keys), name="Walls", width=side, height=side)


def csv_layer(side):
    return layer(side, ",".join(map(str, tiles(side))), encoding="csv")


def tmx_csv(side):
    return tmx(side, tileset() + csv_layer(side))


def tmx_zstd(side):
    plain = struct.pack(f"<{side * side}I", *tiles(side))
    packed = ctypes.create_string_buffer(len(plain))
    length = ctypes.c_size_t(len(plain))
    size = ctypes.CDLL("libzstd.so.1").ZSTD_compress(packed, length, plain, length, 3)
    data = base64.b64encode(packed.raw[:size]).decode()
    return tmx(side, tileset() + layer(side, data, encoding="base64", compression="zstd"))


def tmx_tilesets(side):
    return tmx(side, "".join(tileset(firstgid=1 + 4 * i) for i in range(side * side // 30)) + csv_layer(side))


def boxes(side):
    """Turned, and some overlapping. The corner stays free for the start."""
    rng = random.Random(1)
    return [{"x": rng.randrange(64, 16 * side), "y": rng.randrange(64, 16 * side), "width": 24, "height": 12,
             "rotation": rng.randrange(90)} for _ in range(side * side // 10)] + [{"type": "start", "x": 8, "y": 8}]


def tmx_shapes(side):
    return tmx(side, element("objectgroup", "".join(element("object", **box) for box in boxes(side)), name="Walls"))


def tmx_tile_objects(side):
    described = "".join(element("tile", id=i) for i in range(side * side // 10))
    objects = "".join(element("object", gid=1, **box) for box in boxes(side))
    return tmx(side, tileset(described) + element("objectgroup", objects))


def json_map(side, **keys):
    return json.dumps({"width": side, "height": side, "tilewidth": 16, "tileheight": 16,
                       "tilesets": [{**TILESET, "image": str(SHEET)}], "layers": [{"name": "Walls", **keys}]})


def json_tiles(side):
    return json_map(side, type="tilelayer", width=side, height=side, data=tiles(side))


def json_shapes(side):
    return json_map(side, type="objectgroup", objects=boxes(side))


def unknown_keys(count):
    actors = "".join(f"[Actor {i + 1}]\nKind=drone\nPosition=40+40\n" for i in range(count // 50))
    return (MAZE + "".join(f"Later{i}=1\n" for i in range(count)) + actors +
            "".join(f"[Later {i}]\n# A note\nKey=1\n" for i in range(count)))


# The name, what makes the input, two sizes of which the second gives ten times as much, and what it is converted to.
CASES = [
    ("line text", line_text, 790, 2500, "txt"),
    ("cell table", cell_table, 500, 1581, "txt"),
    ("Moving AI map", moving_ai, 790, 2500, "txt"),
    ("wall list", wall_list, 100_000, 1_000_000, "maze"),
    ("traced picture", slanted_picture, 50, 158, "maze"),
    ("TMX, csv", tmx_csv, 316, 1000, "maze"),
    ("TMX, zstd", tmx_zstd, 316, 1000, "maze"),
    ("TMX, tilesets", tmx_tilesets, 316, 1000, "maze"),
    ("TMX, shapes", tmx_shapes, 340, 1075, "maze"),
    ("TMX, tile objects", tmx_tile_objects, 200, 632, "maze"),
    ("JSON, tiles", json_tiles, 316, 1000, "maze"),
    ("JSON, shapes", json_shapes, 340, 1075, "maze"),
    ("unknown keys and groups", unknown_keys, 10_000, 100_000, "maze"),
]


def write(content):
    Path("input").write_bytes(content.encode() if isinstance(content, str) else content)
    return "input"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for name, make, small, large, extension in CASES:
            if "".join(sys.argv[2:]) in name:
                compare(f"read {name}", lambda n: ["convert", write(make(n)), f"out.{extension}", *ENDS], small, large)
