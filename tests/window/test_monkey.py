"""Random clicks, drags, keys and actions in every view cause no warning, crash, leak or hang.

Each launch begins at another of the PLACES. PENTAMAZE_MONKEY_PLACE keeps to one.
PENTAMAZE_MONKEY_STEPS=5000 visits them all, and PENTAMAZE_MONKEY_SEED gives another run. The seed fixes the dice, but
not how soon background work ends, so a failure also prints the latest steps. docs/architecture.md lists the
criticals that are GTK's own.
"""

import collections
import contextlib
import itertools
import os
import random
import re
import shutil
import subprocess
import sys

from gi.repository import GLib

from application import APP_ID
from bus import ACCESSIBLE, ROOT, read_tree, variant
from harness import SOURCE_ROOT, Desktop
from waiting import TIMEOUT

STEPS = int(os.environ.get("PENTAMAZE_MONKEY_STEPS", 200))
SEED = int(os.environ.get("PENTAMAZE_MONKEY_SEED", 1))
STEPS_PER_LAUNCH = 100
STEPS_IN_PLACE = 60  # of those, before it may wander off
SCREEN = (1024, 700)

VIEWS = ["journey", "play", "edit", "lab"]
SHIPPED = sorted("shipped-" + path.stem for path in SOURCE_ROOT.glob("data/mazes/*.maze"))
ARROWS = "Left Right Up Down".split()
# None of these confirms a file chooser or the print dialog, so several can be sent without looking.
QUIET_KEYS = ARROWS + """w p e v s g d c m h n x r z a 1 7 0 plus minus bracketleft bracketright Tab Tab shift+Tab
    q f u k o t l b i y comma period
    Home End Page_Up Page_Down BackSpace shift+Left shift+Down ctrl+z ctrl+z ctrl+z ctrl+y ctrl+a ctrl+c ctrl+x ctrl+v
    ctrl+g ctrl+plus ctrl+minus ctrl+0""".split()
OTHER_KEYS = """Return Return Return space space Delete Escape Menu F1 F5 F9 F10 F11 ctrl+1 ctrl+2 ctrl+3 ctrl+l ctrl+n
    ctrl+j ctrl+f ctrl+r ctrl+s ctrl+shift+n ctrl+shift+v alt+1 alt+2 alt+3""".split()
INTERRUPTIONS = "ctrl+z ctrl+z ctrl+y ctrl+1 ctrl+2 ctrl+3 ctrl+n ctrl+x ctrl+v Delete Escape F5 F9 e v c".split()
AVOIDED_ACTIONS = {"open", "open-shown", "save-as", "save-shown-as", "print", "import-library", "export-library",
                   "about"}
# What marks a window that leads out of the private home: to files, printers or the web.
WAYS_OUT = {"GtkFileChooserWidget", "Print", "About", "Page Setup"}
# GTK miscounts presses that straddle the opening or closing of its own menus. Any other warning ends the run.
WARNING = re.compile(r"-WARNING \*\*: [\d:.]+ (?!Broken accounting of active state).*")

# The way to each: a file among the fixtures to launch with, and then actions, keys, and names to click or to wait for.
PLAY, EDIT, LAB = (("action", "win.view", view) for view in ("play", "edit", "lab"))
CASTLE, STORY = (("maze", f"shipped-{name}") for name in ("six-key-castle", "golden-star"))
PLACES = {
    "journey": [("action", "win.view", "journey"), ("find", "Hedge Garden")],
    "random race": [("action", "win.random-run"), ("find", "Quit Run")],
    "two players": [CASTLE, PLAY, ("click", "Play Options"), ("click", "Two Players"), ("find", "Orange: ")],
    "first person": [CASTLE, PLAY, ("key", "v"), ("find", "to look from above")],
    "lantern": [STORY, PLAY, ("key", "l")],
    "things": [CASTLE, EDIT, ("key", "v"), ("key", "n")],
    "studio": [("action", "win.new"), ("find", "Drawing area"), ("key", "q")],
    "grid": ["version-1-grid.maze", EDIT, ("key", "u")],
    "look": ["version-1-adventure.maze", EDIT, ("repeat", "n", "Change This Look"), ("click", "Change This Look"),
             ("find", "Sheet of frames")],
    "generate": [("action", "win.generate"), ("click", "More"), ("find", "Seed")],
    "paint a shape": [("action", "win.generate"), ("click", "Paint…"), ("find", "Paint a Shape")],
    "searches": [CASTLE, ("action", "win.watch-solved"), ("find", "Watch It Solved")],
    "records": [CASTLE, ("action", "win.records"), ("find", "Records")],
    "class race": ["version-1.mazeresult", ("find", "Class Race")],
    "pack": [("action", "win.make-pack"), ("find", "Make a Pack")],
    "friend's pack": ["version-1.mazepack"],
    "export": [STORY, ("action", "win.export"), ("find", "Export or Print")],
    "worksheets": [("action", "win.worksheet"), ("find", "Worksheets")],
    "picture": ["import/round-one-opening.png", ("find", "Open Picture")],
    "text": ["import/floor-dash.txt", ("find", "Open Text Maze")],
    "Tiled": ["tiled/maps/village.tmx", ("find", "Open Tiled Map")],
    "lab": ["version-1.scene", ("click", "Code")],
    "rain": [LAB, ("click", "Lesson"), ("click", "Circle and Circle"), ("click", "Run")],
    "deck": ["version-1.deck", ("click", "Add the Scene on the Stage"), ("find", "Name of the Deck")],
    "practice": [LAB, ("click", "Lab Menu"), ("click", "Practice Sheet…"), ("find", "Practice Problems")],
}


def only_gtk_leaked(log, met_way_out):
    """Leaks within GTK have no stack trace to suppress them by. Its file chooser's vary, but every paste into an entry
    while the clipboard holds no text loses the same 219 bytes in three blocks, and into a text view 235 in four."""
    leaked = re.search(r"SUMMARY: AddressSanitizer: (\d+) byte\(s\) leaked in (\d+) allocation", log)
    if not leaked:
        return False
    size, blocks = int(leaked[1]), int(leaked[2])
    return met_way_out or any((219 * entries + 235 * views, 3 * entries + 4 * views) == (size, blocks)
                              for entries in range(blocks) for views in range(blocks))


class Monkey:
    def __init__(self, desktop):
        self.desktop, self.dice = desktop, random.Random(SEED)
        self.steps = 0
        self.trail = collections.deque(maxlen=40)
        self.views = set()
        chosen = os.environ.get("PENTAMAZE_MONKEY_PLACE")
        self.places = itertools.cycle([chosen] if chosen else self.dice.sample(list(PLACES), len(PLACES)))

    def launch(self):
        place = next(self.places)
        self.trail.append(f"launch at {place}")
        # Copies, since the monkey saves.
        copies = self.desktop.home / f"fixtures-{self.steps}"
        files = [shutil.copytree(SOURCE_ROOT / "tests/fixtures", copies) / step
                 for step in PLACES[place] if isinstance(step, str)]
        self.app = self.desktop.launch(*files, env={"G_DEBUG": "fatal-criticals"})
        self.path, _ = self.app._action_address("win.view")
        self.windows, self.layouts = [], {}
        self.met_way_out = False
        self.follow(PLACES[place][len(files):])
        self.look()

    def follow(self, way):
        app = self.app

        def title():
            return app.tree().children[0].name

        def open_maze(maze):
            app.action("win.open-maze", maze)
            text = (SOURCE_ROOT / f"data/mazes/{maze.removeprefix('shipped-')}.maze").read_text("utf-8")
            name = re.search("^Name=(.*)", text, re.MULTILINE)[1]
            app.wait(lambda: name in title(), name)

        means = {"action": app.action, "key": app.key, "click": app.click, "maze": open_maze,
                 "find": lambda text: app.find(contains=text),
                 "repeat": lambda key, name: app.wait(lambda: app.find_all(name, state="sensitive") or app.key(key))}
        app.wait(lambda: "–" in title() or len(self.list_windows()) > 1 or app.state("win.view") == "lab", "a maze")
        for how, *what in way:
            means[how](*what)

    def call(self, method, *args):
        return self.app.bus.call(APP_ID, self.path, "org.gtk.Actions", method, *args)

    # Looking

    def list_windows(self):
        return self.app.bus.call(self.app.peer, ROOT, ACCESSIBLE, "GetChildren")

    def read(self, window):
        return read_tree(self.app.bus, *window)

    def look(self):
        """Waits for the application to catch up, and dismisses any way out."""
        while (windows := self.list_windows()) != self.windows:
            self.windows = windows
            if len(windows) > 1 and self.sees_way_out():
                self.met_way_out = True
                self.app.wait(lambda: self.app.key("Escape") or not self.sees_way_out(), "the dialog to close")
        self.check_log()

    def check_log(self):
        warnings = WARNING.findall(self.app.log())
        assert not warnings, warnings

    def sees_way_out(self):
        dialogs = map(self.read, self.list_windows()[1:])
        return any(dialog.name in WAYS_OUT or any(node.name == "GtkFileChooserWidget" for node in dialog.walk())
                   for dialog in dialogs)

    def in_dialog(self):
        return len(self.windows) > 1

    def control(self):
        """The middle of a widget of the front window, as it was laid out not long ago."""
        scene = self.windows[-1], self.app.state("win.view")
        if scene not in self.layouts or self.dice.random() < 0.04:
            self.layouts[scene] = [node for node in self.read(self.windows[-1]).walk() if not node.children]
        try:
            return self.dice.choice(self.layouts[scene]).extents.centre
        except (GLib.Error, IndexError):  # The widget has gone.
            del self.layouts[scene]
            return self.place()

    def place(self):
        return self.dice.randrange(200, SCREEN[0] - 100), self.dice.randrange(60, SCREEN[1] - 60)

    # Doing

    def send(self, *steps):
        """Sends xdotool commands in one go. Only the last may be one that confirms a dialog."""
        self.steps += len(steps)
        self.trail.extend(steps)
        self.desktop.xdotool(*" ".join(steps).split(), check=False)  # There may be no active window for a moment.
        self.look()

    def activate(self, name, *parameter):
        self.steps += 1
        self.trail.append(f"win.{name} {parameter}")
        self.call("Activate", "(sava{sv})", name, [variant(value) for value in parameter], {})
        self.look()

    def moves(self, count):
        return " ".join("mousemove {} {} sleep 0.01".format(*self.place()) for _ in range(count))

    def quiet_steps(self):
        def step():
            return self.dice.choices([
                f"key --delay 1 {self.dice.choice(QUIET_KEYS)}",
                "keydown {0} sleep 0.05 keyup {0}".format(self.dice.choice(ARROWS)),
                f"{self.moves(1)} click --delay 1 {self.dice.choice((4, 5))}"], (6, 1, 1))[0]
        return [step() for _ in range(self.dice.randrange(4))]

    def press_key(self):
        self.send(*self.quiet_steps(), f"key --delay 1 {self.dice.choice(OTHER_KEYS)}")

    def click_anywhere(self):
        self.send(*self.quiet_steps(), f"{self.moves(1)} click --delay 1 {self.dice.choice((1, 1, 1, 3))}")
        if self.dice.random() < 0.2:
            self.send("click --delay 1 1")

    def click_control(self):
        x, y = (max(0, value) for value in self.control())
        self.send(f"getactivewindow mousemove --window %1 {x} {y} sleep 0.02 click --delay 1 1")

    def start_drag(self):
        button = self.dice.choice((1, 1, 1, 1, 2, 3))
        self.send(*self.quiet_steps(), f"{self.moves(1)} mousedown {button} {self.moves(2)}")
        return button

    def drag(self):
        button = self.start_drag()
        luck = self.dice.random()
        if luck < 0.3:
            self.send(f"key --delay 1 {self.dice.choice(INTERRUPTIONS)}")
        elif luck < 0.45 and not self.in_dialog():
            self.dice.choice((self.switch_view, self.open_maze, self.use_action))()
        self.send(f"{self.moves(2)} mouseup {button}")

    def hold_and_drag(self):
        button = self.start_drag()
        self.send(*self.quiet_steps(), f"{self.moves(2)} mouseup {button}")

    def escape(self):
        self.send("key --delay 1 Escape")

    def switch_view(self):
        self.activate("view", self.dice.choice(sorted(set(VIEWS) - self.views) or VIEWS + ["edit"]))
        self.views.add(self.app.state("win.view"))

    def any_maze(self):
        own = sorted(path.stem for path in self.desktop.data_dir.glob("*/*.maze"))
        return self.dice.choice(self.dice.choice([SHIPPED, own or SHIPPED, ["shipped-golden-star"]]))

    def open_maze(self):
        self.activate("open-maze", self.any_maze())

    def use_action(self):
        actions = {name: kind for name, (enabled, kind, _) in self.call("DescribeAll").items()
                   if enabled and name not in AVOIDED_ACTIONS}
        name = self.dice.choice(sorted(name for name, kind in actions.items() if not kind))
        if self.dice.random() < 0.2:
            self.activate(self.dice.choice(("rename", "duplicate", "delete", "restore", "discard")), self.any_maze())
        else:
            self.activate(name)

    def linger(self, until):
        habits = {self.click_control: 3, self.click_anywhere: 2, self.hold_and_drag: 3}
        while self.steps < until:
            self.dice.choices(list(habits), list(habits.values()))[0]()

    def romp(self, until):
        anywhere = {self.press_key: 4, self.click_anywhere: 3, self.click_control: 4, self.drag: 6}
        in_window = {**anywhere, self.switch_view: 2, self.open_maze: 1, self.use_action: 2}
        in_dialog = {**anywhere, self.drag: 1, self.escape: 3}
        while self.steps < until:
            habits = in_dialog if self.in_dialog() else in_window
            self.dice.choices(list(habits), list(habits.values()))[0]()

    def close_while_busy(self):
        self.app.wait(lambda: self.escape() or not self.in_dialog(), "the dialogs to close")
        self.switch_view()
        for _ in set(VIEWS) - self.views:
            self.switch_view()
        button = self.start_drag()
        self.dice.choice((self.open_maze, lambda: self.activate("random-run"), lambda: self.activate("generate")))()
        self.trail.append("quit")
        self.app.quit()
        self.desktop.xdotool("mouseup", button)

    def visit(self, until):
        self.launch()
        try:
            self.linger(min(until, self.steps + STEPS_IN_PLACE))
            self.romp(until)
            self.close_while_busy()
        except (GLib.Error, AssertionError):
            self.check_log()
            # Keys meant for something else can still reach Quit in the main menu.
            with contextlib.suppress(subprocess.TimeoutExpired):
                self.app.process.wait(TIMEOUT)
            if self.app.process.returncode != 0 and not only_gtk_leaked(self.app.log(), self.met_way_out):
                raise
            self.app._mark_ended()
            self.desktop.xdotool("mouseup", 1, "mouseup", 2, "mouseup", 3)
        self.check_log()


@contextlib.contextmanager
def fenced_desktop():
    """Windows have no close button, and file choosers start in the private home."""
    os.environ["PENTAMAZE"] = os.path.abspath(os.environ["PENTAMAZE"])
    with Desktop(size=SCREEN) as d, contextlib.chdir(d.home):
        with open(d.home / ".config/gtk-4.0/settings.ini", "a") as settings:
            settings.write("gtk-decoration-layout=:\n")
        yield d


def test_monkey():
    with fenced_desktop() as d:
        monkey = Monkey(d)
        try:
            while monkey.steps < STEPS:
                monkey.visit(until=min(STEPS, monkey.steps + STEPS_PER_LAUNCH))
        except Exception:
            print(f"--- Seed {SEED}, up to step {monkey.steps}:", *monkey.trail, sep="\n", file=sys.stderr)
            raise
        assert monkey.views == set(VIEWS)
