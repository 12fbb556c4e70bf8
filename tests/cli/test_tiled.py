"""Tiled maps, and the adventures that are saved from them."""

import base64
import configparser
import contextlib
import gzip
import json
import random
import shutil
import struct
import zlib

from command import FIXTURES, run, samples, scratch

GRASS, ROCK, CRATE, LEAVES = 1, 2, 3, 4
H, V, D = 0x80000000, 0x40000000, 0x20000000
BLOCK = [0, 0, 0, 0, 0, ROCK, ROCK | H, 0, 0, 0, 0, 0]
TILESET = {"firstgid": 1, "source": "../art/tiles.tsx"}
ADVENTURE = FIXTURES / "version-1-adventure.maze"


@contextlib.contextmanager
def maps():
    with scratch() as folder:
        yield shutil.copytree(FIXTURES / "tiled", folder / "tiled") / "maps"


def layer(data=BLOCK, name="Walls", **keys):
    return {"type": "tilelayer", "name": name, "width": 4, "height": 3, "data": data, **keys}


def objects(*items, name="Things"):
    return {"type": "objectgroup", "name": name, "objects": items}


def as_json(*layers, **keys):
    return json.dumps({"type": "map", "version": "1.10", "orientation": "orthogonal", "width": 4, "height": 3,
                       "tilewidth": 16, "tileheight": 16, "tilesets": [TILESET], "layers": layers, **keys})


def as_tmx(data, attributes="", around="{}"):
    inside = f'<layer name="Walls" width="4" height="3"><data {attributes}>{data}</data></layer>'
    return ('<map orientation="orthogonal" width="4" height="3" tilewidth="16" tileheight="16">'
            f'<tileset firstgid="1" source="../art/tiles.tsx"/>{around.format(inside)}</map>')


def zstd(raw):
    """A frame of one stored block."""
    return b"\x28\xb5\x2f\xfd\x20" + bytes([len(raw)]) + (len(raw) << 3 | 1).to_bytes(3, "little") + raw


PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstd}


def pack(cells, compression):
    return base64.b64encode(PACKERS[compression](struct.pack(f"<{len(cells)}I", *cells))).decode()


def saved(path):
    run("convert", path, path.with_name("out.maze"))
    return path.with_name("out.maze").read_text("utf-8")


def write(folder, text):
    (folder / "map").write_text(text, "utf-8")
    return folder / "map"


def groups(text):
    parser = configparser.ConfigParser(interpolation=None)
    parser.read_string(text)
    return parser


def convert(folder, text):
    return groups(saved(write(folder, text)))


def rows(text):
    return [tuple(round(float(number), 6) for number in row.split("+")) for row in text.split(";") if row]


def walls(maze):
    return sorted(tuple(sorted((wall[:2], wall[2:]))) for wall in rows(maze["Maze"]["Walls"]))


def box(left, top, right, bottom):
    return sorted([((left, top), (right, top)), ((left, bottom), (right, bottom)),
                   ((left, top), (left, bottom)), ((right, top), (right, bottom))])


def has(group, **keys):
    return {key: group.get(key) for key in keys} == keys


def refused(path, *words):
    message = run("convert", path, path.with_name("refused.maze"), status=2).stderr
    assert all(word in message for word in (path.name, *words)), message
    assert not path.with_name("refused.maze").exists()


def test_every_encoding_gives_the_same_maze():
    texts = [as_json(layer()), as_tmx(",".join(map(str, BLOCK)), 'encoding="csv"'),
             as_tmx("".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in BLOCK))]
    for compression in PACKERS:
        data = pack(BLOCK, compression)
        texts += [as_json(layer(data, encoding="base64", compression=compression)),
                  as_tmx(f"\n  {data}\n", f'encoding="base64" compression="{compression}"')]
    chunks = [{"x": -2, "y": y - 1, "width": 4, "height": 1, "data": BLOCK[4 * y:4 * y + 4]} for y in range(3)]
    with maps() as folder:
        results = {saved(write(folder, text)) for text in texts}
        endless = convert(folder, as_json({"type": "tilelayer", "name": "Walls", "chunks": chunks}, infinite=True))
    assert len(results) == 1
    maze = groups(results.pop())
    assert walls(maze) == walls(endless) == box(16, 16, 48, 32)
    cells = struct.unpack("<12I", zlib.decompress(base64.b64decode(maze["Layer 1"]["Cells"])))
    assert cells == (0, 0, 0, 0, 0, 1, 1 | H, 0, 0, 0, 0, 0)


def test_old_json_has_properties_by_name():
    with maps() as folder:
        maze = groups(saved(folder / "old.json"))
    assert has(maze["Maze"], Name="Old Yard", Goals="")
    assert walls(maze) == box(16, 16, 32, 32)
    assert has(maze["Actor 1"], Kind="monster", Name="Rat", Position="56+8", Life="3", Defence="2")


def test_classes_become_the_start_the_goal_and_actors():
    with maps() as folder:
        maze = groups(saved(folder / "village.tmx"))
        run("solve", folder / "village.tmx")
    assert has(maze["Maze"], Name="village", Start="8+24", Goals="120+24;")
    assert walls(maze) == box(48, 16, 80, 48)
    assert has(maze["Player"], Life="20", Attack="3")
    assert has(maze["Actor 1"], Kind="character", Name="Zoë", Lines=r"Hello & welcome!\nMind the slime.")
    assert has(maze["Actor 2"], Kind="drone", Position="40+72", PatrolEnd="64+72", Speed="2.5", Falls="false")
    # Its class, name, life and tile are the template's; its defence is its own.
    assert has(maze["Actor 3"], Kind="monster", Name="Slime", Position="88+72", Life="9", Defence="-2",
               Sprite=maze["Sprite 1"]["Id"])
    assert rows(maze["Sprite 1"]["StandDown"])[0][:2] == (48, 0)
    assert [maze[f"Layer {n}"]["Overhead"] for n in (1, 2, 3)] == ["false", "false", "true"]


def thing(kind, properties=None, **keys):
    return {"class": kind, "x": 16, "y": 8, **keys,
            "properties": [{"name": name, "value": value} for name, value in (properties or {}).items()]}


def test_classes_become_things():
    line = [{"x": 0, "y": 0}, {"x": 8, "y": 8}, {"x": 32, "y": 16}]
    with maps() as folder:
        maze = convert(folder, as_json(objects(
            thing("Key", {"Color": " Blue"}), thing("door", {"colour": "blue"}, width=4, height=32),
            thing("gate", {"open": True}, polyline=line), thing("lava", gid=CRATE, y=16, width=16, height=16),
            thing("tunnel", polyline=line), thing("ice", width=20, height=30), thing("sign", {"text": "Hi"}, y=30))))
        found = {maze[name]["Kind"]: maze[name] for name in maze if name.startswith("Thing")}
        assert maze["Maze"]["Version"] == "2" and len(found) == 7
        assert has(found["key"], Position="16+8", Colour="blue") and has(found["door"], Line="18+8+18+40")
        assert has(found["gate"], Line="16+8+48+24", Colour="red", Open="true") and has(found["lava"], Line="16+8+32+8")
        assert has(found["tunnel"], Position="16+8", To="48+24") and has(found["ice"], Position="26+23", Radius="10")
        assert has(found["sign"], Text="Hi")
        for bad, cause in (thing("key", {"colour": "#ff0000"}), "#ff0000"), (thing("teleporter"), "only one end"):
            assert cause in run("solve", write(folder, as_json(objects(bad))), status=2).stderr


def test_json_tilesets_and_templates_mix_with_xml():
    with maps() as folder:
        (folder / "../art/tiles.tsj").write_text(json.dumps({
            "type": "tileset", "image": "tiles.png", "tilewidth": 16, "tileheight": 16,
            "tiles": [{"id": 1, "properties": [{"name": "collides", "type": "bool", "value": True}]}]}))
        (folder / "guide.tj").write_text(json.dumps({"type": "template", "object": {
            "class": "npc", "name": "Guide", "properties": [{"name": "dialogue", "value": "One\nTwo"}]}}))
        maze = convert(folder, as_json(
            layer(name="Ground"),
            objects({"template": "guide.tj", "x": 8, "y": 8}, {"template": "../art/slime.tx", "x": 48, "y": 48}),
            tilesets=[{"firstgid": 1, "source": "..\\art\\TILES.tsj"}]))
    assert walls(maze) == box(16, 16, 48, 32)
    assert has(maze["Actor 1"], Name="Guide", Lines=r"One\nTwo") and has(maze["Actor 2"], Name="Slime", Defence="1")


def test_names_and_properties_say_what_is_solid():
    def says(solid):
        return [{"name": "solid", "type": "bool", "value": solid}]
    with maps() as folder:
        for solid, item in [(True, layer(name="Collision", visible=False)), (False, layer(name="Ground")),
                            (True, layer(name="Trees", properties=says(True))), (False, layer(properties=says(False))),
                            (True, {"type": "group", "name": "Obstacles", "layers": [layer(name="Trees")]}),
                            (False, layer(name="Wall tops"))]:
            assert walls(convert(folder, as_json(item))) == (box(16, 16, 48, 32) if solid else []), item


def test_collision_shapes_flip_with_their_tiles():
    shapes = {0: (2, 4, 6, 6), H: (10, 4, 14, 6), V: (2, 10, 6, 12), H | V: (10, 10, 14, 12),
              D: (4, 2, 6, 6), D | H: (10, 2, 12, 6), D | V: (4, 10, 6, 14), D | H | V: (10, 10, 12, 14)}
    with maps() as folder:
        for flips, shape in shapes.items():
            maze = convert(folder, as_json(layer([0] * 5 + [CRATE | flips] + [0] * 6, name="Ground")))
            assert walls(maze) == box(*(16 + side for side in shape)), hex(flips)


def test_touching_tiles_and_shapes_leave_no_seams():
    one = [0] * 5 + [ROCK] + [0] * 6
    with maps() as folder:
        for beside in (layer([0] + one[:-1]),
                       objects({"x": 32, "y": 16, "width": 16, "height": 16}, name="Walls"),
                       objects({"x": 24, "y": 16, "width": 24, "height": 16}, name="Walls"),
                       objects({"gid": ROCK | H, "x": 32, "y": 32, "class": "wall"})):
            assert walls(convert(folder, as_json(layer(one), beside))) == box(16, 16, 48, 32), beside


def test_overlapping_shapes_become_one_outline():
    def bar(x, y, width, height):
        return {"x": x, "y": y, "width": width, "height": height}
    with maps() as folder:
        cross = walls(convert(folder, as_json(objects(bar(20, 20, 24, 8), bar(28, 12, 8, 24), name="Walls"))))
        corners = [(20, 20), (28, 20), (28, 12), (36, 12), (36, 20), (44, 20),
                   (44, 28), (36, 28), (36, 36), (28, 36), (28, 28), (20, 28)]
        assert cross == sorted(tuple(sorted((corners[i - 1], corners[i]))) for i in range(12))
        left = layer([ROCK, 0, 0, 0] * 3)
        assert walls(convert(folder, as_json(left, objects(bar(4, 4, 8, 8), name="Walls")))) == [((16, 0), (16, 48))]
        fenced = objects(bar(1, 1, 62, 46), {"type": "start", "x": 8, "y": 8}, name="Walls")
        assert walls(convert(folder, as_json(layer(), fenced))) == sorted(box(16, 16, 48, 32) + box(1, 1, 63, 47))


def test_many_overlapping_boxes_leave_only_the_outline_of_their_union():
    rng = random.Random(1)
    boxes = [(rng.randrange(4, 56), rng.randrange(4, 40), rng.randrange(1, 7), rng.randrange(1, 7)) for _ in range(150)]
    covered = {(x + i, y + j) for x, y, width, height in boxes for i in range(width) for j in range(height)}
    wanted = [((x, y), (x + dx, y + dy)) for x in range(64) for y in range(48) for dx, dy in ((0, 1), (1, 0))
              if ((x, y) in covered) != ((x - dy, y - dx) in covered)]
    shapes = [dict(zip(("x", "y", "width", "height"), box)) for box in boxes]
    with maps() as folder:
        maze = convert(folder, as_json(objects(*shapes, {"type": "start", "x": 1, "y": 1}, name="Walls")))
    found = [((x, y), (x + (y0 == y1), y + (x0 == x1))) for (x0, y0), (x1, y1) in walls(maze)
             for x in range(int(x0), int(x1) + (x0 == x1)) for y in range(int(y0), int(y1) + (y0 == y1))]
    assert sorted(found) == sorted(wanted)


def test_a_found_start_is_not_inside_a_shape():
    pond = objects({"x": 16, "y": 0, "width": 48, "height": 48}, name="Obstacles")
    with maps() as folder:
        assert convert(folder, as_json(pond))["Maze"]["Start"] == "8+24"


def test_a_wall_across_the_map_cannot_be_passed():
    ends = objects({"type": "start", "x": 8, "y": 8}, {"type": "goal", "x": 56, "y": 8})
    with maps() as folder:
        run("solve", write(folder, as_json(layer([0, ROCK, 0, 0] * 3), ends)), status=1)
        run("solve", write(folder, as_json(layer([0, ROCK, 0, 0] * 2 + [0] * 4), ends)))


def test_tiles_can_be_drawn_at_the_size_of_the_grid():
    sheet = {"firstgid": 1, "image": "../art/tiles.png", "tilewidth": 32, "tileheight": 16}
    grid = {"tilerendersize": "grid"}
    with maps() as folder:
        for keys, size_and_offset in [({}, (32, 16, 0, 0)), (grid, (16, 16, 0, 0)),
                                      ({**grid, "fillmode": "preserve-aspect-fit"}, (16, 8, 0, -4))]:
            maze = convert(folder, as_json(layer(), tilesets=[{**sheet, **keys}]))
            assert rows(maze["Scenery"]["Tiles"])[0][5:9] == size_and_offset


def test_a_saved_adventure_needs_no_other_file():
    with maps() as folder, scratch() as elsewhere:
        text = saved(folder / "village.tmx")
        shutil.rmtree(folder.parent)
        assert saved(write(elsewhere, text)) == text
        run("solve", elsewhere / "map")


def test_version_1_of_an_adventure_reads_and_keeps_what_it_does_not_know():
    text = ADVENTURE.read_text("utf-8")
    for name in groups(text).sections():
        text = text.replace(f"[{name}]\n", f"[{name}]\nLater=for {name}\n")
    with scratch() as folder:
        again = saved(write(folder, text))
        assert saved(write(folder, again)) == again
    before, after = groups(text), groups(again)
    for maze in before, after:
        for group in maze.values():
            if "Cells" in group:
                group["Cells"] = zlib.decompress(base64.b64decode(group["Cells"])).hex()
    before["Maze"]["HasEnd"] = "true"
    before["End"] = {"Whole": "true"}
    assert {name: dict(group) for name, group in after.items()} == {name: dict(group) for name, group in before.items()}


def test_unknown_keys_go_with_a_group_that_is_no_longer_saved():
    text = ADVENTURE.read_text("utf-8")
    with scratch() as folder:
        again = saved(write(folder, f"{text}[Picture 2]\nLater=1\nData={groups(text)['Picture 1']['Data']}\n"))
        assert "[Picture 2]" not in again and saved(write(folder, again)) == again


def test_comments_stay_in_their_groups():
    text = ADVENTURE.read_text("utf-8").replace("[Actor 2]\n", "[Actor 2]\n# Too fast?\n")
    with scratch() as folder:
        again = saved(write(folder, text))
        assert again.index("[Actor 2]") < again.index("# Too fast?") < again.index("[Actor 3]")
        assert saved(write(folder, again)) == again


def test_a_damaged_adventure_is_refused_by_key():
    text = ADVENTURE.read_text("utf-8")
    with scratch() as folder:
        for old, new in [("Kind=drone", "Kind=dragon"), ("Life=9", "Life=0"), ("Tiles=1+", "Tiles=7+"),
                         ("Picture=1", "Picture=2"), ("Cells=e", "Cells=A"), ("Data=iVBO", "Data=AAAA")]:
            assert old in text
            refused(write(folder, text.replace(old, new)), old.split("=")[0])
        refused(write(folder, text.replace("[Actor 2]", "[Actor 4]")), "no [Actor 2]")


def test_files_read_alike_however_they_were_saved():
    with maps() as folder:
        wanted = {name: saved(folder / name) for name in ("village.tmx", "old.json")}
        texts = {path: path.read_text("utf-8") for path in folder.parent.glob("*/*.*")
                 if path.suffix in (".tmx", ".tsx", ".tx", ".json")}
        for encoding, newline in ("utf-8-sig", "\n"), ("utf-8", "\r\n"), ("utf-16", "\r\n"):
            for path, text in texts.items():
                path.write_bytes(text.replace("\n", newline).encode(encoding))
            assert {name: saved(folder / name) for name in wanted} == wanted, encoding


def test_other_orientations_are_refused_by_name():
    with maps() as folder:
        for orientation in "isometric", "staggered", "hexagonal", "oblique":
            refused(write(folder, as_json(layer(), orientation=orientation)), orientation)


def test_a_missing_file_is_named():
    for name in "tiles.tsx", "tiles.png", "slime.tx":
        with maps() as folder:
            (folder / "../art" / name).unlink()
            refused(folder / "village.tmx", name, "missing")


def warnings(folder, text):
    return run("convert", write(folder, text), folder / "warned.maze").stderr


def test_a_tileset_that_no_tile_uses_need_not_be_there():
    unused = [{"firstgid": 10, "source": ":/automap-tiles.tsx"}, {"firstgid": 20, "source": "gone.tsx"},
              {"firstgid": 30, "image": "gone.png", "tilewidth": 16, "tileheight": 16}]
    with maps() as folder:
        text = as_json(layer(), tilesets=[TILESET, *unused])
        assert saved(write(folder, text)) == saved(write(folder, as_json(layer()))) and not warnings(folder, text)
        assert "left out: number 11" in warnings(folder, as_json(layer([11] * 12), tilesets=unused))
        refused(write(folder, as_json(layer([20] * 12), tilesets=unused)), "gone.tsx", "missing")
        refused(write(folder, as_json(layer([30] * 12), tilesets=unused)), "gone.png", "missing")


def test_only_a_hidden_layer_may_lose_its_picture():
    sketch = {"type": "imagelayer", "name": "Sketch", "image": "gone.png"}
    with maps() as folder:
        for hidden in {**sketch, "visible": False}, {"type": "group", "visible": False, "layers": [sketch]}:
            assert "hidden layer “Sketch” was left out" in warnings(folder, as_json(hidden, layer()))
            assert walls(convert(folder, as_json(hidden, layer()))) == box(16, 16, 48, 32)
        refused(write(folder, as_json(sketch)), "gone.png", "missing")
        (folder / "gone.png").write_text("no picture")
        assert "left out" in warnings(folder, as_json({**sketch, "visible": False}))


def test_stray_tiles_are_left_out_with_a_warning():
    frames = [{"tileid": 1, "duration": 100}, {"tileid": 8, "duration": 100}]
    sheet = {"firstgid": 1, "image": "../art/tiles.png", "tilewidth": 16, "tileheight": 16,
             "tiles": [{"id": 1, "animation": frames}]}
    place = {"gid": 77, "x": 0, "y": 48, "width": 16, "height": 16}
    text = as_json(layer([5 | H, 5] + BLOCK[2:]), objects({**place, "type": "start"}, place, name="Walls"),
                   tilesets=[sheet])
    with maps() as folder:
        assert "map: 3 tiles are in no tileset and were left out, from number 5 on" in warnings(folder, text)
        maze = convert(folder, text)
    assert walls(maze) == box(16, 16, 48, 32) and maze["Maze"]["Start"] == "8+40"
    assert len(rows(maze["Scenery"]["Frames"])) == 1


def test_bad_cells_are_refused():
    with maps() as folder:
        for cells in BLOCK[1:], BLOCK + [0], []:
            refused(write(folder, as_json(layer(cells))), "Walls", "wrong length")
            for compression in PACKERS:
                data = layer(pack(cells, compression), encoding="base64", compression=compression)
                refused(write(folder, as_json(data)), "Walls", "wrong length")
        refused(write(folder, as_json(layer([5] * 12), tilesets=[])), "tile 5 is unknown")
        refused(write(folder, as_json(objects({"gid": 77}), tilesets=[])), "tile 77 is unknown")
        refused(write(folder, as_json(layer([1.5] * 12))), "not a tile’s number")
        refused(write(folder, as_json(layer("AAAA", encoding="base64", compression="lzma"))), "lzma")


def test_a_template_cannot_refer_to_itself():
    with maps() as folder:
        (folder / "loop.tx").write_text('<template><object template="loop.tx"/></template>')
        refused(write(folder, as_json(objects({"template": "loop.tx"}))), "loop.tx", "itself")


def test_data_that_inflates_past_the_limit_is_refused():
    zeros = bytes(20 << 20)
    run_of_zeros = (100_000 << 3 | 2).to_bytes(3, "little") + b"\0"
    bombs = {"zlib": zlib.compress(zeros), "gzip": gzip.compress(zeros),
             "zstd": b"\x28\xb5\x2f\xfd\x00\x50" + run_of_zeros * 10_000 + b"\1\0\0"}
    with maps() as folder:
        for compression, bomb in bombs.items():
            data = layer(base64.b64encode(bomb).decode(), encoding="base64", compression=compression)
            refused(write(folder, as_json(data)), "inflates past the limit")
        refused(write(folder, as_json(layer(width=100_000, height=100_000))), "limit")
        refused(write(folder, as_json(layer(), width=100_000)), "limit")


def test_deep_nesting_is_refused():
    with maps() as folder:
        for depth in 70, 50_000:
            refused(write(folder, as_tmx("", around="<group>" * depth + "{}" + "</group>" * depth)), "nested")
            nest = '{"type": "group", "layers": [' * depth + "]}" * depth
            refused(write(folder, as_json("here").replace('"here"', nest)), "nested")


def test_a_public_map_in_the_oldest_form_opens():
    with scratch() as folder:
        run("convert", samples() / "tiled/jquery-rpg/level.json", folder / "level.maze")
        maze = groups((folder / "level.maze").read_text("utf-8"))
    level = json.loads((samples() / "tiled/jquery-rpg/level.json").read_text())
    assert [maze[f"Layer {n}"]["Name"] for n in (1, 2, 3, 4)] == [item["name"] for item in level["layers"][:4]]
