"""The exported page in a real browser. $PENTAMAZE_WEB_MAZES adds the mazes that match a pattern to the first test."""

import json
import os
import subprocess
from pathlib import Path

from browser import Browser
from command import FIXTURES, SOURCE_ROOT, run, scratch

EVERY_KIND = Path(__file__).with_name("every-kind.maze")
NAME = '</script><img src=x onerror="window.hit=1"> & @DATA@'
# Gives the first tick at which the script is not where the game was, or else whether it has won.
REPLAY = """(runs => runs.map((ticks) => {
  const game = new Game(data.mazes[0], () => {});
  for (const [i, [steering, x, y, button, ...state]] of ticks.filter(Boolean).entries()) {
    game.tick({ way: steering === 1 ? [x, y] : null, place: steering === 2 ? [x, y] : null, button });
    const own = [...game.position, game.gems, game.keys, game.flips, Number(game.won)];
    if (own.some((value, k) => Math.abs(value - state[k]) > 1e-6)) return { tick: i, own, state };
  }
  return game.won;
}))"""


def yard(path, things="", **keys):
    keys = dict(Version=2, Name="Yard", Width=600, Height=300, Start="50+50", Goals="550+250;", TokenRadius=20,
                WallWidth=10, Walls="300+0+300+300;") | keys
    path.write_text("[Maze]\n" + "".join(f"{key}={value}\n" for key, value in keys.items()) + things)
    return path


def on_screen(page, x, y):
    top = page.value("canvas.getBoundingClientRect().y")
    return page.value(f"[{x}, {y}].map((n, i) => camera.origin[i] + n * camera.zoom + i * {top})")


def colour_at(page, x, y):
    point = page.value(f"[{x}, {y}].map((n, i) => camera.origin[i] + n * camera.zoom)")
    return page.value(f"""{{
      const pixel = new OffscreenCanvas(1, 1).getContext('2d');
      pixel.drawImage(canvas, {-round(point[0])}, {-round(point[1])});
      [...pixel.getImageData(0, 0, 1, 1).data].slice(0, 3);
    }}""")


def text(page, name):
    return page.value(f"document.getElementById('{name}').textContent")


def test_the_solvers_route_wins_and_random_runs_match_the_game_tick_by_tick():
    more = os.environ.get("PENTAMAZE_WEB_MAZES")
    with scratch() as folder, Browser() as page:
        for maze in EVERY_KIND, SOURCE_ROOT / "data/mazes/snail-shell.maze", *(SOURCE_ROOT.glob(more) if more else ()):
            run("convert", maze, folder / f"{maze.stem}.html")
            page.open(folder / f"{maze.stem}.html")
            runs = subprocess.run([os.environ["PENTAMAZE_TRACE"], maze], capture_output=True, text=True, check=True)
            results = page.value(f"{REPLAY}(JSON.parse({json.dumps(runs.stdout)}))")
            assert results[0] is True and all(isinstance(result, bool) for result in results), (maze, results)
            if maze == EVERY_KIND:
                kinds = page.value("[Object.keys(KINDS), Object.keys(data.kinds), game.things.map((t) => t.kind)]")
                assert set(kinds[0]) == set(kinds[1]) == set(kinds[2])


def test_keys_mouse_and_touch_steer_and_a_wall_stops_the_token():
    with scratch() as folder, Browser() as page:
        maze = yard(folder / "yard.maze", "[Thing 1]\nKind=teleporter\nPosition=150+250\nTo=400+250\n", Name=NAME,
                    Message="Happy <i>birthday</i>!")
        run("convert", maze, folder / "yard.html")
        page.open(folder / "yard.html")
        assert text(page, "name") == page.value("document.title") == NAME and not page.value("window.hit")
        page.wait("images.length > 0 && images.every((image) => image.complete) && !frame")
        wall, floor, token = (colour_at(page, *place) for place in ((300, 150), (400, 100), (50, 62)))
        assert sum(wall) < 500 < 700 < sum(floor) and token[2] > token[0] + 50, (wall, floor, token)
        page.key("ArrowRight", True)
        page.wait("document.getElementById('clock').textContent >= '00:00:02'")
        page.key("ArrowRight", False)
        assert abs(page.value("game.position[0]") - 275) < 1e-6
        page.mouse(on_screen(page, 150, 250), True)
        page.wait("!document.getElementById('use').hidden")
        page.key("Space", True)
        page.wait("game.position[0] > 300")
        page.mouse(on_screen(page, 150, 250), False)
        # R on Colemak, Dvorak and Russian.
        for code, letter in ("KeyS", "R"), ("KeyO", "r"), ("KeyR", "к"):
            page.key("KeyS", True, "r")
            page.wait("game.position[1] > 60")
            page.key("KeyS", False, "r")
            page.key(code, True, letter, shift=letter.isupper())
            page.wait("!game.started")

        page.open(folder / "yard.html", size=(390, 700), phone=True)
        page.wait("camera.zoom < 1 && !game.started")
        page.tap(on_screen(page, 150, 250))
        page.wait("game.position[0] === 400")
        page.tap(on_screen(page, 550, 250))
        page.wait("!document.getElementById('finish').hidden")
        assert text(page, "message") == "Happy <i>birthday</i>!"

        pack = FIXTURES / "version-1.mazepack"
        run("convert", pack, folder / "pack.html", "--theme", "space")
        page.open(folder / "pack.html")
        count = page.value("document.getElementById('mazes').length")
        assert count == pack.read_text().count("\n[Maze ") > 1
        for number in range(count):
            assert page.value("number") == number
            page.value("game.put(maze().goals[0]); game.started = true; wake()")
            page.wait("!document.getElementById('finish').hidden")
            assert (page.value("data.ending") in text(page, "message")) == (number == count - 1)
            page.value("document.activeElement.click()")


def test_what_cannot_come_along_is_said_and_what_cannot_be_played_is_refused():
    with scratch() as folder:
        assert "Monster × 1" in run("convert", EVERY_KIND, folder / "a.html").stderr
        assert not run("convert", yard(folder / "yard.maze"), folder / "a.html").stderr
        for keys, cause in ({"Goals": ""}, "no goal"), ({"Width": 100000}, "too large"):
            error = run("convert", yard(folder / "bad.maze", **keys), folder / "b.html", status=2).stderr
            assert "bad.maze" in error and cause in error and not (folder / "b.html").exists()
