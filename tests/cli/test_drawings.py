"""SVG, PDF, and the rarer kinds of picture: whatever the file, the same maze comes out."""

import base64
import gzip
import random
import struct
import subprocess

import cairo
from command import run, run_json, scratch

SVG = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" {}>{}</svg>'
SIZED = 'width="164" height="132"'


def generate(folder, size="10x8", seed=1):
    """The rows of a maze, and the steps through it."""
    run("generate", "--size", size, "--seed", seed, "-o", folder / "maze.txt")
    return (folder / "maze.txt").read_text().splitlines(), run_json("solve", folder / "maze.txt")["steps"]


def segments(rows, cell, margin):
    for y, row in enumerate(rows):
        for x, block in enumerate(row):
            if block == "#" and (x + y) % 2:
                yield [margin + cell * n for n in (x // 2, y // 2, (x + 1) // 2, (y + 1) // 2)]


def lines(rows, style='stroke-width="2"', cell=16, margin=2):
    body = "\n".join('<line x1="%g" y1="%g" x2="%g" y2="%g"/>' % tuple(ends) for ends in segments(rows, cell, margin))
    return f'<g stroke="#000" stroke-linecap="square" {style}>{body}</g>'


def write(path, data):
    path.write_bytes(data.encode() if isinstance(data, str) else data)
    return path


def steps_in(path, *options):
    return run_json("solve", path, *options, status=(0, 1)).get("steps")


def refusal(path, *options):
    message = run("solve", path, *options, status=2).stderr
    assert path.name in message
    return message


def write_pdf(path, *mazes, line=1):
    with cairo.PDFSurface(str(path), 595, 842) as surface:
        page = cairo.Context(surface)
        page.set_line_width(line)
        page.set_line_cap(cairo.LINE_CAP_SQUARE)
        for rows in mazes:
            for x1, y1, x2, y2 in segments(rows, 40, 60):
                page.move_to(x1, y1)
                page.line_to(x2, y2)
            page.stroke()
            page.show_page()
    return path


def magick(folder, options, name):
    rows, steps = generate(folder)
    pixels = "\n".join(" ".join("1" if block == "#" else "0" for block in row) for row in rows)
    write(folder / "blocks.pbm", f"P1\n{len(rows[0])} {len(rows)}\n{pixels}\n")
    subprocess.run(["convert", "blocks.pbm", "-scale", "800%", *options.split(), name], cwd=folder, check=True)
    return folder / name, steps


def test_an_svg_of_any_size_and_stroke_gives_its_maze():
    with scratch() as folder:
        rows, steps = generate(folder)
        drawings = {
            "sized": (SIZED, lines(rows)),
            "tiny box": ('viewBox="0 0 1.04 0.84"', lines(rows, 'stroke-width=".01"', 0.1, 0.02)),
            "huge box": ('width="100%" viewBox="0 0 104000 84000"', lines(rows, "", 10000, 2000)),
            "no size": ("", lines(rows, cell=50, margin=-70)),
            "hairline": ('width="16cm" height="15cm" viewBox="0 0 164 132"',
                         '<path d="M2 2v128" stroke="#000" stroke-width=".2"/>'
                         + lines(rows, 'style="stroke-width: 0.0001mm"')),
            "magnified": (SIZED, lines(rows, 'stroke-width=".001" transform="scale(1000)"', 0.016, 0.002)),
            "not scaling": ('viewBox="0 0 11 9"', "<style>line{vector-effect:non-scaling-stroke}</style>"
                            + lines(rows, cell=1, margin=0.5)),
            "magnified, not scaling": (SIZED, lines(rows, 'transform="scale(100)"', 0.16, 0.02)
                                       .replace("<line", '<line vector-effect="non-scaling-stroke"')),
        }
        found = {name: steps_in(write(folder / f"{name}.svg", SVG.format(*parts)))
                 for name, parts in drawings.items()}
    assert found == dict.fromkeys(drawings, steps), found


def test_an_svg_reads_alike_however_it_was_saved():
    with scratch() as folder:
        rows, steps = generate(folder, "4x3")
        text = ('<?xml version="1.0" encoding="utf-8"?>\n<!-- <map> é -->\n'
                '<!DOCTYPE svg [<!ENTITY ink "#000">]>\n' + SVG.format('width="68" height="52"', lines(rows)))
        for data in (gzip.compress(text.encode()), ("\n " + text).replace("\n", "\r\n").encode("utf-16"),
                     text.replace("utf-8", "iso-8859-1").encode("latin-1")):
            assert steps_in(write(folder / "drawing", data)) == steps, data[:20]


def test_a_dense_drawing_gets_more_pixels():
    with scratch() as folder:
        rows, steps = generate(folder, "450x120")
        drawing = SVG.format('viewBox="0 0 7204 1924"', lines(rows))
        assert steps_in(write(folder / "a.svg", drawing)) == steps


def test_an_svg_loads_nothing_from_outside_its_file():
    """Each of these would paint the maze over, as the picture inside the file does."""
    cover = '<rect id="cover" y="60" width="164" height="12"/>'
    with scratch() as folder:
        rows, steps = generate(folder)
        other = write(folder / "other.svg", SVG.format(SIZED, cover))
        write(folder / "other.css", "line {stroke-width: 40}")
        write(folder / "other.xml", cover)
        inside = "data:image/svg+xml;base64," + base64.b64encode(other.read_bytes()).decode()

        def outcome(prologue, body):
            path = write(folder / "a.svg", prologue + SVG.format(SIZED, lines(rows) + body))
            return run("solve", path.name, "--json", status=(0, 1, 2), cwd=folder)
        plain = outcome("", "").stdout
        assert str(steps) in plain and outcome("", f'<image {SIZED} xlink:href="{inside}"/>').stdout != plain
        for base in "", folder.as_uri() + "/":
            assert outcome(f'<?xml-stylesheet type="text/css" href="{base}other.css"?>', f"""
                <image {SIZED} xlink:href="{base}other.svg"/><use xlink:href="{base}other.svg#cover"/>
                <style>@import url("{base}other.css");</style>""").stdout == plain
            for prologue, body in (
                    (f'<!DOCTYPE svg [<!ENTITY more SYSTEM "{base}other.xml">]>', "&more;"),
                    ("", f'<include xmlns="http://www.w3.org/2001/XInclude" href="{base}other.xml"/>')):
                done = outcome(prologue, body)
                assert done.stdout == plain or "damaged" in done.stderr, body


def test_a_bad_svg_is_refused_with_its_cause():
    with scratch() as folder:
        text = SVG.format(SIZED, lines(generate(folder)[0]))
        for data, cause in ((text[:900], "damaged"), (gzip.compress(text.encode())[:-30], "cut short"),
                            ("<svg/>", "empty"), ('<svg width="0" height="9" viewBox="0 0 1 1"/>', "empty")):
            assert cause in refusal(write(folder / "a.svg", data)), cause


def test_our_own_drawings_give_their_maze_back():
    with scratch() as folder:
        _, steps = generate(folder)
        run("generate", "--size", "10x8", "--seed", 1, "-o", folder / "a.maze")
        for name in "a.svg", "a.pdf":
            run("convert", folder / "a.maze", folder / name)
            assert steps_in(folder / name) == steps, name


def test_a_page_of_a_pdf_can_be_chosen():
    with scratch() as folder:
        (first, first_steps), (second, second_steps) = generate(folder), generate(folder, "5x4")
        path = write_pdf(folder / "book.pdf", first, second, [])
        done = run("solve", path)
        assert f"Steps: {first_steps}\n" in done.stdout and "book.pdf: Only page 1 of 3 was read" in done.stderr
        done = run("solve", path, "--page", 2)
        assert f"Steps: {second_steps}\n" in done.stdout and "page" not in done.stderr
        assert "Page 3 of 3: " in refusal(path, "--page", 3)
        assert "no page 4: the last is page 3" in refusal(path, "--page", 4)
        assert "--page" in run("solve", path, "--page", 0, status=2).stderr
        assert "Only a PDF" in refusal(folder / "maze.txt", "--page", 2)
        assert "damaged" in refusal(write(folder / "cut.pdf", path.read_bytes()[:200]))


def test_hairlines_in_a_pdf_are_walls():
    with scratch() as folder:
        rows, steps = generate(folder)
        done = run("solve", write_pdf(folder / "a.pdf", rows, line=0.05))
        assert f"Steps: {steps}\n" in done.stdout and not done.stderr


def test_an_svg_can_shape_a_maze():
    with scratch() as folder:
        write(folder / "a.svg", SVG.format('viewBox="0 0 2 2"', '<path d="M0 0h1v1h1v1H0z"/>'))
        write(folder / "a.pbm", "P1 200 200 " + ("1 " * 100 + "0 " * 100) * 100 + "1 " * 20_000)
        for name in "a.svg", "a.pbm":
            run("generate", "--size", "8x8", "--seed", 1, "--mask", folder / name, "-o", folder / f"{name}.txt")
        assert (folder / "a.svg.txt").read_text() == (folder / "a.pbm.txt").read_text()


def test_other_kinds_of_picture_are_read():
    with scratch() as folder:
        for options, name in (("", "a.tif"), ("-compress Group4", "a.tif"), ("-define webp:lossless=true", "a.webp"),
                              ("", "a.pbm"), ("-compress none", "a.pgm"), ("", "a.ppm"), ("", "a.xpm")):
            path, steps = magick(folder, options, name)
            assert steps_in(path) == steps, name
            refusal(write(path, path.read_bytes()[:60]))


def test_a_kind_of_picture_without_a_loader_is_named():
    with scratch() as folder:
        no_loaders = {"GDK_PIXBUF_MODULE_FILE": str(write(folder / "loaders.cache", ""))}
        for brand, name in (b"heic", "HEIF"), (b"avif", "AVIF"):
            path = write(folder / "photo", b"\0\0\0\x18ftyp" + brand + bytes(4) + b"mif1" + brand + bytes(99))
            message = run("solve", path, status=2, env=no_loaders).stderr
            assert name in message and "Save it as a JPEG" in message, message


def test_sizes_are_checked_before_pixels_are_read():
    tags = [(256, 9000), (257, 9001), (258, 8), (259, 1), (262, 1), (273, 8), (278, 9001), (279, 9000 * 9001)]
    tiff = b"II*\0\x08\0\0\0\x08\0" + b"".join(struct.pack("<HHII", tag, 4, 1, n) for tag, n in tags) + bytes(4)
    webp = b"WEBPVP8L" + struct.pack("<IBI", 100, 0x2f, 8999 | 9000 << 14) + bytes(95)
    tga = b"\0\0\2" + bytes(9) + struct.pack("<HHBB", 9000, 9001, 24, 0) + bytes(99)
    with scratch() as folder:
        for data in tiff, tga, b"P5 9000 9001 255\n" + bytes(99), b"RIFF" + struct.pack("<I", len(webp)) + webp:
            assert "9000 × 9001 pixels, and the limit is 8193" in refusal(write(folder / "large", data)), data[:4]


def test_a_photo_is_turned_as_the_camera_was_held():
    def as_text(path):
        run("convert", path, folder / "out.txt")
        return (folder / "out.txt").read_text()
    with scratch() as folder:
        upright = as_text(magick(folder, "", "a.png")[0])
        for number, name, turn in (3, "BottomRight", 180), (6, "RightTop", 270), (8, "LeftBottom", 90):
            assert as_text(magick(folder, f"-rotate {turn} -orient {name}", "a.tif")[0]) == upright, name
            path, _ = magick(folder, f"-rotate {turn}", "a.jpg")
            exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIH6x", 8, 1, 0x112, 3, 1, number)
            write(path, b"\xff\xd8\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + path.read_bytes()[2:])
            assert as_text(path) == upright, name


def test_a_photo_with_a_film_after_it_is_whole():
    with scratch() as folder:
        path, steps = magick(folder, "", "a.jpg")
        film = random.Random(1).randbytes(200_000).replace(b"\xff", b"\0")
        assert steps_in(write(path, path.read_bytes() + film)) == steps
