"""Input past each limit is refused, naming the limit, by a program that may map only 1 GiB."""

import base64
import functools
import json
import os
import resource
import struct
import zlib
from pathlib import Path

from command import FIXTURES, run, scratch

MIB = 1 << 20
MAZE = (FIXTURES / "version-1.maze").read_text()
MAP = {"orientation": "orthogonal", "width": 4, "height": 3, "tilewidth": 16, "tileheight": 16, "tilesets": []}
TMX = '<map orientation="orthogonal" width="4" height="3" tilewidth="16" tileheight="16">%s</map>'


@functools.cache
def is_sanitized():
    """AddressSanitizer maps terabytes before the program starts."""
    return b"__asan_init" in Path(os.environ["PENTAMAZE"]).read_bytes()


def cap_memory():
    resource.setrlimit(resource.RLIMIT_AS, (1024 * MIB, 1024 * MIB))


def refused(limit, *args):
    message = run(*args, status=2, preexec_fn=None if is_sanitized() else cap_memory).stderr
    assert str(limit) in message, (limit, message)
    return message


def file_refused(limit, name, content):
    with scratch() as folder:
        file = folder / name
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        message = refused(limit, "convert", file, folder / "out.maze")
        assert name in message, message
        assert list(folder.iterdir()) == [file]


def maze_with(key, value):
    return "".join(f"{key}={value}\n" if line.startswith(key + "=") else line for line in MAZE.splitlines(True))


def tiled(*layers, **keys):
    return json.dumps({**MAP, "layers": layers, **keys})


def png(width, height):
    """All black, at one bit a pixel. The largest ones have only their first rows."""
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    rows = zlib.compress(bytes(min(((width + 7) // 8 + 1) * height, MIB)))
    header = struct.pack(">IIBBBBB", width, height, 1, 0, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", rows) + chunk(b"IEND", b"")


def packed_zeros(mebibytes):
    """As zlib and base64. After a full flush, every further mebibyte packs to the same bytes."""
    packer = zlib.compressobj()
    first, further = (packer.compress(bytes(MIB)) + packer.flush(zlib.Z_FULL_FLUSH) for _ in range(2))
    adler = (mebibytes * MIB % 65521) << 16 | 1
    return base64.b64encode(first + further * (mebibytes - 1) + b"\x03\x00" + struct.pack(">I", adler)).decode()


def test_too_many_walls():
    walls = "1+2+3+4;" * 2_000_001
    file_refused(2000000, "many.maze", maze_with("Walls", walls))
    file_refused(2000000, "list.txt", walls)
    line = '<objectgroup><object><polyline points="%s"/></object></objectgroup>' % ("0,0 1,1 " * 1_000_002)
    file_refused(2000000, "line.tmx", TMX % line)


def test_a_huge_list_of_walls_is_refused_as_it_is_read():
    walls = "1+2+3+4;" * (20 if is_sanitized() else 240) * (MIB // 8)
    file_refused(2000000, "many.maze", maze_with("Walls", walls))
    file_refused(2000000, "list.txt", walls)


def test_a_grid_that_needs_too_many_walls():
    file_refused(2000000, "checks.txt", ("# " * 1024 + "\n" + " #" * 1024 + "\n") * 1024)


def test_a_generated_maze_with_too_many_walls():
    with scratch() as folder:
        refused(2000000, "generate", "--size", "4096x4096", "-o", folder / "out.maze")


def test_too_many_cells():
    with scratch() as folder:
        for size in "4097x1", "1x4097", "99999999999x99999999999":
            refused(4096, "generate", "--size", size, "-o", folder / "out.txt")
    file_refused(4096, "wide.json", tiled({"type": "tilelayer", "width": 4097, "height": 1, "data": [0] * 4097},
                                          width=4097, height=1))


def test_too_many_characters():
    file_refused(8193, "wide.txt", ("#" * 8194 + "\n" + "#S E".ljust(8193) + "#\n") * 2)
    file_refused(8193, "tall.txt", "#S#\n" + "# #\n" * 8192 + "#E#\n")
    file_refused(8193, "lines.txt", ("+--" * 4097 + "+\n|" + "   " * 4096 + "  |\n") + "+--" * 4097 + "+\n")
    file_refused(8193, "table.csv", ("1," * 8193 + "1\n" + "0," * 8193 + "0\n") * 2)
    file_refused(8193, "huge.map", "type octile\nheight 100000\nwidth 100000\nmap\n....\n")


def test_too_many_pixels():
    for size in (8194, 1), (1, 8194), (60000, 60000):
        file_refused(8193, "large.png", png(*size))
    header = struct.pack("<IHHIIiiHH6I", 0, 0, 0, 54, 40, 20000, 20000, 1, 24, 0, 0, 0, 0, 0, 0)
    file_refused(8193, "large.bmp", b"BM" + header + bytes(4096))


def test_coordinates_too_far():
    for key, value in (("Walls", "0+0+10000001+0;"), ("Start", "0+-10000001"), ("Goals", "10000001+0;"),
                       ("Width", 10000001)):
        file_refused(10000000, "far.maze", maze_with(key, value))
    file_refused(10000000, "far.txt", "0+0+10000001+0;")
    file_refused(10000000, "far.tmx", TMX % '<objectgroup><object type="start" x="10000001" y="0"/></objectgroup>')
    file_refused(10000000, "far.json", tiled({"type": "objectgroup", "offsety": -1e300}))
    refused(10000000, "collide", "point 10000001 0", "point 0 0")


def test_a_file_too_large():
    with scratch() as folder:
        for size in 256 * MIB + 1, 8192 * MIB:
            file = folder / "sparse.maze"
            file.write_text(MAZE)
            os.truncate(file, size)
            assert file.name in refused("256 MiB", "solve", file)


def test_too_large_once_decompressed():
    cells = packed_zeros(64)
    layer = {"type": "tilelayer", "width": 4096, "height": 4096, "encoding": "base64", "compression": "zlib",
             "data": cells}
    file_refused("256 MiB", "layers.json", tiled(*[layer] * 5, width=4096, height=4096))

    adventure = (FIXTURES / "version-1-adventure.maze").read_text()
    group = adventure[adventure.index("[Layer 1]"):adventure.index("Columns=")]
    layers = (group.replace("Layer 1", f"Layer {n}") + f"Columns=4096\nRows=4096\nCells={cells}\n" for n in range(4, 9))
    file_refused("256 MiB", "layers.maze", adventure + "\n" + "".join(layers))


def test_nesting_too_deep():
    for depth in 65, 200_000:
        file_refused(64, "deep.tmx", TMX % ("<group>" * depth + "</group>" * depth))
        file_refused(64, "deep.json", tiled().replace('"layers": []',
                                                      '"layers": ' + '[{"layers":' * depth + "[]" + "}]" * depth))


def test_too_many_parts():
    file_refused(1000000, "arrays.json", '{"layers": [' + "[[[[[[[[[[]]]]]]]]]]," * 100_001 + "[]]}")
    file_refused(1000000, "attributes.tmx", TMX % ('<a b="" c="" d="" e="" f="" g="" h="" i="" j=""/>' * 100_001))
