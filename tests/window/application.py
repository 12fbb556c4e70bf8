"""One running Pentamaze, driven as a user would. See harness.py for a summary."""

import re
import subprocess
import time

from gi.repository import GLib

from bus import ACCESSIBLE, Node, Rect, lost_padding, read_tree, variant
from waiting import TIMEOUT, wait_until

APP_ID = "io.github.pentamaze.Pentamaze"
APP_PATH = "/" + APP_ID.replace(".", "/")
CONTROLS = {"button", "push button", "toggle button", "check box", "checkbox", "radio", "radio button", "switch",
            "combo box", "slider", "spin button", "text", "text box", "entry", "page tab", "tab", "link",
            "menu item", "check menu item", "radio menu item"}


class App:
    def __init__(self, desktop, process, log_path):
        self.desktop, self.process, self.log_path = desktop, process, log_path
        self.bus = desktop.bus
        self.xdotool = desktop.xdotool
        self.screenshot = desktop.screenshot
        self.ended = False
        self.peer = None

    def wait_for_window(self):
        self.peer = self.wait(lambda: self.bus.peer_of(self.process.pid), "the application to start")
        self.wait(lambda: self.tree().children, "the window")
        if "DISPLAY" in self.desktop.env:
            self.wait(self._surfaces, "the window to be on screen")
            self.focus()

    def log(self):
        return self.log_path.read_text(errors="replace")

    def wait(self, predicate, what="the condition", timeout=TIMEOUT, interval=0.05):
        """wait_until, but fails at once if the application dies."""
        def check():
            assert self.process.poll() is None, f"The application ended with status {self.process.returncode}"
            return predicate()
        return wait_until(check, what, timeout, interval)

    # Reading the window

    def tree(self):
        root = read_tree(self.bus, self.peer)
        assert self.process.poll() is None, f"The application ended with status {self.process.returncode}"
        return root

    def nodes(self):
        """Every widget on show, those of the newest dialog first."""
        return [node for window in reversed(self.tree().children) for node in window.walk()]

    def find_all(self, name=None, *, contains=None, regex=None, role=None, state=None):
        roles = {role} if isinstance(role, str) else role
        return [node for node in self.nodes()
                if (name is None or node.name == name)
                and (contains is None or contains in node.name)
                and (regex is None or re.search(regex, node.name))
                and (role is None or node.role in roles)
                and (state is None or state in node.states)]

    def find(self, name=None, *, timeout=TIMEOUT, **query):
        if isinstance(name, Node):
            return name
        return self.wait(lambda: self.find_all(name, **query),
                         lambda: f"{name or ''!r} {query or ''} among {self.texts()}", timeout)[0]

    def gone(self, name=None, *, timeout=TIMEOUT, **query):
        self.wait(lambda: not self.find_all(name, **query), f"{name or ''!r} {query or ''} to go", timeout)

    def texts(self):
        return list(dict.fromkeys(node.name for node in self.nodes() if node.name))

    def description(self, name=None, **query):
        return self.find(name, **query).description

    def dump(self):
        return "\n".join(f"{'  ' * len(node.lineage())}{node.role} {node.name!r} {tuple(node.extents)}"
                         for node in self.nodes())

    def controls(self):
        nodes = self.nodes()
        roles = self.bus.call_all(self.peer, [(node.path, ACCESSIBLE, "GetRoleName", None) for node in nodes])
        return [node for node, role in zip(nodes, roles) if role is not None and role.get_string() in CONTROLS]

    def unnamed_controls(self):
        """The controls that a screen reader could not name. GTK 4.8 gives those their type's name."""
        def named(node):
            return node.name.strip() and not re.fullmatch(r"(Gtk|Adw|Pm)[A-Z]\w+", node.name)

        def part_of_named_control(node):
            """A menu button, for one, is a control around another, and one name serves both."""
            twins = [inner for inner in node.children if node.name == "GtkMenuButton"] + [node.parent]
            return any(named(twin) and twin.role in CONTROLS for twin in twins)

        return [f"{node.role} at {tuple(node.extents)} in {' > '.join(outer.name for outer in node.lineage())}"
                for node in self.controls() if not named(node) and not part_of_named_control(node)]

    # Places, in pixels of the screen

    def _surfaces(self):
        """The application's X windows, as {id: Rect}."""
        found = self.xdotool("search", "--all", "--onlyvisible", "--pid", self.process.pid, "--name", ".*",
                             "getwindowgeometry", "--shell", "%@", check=False)
        rows = re.findall(r"WINDOW=(\d+)\nX=(-?\d+)\nY=(-?\d+)\nWIDTH=(\d+)\nHEIGHT=(\d+)", found)
        return {int(row[0]): Rect(*map(int, row[1:])) for row in rows}

    def _locate(self, node):
        line = node.lineage()
        popovers = [outer for outer in line if re.fullmatch(r"Gtk\w*Popover\w*", outer.name) or outer.role == "menu"]
        native = popovers[-1] if popovers else line[0]
        inner, outer, surfaces = node.extents, native.extents, self._surfaces()
        if not surfaces or inner.width <= 0 or inner.height <= 0:
            return None
        shift = lost_padding(node)
        inner = inner._replace(x=inner.x + shift, y=inner.y + shift)
        # AT-SPI doesn't say which X window holds a widget: it is the one of the same size, or else the newest.
        surface = min((surfaces[key] for key in sorted(surfaces, reverse=True)),
                      key=lambda rect: abs(rect.width - outer.width) + abs(rect.height - outer.height))
        return Rect(surface.x + (surface.width - outer.width) // 2 + inner.x - outer.x,
                    surface.y + (surface.height - outer.height) // 2 + inner.y - outer.y, inner.width, inner.height)

    def rect(self, name=None, **query):
        """Where a widget is, once it has been laid out and has stopped moving."""
        seen = [None]

        def settled():
            if isinstance(name, Node):
                candidates = [name]
            else:
                # A row's title is also the name of its control, which is the one to click.
                candidates = sorted(self.find_all(name, **query), key=lambda node: node.role not in CONTROLS)
                front = max(candidates, key=lambda n: n.lineage()[0].parent.children.index(n.lineage()[0]), default=0)
                candidates = [node for node in candidates if node.lineage()[0] is front.lineage()[0]]
            seen.append(next(filter(None, map(self._locate, candidates)), None))
            return seen[-1] == seen[-2] and seen[-1]
        return self.wait(settled, lambda: f"{name or ''!r} {query or ''} to be on screen, among {self.texts()}")

    # The mouse and the keyboard

    def click(self, name=None, *, button=1, count=1, **query):
        self.click_at(*self.rect(name, **query).centre, button=button, count=count)

    def move(self, x, y):
        self.xdotool("mousemove", round(x), round(y), "sleep", 0.02)
        self.sync()

    def click_at(self, x, y, button=1, count=1):
        self.move(x, y)
        self.xdotool("click", "--repeat", count, "--delay", 40, button)
        self.sync()

    def drag(self, points, button=1, steps=4, release=True):
        self.move(*points[0])
        self.xdotool("mousedown", button)
        for (x1, y1), (x2, y2) in zip(points, points[1:]):
            for step in range(1, steps + 1):
                self.move(x1 + (x2 - x1) * step / steps, y1 + (y2 - y1) * step / steps)
        if release:
            self.release(button)

    def release(self, button=1):
        self.xdotool("mouseup", button)
        self.sync()

    def scroll(self, x, y, notches):
        """Positive is down."""
        self.click_at(x, y, button=5 if notches > 0 else 4, count=abs(notches))

    def key(self, *keys):
        for key in keys:
            self.xdotool("key", key)
            self.sync()

    def type(self, text):
        # A letter that the keyboard lacks is mapped only briefly, so the application must keep up.
        self.xdotool("type", "--delay", 12 if text.isascii() else 200, "--", text)
        self.sync()

    def keydown(self, *keys):
        self.xdotool("keydown", *keys)

    def keyup(self, *keys):
        self.xdotool("keyup", *keys)
        self.sync()

    def hold(self, keys, seconds=None, until=None, timeout=TIMEOUT):
        keys = keys.split() if isinstance(keys, str) else keys
        self.keydown(*keys)
        try:
            return self.wait(until, f"the effect of holding {keys}", timeout, 0.01) if until else time.sleep(seconds)
        finally:
            self.keyup(*keys)

    def sync(self):
        """Waits for the application's main loop to come round, so that it has seen the input sent so far."""
        try:
            self.bus.call(APP_ID, APP_PATH, "org.gtk.Actions", "List")
        except GLib.Error:
            pass  # The input may have closed the application; its exit status is checked in the end.

    # Actions and the window

    def _action_address(self, action):
        group, name = action.split(".", 1)
        if group == "app":
            return APP_PATH, name
        xml = self.bus.call(APP_ID, APP_PATH + "/window", "org.freedesktop.DBus.Introspectable", "Introspect")
        number = min(map(int, re.findall(r'<node name="(\d+)"', xml)))
        return f"{APP_PATH}/window/{number}", name

    def _describe(self, action):
        path, name = self._action_address(action)
        return self.bus.call(APP_ID, path, "org.gtk.Actions", "Describe", "(s)", name)

    def enabled(self, action):
        return self._describe(action)[0]

    def state(self, action):
        return next(iter(self._describe(action)[2]), None)

    def action(self, action, parameter=None):
        self._describe(action)  # Fails at once if there is no such action.
        self.wait(lambda: self.enabled(action), f"{action} to be enabled")
        path, name = self._action_address(action)
        parameters = [] if parameter is None else [variant(parameter)]
        self.bus.call(APP_ID, path, "org.gtk.Actions", "Activate", "(sava{sv})", name, parameters, {})

    def focus(self):
        window = min(self._surfaces())

        def focused():
            self.xdotool("windowactivate", window, check=False)
            return self.desktop.focused_window() in self._surfaces()
        self.wait(focused, "the keyboard focus")
        self.sync()

    def unfocus(self):
        """Gives the keyboard to another program's window, until focus()."""
        self.desktop.focus_other_window()
        self.sync()

    def size(self):
        """The main window's. The tree can lack it for a moment while it is laid out anew."""
        return self.wait(lambda: self.tree().children, "the window")[0].extents[2:]

    def resize(self, width, height):
        """Asks for a size and returns the window's Rect, which is larger if the window can't be that small."""
        window = min(self._surfaces())
        hints = self.desktop.run("xprop", "-id", window, "WM_NORMAL_HINTS")
        least = re.search(r"minimum size: (\d+) by (\d+)", hints)
        size = (max(width, int(least[1])), max(height, int(least[2]))) if least else (width, height)
        self.xdotool("windowmove", window, 0, 0, "windowsize", window, *size)
        self.wait(lambda: self.size() == size, f"the window to be {size}")
        return self._surfaces()[window]

    def quit(self):
        try:
            self.bus.call(APP_ID, APP_PATH, "org.gtk.Actions", "Activate", "(sava{sv})", "quit", [], {})
        except GLib.Error:
            pass  # It may be gone before it answers.
        self.wait_for_exit()

    def wait_for_exit(self):
        try:
            status = self.process.wait(2 * TIMEOUT)
        except subprocess.TimeoutExpired:
            raise AssertionError("The application did not quit") from None
        assert status == 0, f"The application ended with status {status}"
        self._mark_ended()

    def kill(self):
        assert self.process.poll() is None, f"The application ended with status {self.process.returncode}"
        self.process.kill()
        self.process.wait()
        self._mark_ended()

    def _mark_ended(self):
        self.ended = True
        wait_until(lambda: not self.bus.ask_about(self.peer, "NameHasOwner"), "the bus to notice")
