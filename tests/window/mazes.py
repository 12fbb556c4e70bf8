"""What the window tests share: maze files, maze coordinates on the screen, and the pentagon's place."""

import math
import re

MARGIN = 20  # Pixels around a maze that is shown whole.
BLANK = dict(Version=1, Name="Yard", Difficulty="easy", Width=900, Height=600, Start="75+75", Goals="825+525;",
             TokenRadius=16, WallWidth=6, Walls="")


def write_maze(path, **keys):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("[Maze]\n" + "".join(f"{key}={value}\n" for key, value in {**BLANK, **keys}.items()), "utf-8")
    return path


def read_maze(path):
    """A file's keys, with Walls, Goals and Start as lists of tuples."""
    keys = dict(re.findall(r"^(\w+)=(.*)$", path.read_text("utf-8"), re.MULTILINE))
    for key in "Walls", "Goals", "Start":
        keys[key] = [tuple(map(float, item.split("+"))) for item in keys[key].split(";") if item]
    return keys


def stored(desktop, folder="mazes"):
    """The mazes in a folder of the library, by name."""
    try:
        return {maze["Name"]: maze for maze in map(read_maze, (desktop.data_dir / folder).glob("*.maze"))}
    except FileNotFoundError:  # One went while the folder was being read.
        return stored(desktop, folder)


def near(found, wanted, slack=3):
    """Whether two lists of points or walls agree, in any order."""
    return len(found) == len(wanted) and all(
        any(math.dist(item, other) <= slack for item in found) for other in wanted)


def on_screen(app, *places, canvas="Drawing area", size=(900, 600)):
    """The pixels at which places of a maze appear while all of it is shown."""
    area = app.rect(canvas)
    scale = min((area.width - 2 * MARGIN) / size[0], (area.height - 2 * MARGIN) / size[1])
    return [(area.x + area.width / 2 + (x - size[0] / 2) * scale, area.y + area.height / 2 + (y - size[1] / 2) * scale)
            for x, y in places]


def draw(app, *places, **options):
    app.drag(on_screen(app, *places), steps=2, **options)


def tap(app, place):
    app.click_at(*on_screen(app, place)[0])


def wait_for_title(app, name, modified=False):
    title = f"{'• ' if modified else ''}{name} – Pentamaze"

    def shown():
        return app.xdotool("search", "--onlyvisible", "--name", "– Pentamaze$", "getwindowname", check=False).strip()
    app.wait(lambda: shown() == title, lambda: f"the title {title!r}, not {shown()!r}")


def token(app):
    """Where the pentagon last came to rest."""
    return tuple(map(int, re.search(r"x (-?\d+), y (-?\d+)", app.description("Maze")).groups()))


def push(app, keys, place):
    """Steers until the pentagon rests at a place, such as against a wall, however slow the machine is."""
    def arrived():
        app.hold(keys, 0.5)
        return math.dist(token(app), place) <= 3
    app.wait(arrived, lambda: f"the pentagon to be at {place}, not {token(app)}")


def has_won(app):
    return app.find_all("Play Again")


def open_popover(app, button):
    x, y = app.rect(button).centre
    # After a menu's item was chosen by key, GTK 4.8 misses a click unless the pointer moves twice, as any mouse does.
    for away in 60, 2:
        app.move(x - away, y)
    app.click_at(x, y)


def choose(app, maze, item):
    """Chooses an item of a maze's menu by its mnemonic."""
    open_popover(app, f"Options for {maze}")
    app.find(role="menu item")
    app.key(item)
