"""`convert --scenery`, compared with Tiled's own drawing of the same maps."""

import json
import os
import shutil
import subprocess
import unittest
import xml.etree.ElementTree as ElementTree

from command import run, samples, scratch

LEAST_MATCH = 0.995
# Levels of 255 by which two programs may round a translucent pixel apart.
ROUNDING = 3


def pixels(path, options):
    """The header, which tells the size, and the RGBA bytes."""
    done = subprocess.run(["convert", path, *options, "-type", "TrueColorAlpha", "-depth", "8", "pam:-"], check=True,
                          capture_output=True)
    return done.stdout.split(b"ENDHDR\n", 1)


def alike(a, b):
    """Colours count by their alpha, since a clear pixel may have any."""
    return abs(a[3] - b[3]) <= ROUNDING and all(abs(a[i] * a[3] - b[i] * b[3]) <= ROUNDING * 255 for i in range(3))


def share_alike(first, second, options=()):
    (header, ours), (other_header, theirs) = pixels(first, options), pixels(second, options)
    assert header == other_header, (header, other_header)
    wrong = 0
    for start in range(0, len(ours), 1024):
        a, b = ours[start:start + 1024], theirs[start:start + 1024]
        if a != b:
            wrong += sum(not alike(a[i:i + 4], b[i:i + 4]) for i in range(0, len(a), 4))
    return 1 - wrong / (len(ours) // 4)


def share_like_tiled(path, folder):
    if not shutil.which("tmxrasterizer"):
        raise unittest.SkipTest("no tmxrasterizer")
    env = {**os.environ, "QT_QPA_PLATFORM": "offscreen", "HOME": str(folder), "XDG_RUNTIME_DIR": str(folder)}
    subprocess.run(["tmxrasterizer", "--no-smoothing", path, folder / "tiled.png"], env=env, check=True,
                   capture_output=True)
    run("convert", path, folder / "ours.png", "--scenery")
    # An infinite map has no size: Tiled leaves out more of its empty rim than the chunks in the file do.
    trim = ["-bordercolor", "none", "-border", "1", "-trim"] if 'infinite="1"' in path.read_text() else []
    return share_alike(folder / "ours.png", folder / "tiled.png", trim)


def keep_tile_layers(path):
    if path.suffix == ".json":
        tree = json.loads(path.read_text())
        tree["layers"] = [layer for layer in tree["layers"] if layer["type"] == "tilelayer"]
        path.write_text(json.dumps(tree))
        return
    tree = ElementTree.parse(path)
    for parent in [tree.getroot(), *tree.iter("group")]:
        for layer in parent.findall("objectgroup") + parent.findall("imagelayer"):
            parent.remove(layer)
    tree.write(path)


def test_tile_layers_of_the_samples_look_as_in_tiled():
    with scratch() as folder:
        maps = shutil.copytree(samples() / "tiled", folder / "maps", copy_function=shutil.copyfile)
        paths = [path for path in sorted(maps.rglob("*.tmx")) if 'orientation="orthogonal"' in path.read_text()]
        assert len(paths) > 25
        shares = {}
        for path in [*paths, maps / "jquery-rpg/level.json"]:
            keep_tile_layers(path)
            shares[path.name] = share_like_tiled(path, folder)
        assert min(shares.values()) >= LEAST_MATCH, {name: share for name, share in shares.items() if share < 1}


def test_one_map_in_all_encodings_gives_one_picture():
    families = {
        "rs-tiled/tiled_{}.tmx": ["csv", "base64", "base64_gzip", "base64_zlib", "base64_zstandard"],
        "libtmx/{}.tmx": ["csv", "b64zlib", "b64zstd"],
    }
    with scratch() as folder:
        for pattern, encodings in families.items():
            pictures = set()
            for encoding in encodings:
                run("convert", samples() / "tiled" / pattern.format(encoding), folder / "a.png", "--scenery")
                pictures.add((folder / "a.png").read_bytes())
            assert len(pictures) == 1, pattern


def write_map(folder, layers, order="right-down"):
    """Cells of 16 pixels. Tiles 1 to 4 fit them; 5 and 6 are larger, oblong and shifted."""
    subprocess.run(["convert", "-seed", "1", "-size", "48x40", "plasma:fractal", "-alpha", "off",
                    f"PNG24:{folder}/sheet.png"], check=True)
    image = '<image source="sheet.png" width="48" height="40"/>'
    (folder / "map.tmx").write_text(f"""<map version="1.8" orientation="orthogonal" renderorder="{order}" width="8"
        height="8" tilewidth="16" tileheight="16" backgroundcolor="#ff0000">
        <tileset firstgid="1" name="small" tilewidth="16" tileheight="16" margin="1" spacing="2">{image}</tileset>
        <tileset firstgid="5" name="large" tilewidth="24" tileheight="40"><tileoffset x="-3" y="2"/>{image}</tileset>
        {layers}</map>""")
    return folder / "map.tmx"


def layer(first, count, attributes=""):
    """Tiles in all eight flips, in the middle of the map."""
    cells = [first + (x + y) % count | (x + 4 * y) % 8 << 29 if 1 <= x <= 4 and 3 <= y <= 6 else 0
             for y in range(8) for x in range(8)]
    return f'<layer width="8" height="8" {attributes}><data encoding="csv">{",".join(map(str, cells))}</data></layer>'


def test_flipped_oversize_tiles_overlap_as_in_tiled():
    with scratch() as folder:
        for order in ("right-down", "right-up", "left-down", "left-up"):
            assert share_like_tiled(write_map(folder, layer(5, 2), order), folder) == 1, order


def test_opacity_tint_and_tile_objects_look_as_in_tiled():
    objects = f"""<objectgroup><object id="1" gid="2" x="70" y="40" width="32" height="32"/>
        <object id="2" gid="{3 | 1 << 31}" x="8" y="8" width="16" height="16" rotation="90"/></objectgroup>"""
    with scratch() as folder:
        layers = layer(1, 4, 'tintcolor="#ff8040"') + layer(2, 3, 'opacity="0.5"') + objects
        assert share_like_tiled(write_map(folder, layers), folder) == 1


def test_an_infinite_map_keeps_the_tiles_that_offsets_push_out():
    def chunk(x, attributes):
        return f"""<layer width="8" height="8" {attributes}><data encoding="csv">
            <chunk x="{x}" y="0" width="16" height="16">{",".join("1234" * 64)}</chunk></data></layer>"""
    for_group = chunk(-16, 'offsetx="-7"')
    with scratch() as folder:
        for layers in (chunk(0, 'offsetx="200" offsety="-150"'),
                       chunk(0, "") + f'<group offsetx="-100" offsety="333">{for_group}</group>'):
            path = write_map(folder, layers)
            path.write_text(path.read_text().replace("<map ", '<map infinite="1" '))
            assert share_like_tiled(path, folder) == 1


def test_webp_and_svg_tilesets_are_drawn_and_saved_as_png():
    with scratch() as folder:
        path = write_map(folder, layer(1, 6))
        text = path.read_text()
        boxes = (0, 0, 30, 20, "red"), (9, 25, 39, 15, "blue")
        (folder / "sheet.svg").write_text('<svg viewBox="0 0 480 400" width="48" height="40">' + "".join(
            f'<rect x="{x}0" y="{y}0" width="{w}0" height="{h}0" fill="{fill}"/>' for x, y, w, h, fill in boxes)
            + "</svg>")
        draw = [f"fill {fill} rectangle {x},{y} {x + w - 1},{y + h - 1}" for x, y, w, h, fill in boxes]
        for name in "PNG32:sheet.png", "sheet.webp":
            subprocess.run(["convert", "-size", "48x40", "xc:none", "-draw", " ".join(draw), "-define",
                            "webp:lossless=true", name], cwd=folder, check=True)
        run("convert", path, folder / "wanted.png", "--scenery")
        for name in "sheet.webp", "sheet.svg":
            path.write_text(text.replace("sheet.png", name))
            run("convert", path, folder / "saved.maze")
            assert "\nData=iVBOR" in (folder / "saved.maze").read_text()
            run("convert", folder / "saved.maze", folder / "a.png", "--scenery")
            assert share_alike(folder / "a.png", folder / "wanted.png") == 1, name


def ink_box(path):
    found = subprocess.run(["convert", path, "-alpha", "extract", "-threshold", "30%", "-bordercolor", "black",
                            "-border", "1", "-format", "%@", "info:"], check=True, capture_output=True, text=True)
    width, height, x, y = map(int, found.stdout.replace("x", "+").split("+"))
    return x, y, x + width, y + height


def test_text_objects_lie_where_tiled_draws_them():
    cases = [("", "", "Hello"), ("", 'wrap="1" bold="1" color="#ff0000"', "Mind the slime"),
             ("", 'halign="center" valign="center" italic="1"', "One\nand two"),
             ("", 'halign="right" valign="bottom" pixelsize="24" underline="1"', "&lt;b&gt;"),
             ("", "", "Far too long for its box"), ('rotation="20"', "", "Turned")]
    with scratch() as folder:
        for turn, style, words in cases:
            share_like_tiled(write_map(folder, f"""<objectgroup><object id="1" x="24" y="10" width="90" height="70"
                {turn}><text fontfamily="DejaVu Sans" {style}>{words}</text></object></objectgroup>"""), folder)
            ours, theirs = ink_box(folder / "ours.png"), ink_box(folder / "tiled.png")
            assert max(abs(a - b) for a, b in zip(ours, theirs)) <= 3, (words, ours, theirs)


def test_text_in_json_is_drawn_as_in_xml():
    text = {"x": 8, "y": 8, "width": 90, "height": 40, "text": {"text": "Zoë", "bold": True, "color": "#00ff00"}}
    with scratch() as folder:
        run("convert", write_map(folder, """<objectgroup><object x="8" y="8" width="90" height="40">
            <text bold="1" color="#00ff00">Zoë</text></object></objectgroup>"""), folder / "xml.png", "--scenery")
        (folder / "map.json").write_text(json.dumps({
            "width": 8, "height": 8, "tilewidth": 16, "tileheight": 16,
            "layers": [{"type": "objectgroup", "objects": [text, {**text, "y": 60, "visible": False}]}]}))
        run("convert", folder / "map.json", folder / "json.png", "--scenery")
        assert share_alike(folder / "xml.png", folder / "json.png") == 1
        assert b"\0\xff\0\xff" in pixels(folder / "json.png", [])[1]


def test_a_saved_adventure_gives_its_maps_picture():
    with scratch() as folder:
        run("convert", write_map(folder, layer(1, 6)), folder / "map.png", "--scenery")
        run("convert", folder / "map.tmx", folder / "saved.maze")
        (folder / "sheet.png").unlink()
        run("convert", folder / "saved.maze", folder / "saved.png", "--scenery")
        assert share_alike(folder / "map.png", folder / "saved.png") == 1


def test_what_has_no_picture_of_scenery_is_refused():
    with scratch() as folder:
        run("generate", "-o", folder / "plain.maze")
        done = run("convert", folder / "plain.maze", folder / "a.png", "--scenery", status=2)
        assert "plain.maze" in done.stderr and "no scenery" in done.stderr
        path = write_map(folder, layer(1, 4))
        assert ".png" in run("convert", path, folder / "a.txt", "--scenery", status=2).stderr
        assert "--solution" in run("convert", path, folder / "a.png", "--scenery", "--solution", status=2).stderr
        assert not list(folder.glob("a.*"))
