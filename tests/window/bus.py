"""D-Bus calls, and the application's accessibility tree as a screen reader sees it.

AT-SPI is spoken directly because pyatspi is tied to one bus for the life of a process, and waits for each answer
before it asks the next question.
"""

import functools
from collections import namedtuple

from gi.repository import Gio, GLib

ACCESSIBLE = "org.a11y.atspi.Accessible"
REGISTRY = "org.a11y.atspi.Registry"
ROOT = "/org/a11y/atspi/accessible/root"
COMPONENT = "org.a11y.atspi.Component"
PROPERTIES = "org.freedesktop.DBus.Properties"
TIMEOUT_MS = 60000
WINDOW_COORDS = 1
MOST_PADDING = 24
# Bits of AtspiStateType.
STATES = {"active": 1, "checked": 4, "expanded": 10, "focusable": 11, "focused": 12, "pressed": 20, "selected": 23,
          "sensitive": 24, "visible": 30}


class Rect(namedtuple("Rect", "x y width height")):
    @property
    def centre(self):
        return self.x + self.width // 2, self.y + self.height // 2

    def at(self, across, down):
        """The point at these fractions of the width and height."""
        return round(self.x + across * self.width), round(self.y + down * self.height)


def variant(value):
    if isinstance(value, GLib.Variant):
        return value
    return GLib.Variant({bool: "b", int: "i", float: "d", str: "s"}[type(value)], value)


class Bus:
    def __init__(self, address):
        flags = Gio.DBusConnectionFlags.AUTHENTICATION_CLIENT | Gio.DBusConnectionFlags.MESSAGE_BUS_CONNECTION
        self.connection = Gio.DBusConnection.new_for_address_sync(address, flags, None, None)

    def call(self, name, path, interface, method, signature="()", *args):
        reply = self.connection.call_sync(name, path, interface, method, GLib.Variant(signature, args), None,
                                          Gio.DBusCallFlags.NONE, TIMEOUT_MS, None).unpack()
        return reply[0] if len(reply) == 1 else reply

    def call_all(self, name, calls):
        """Sends every (path, interface, method, arguments) at once. The answer of a call that failed is None."""
        answers = {}

        def done(connection, result, index):
            try:
                answers[index] = connection.call_finish(result).get_child_value(0)
            except GLib.Error:
                answers[index] = None

        for index, call in enumerate(calls):
            self.connection.call(name, *call, None, Gio.DBusCallFlags.NONE, TIMEOUT_MS, None, done, index)
        while len(answers) < len(calls):
            GLib.MainContext.default().iteration(True)
        return [answers[index] for index in range(len(calls))]

    def ask_about(self, name, method):
        return self.call("org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus", method, "(s)", name)

    def peer_of(self, pid):
        """The bus name under which a process offers its accessibility tree, if it does yet."""
        for name, _ in self.call(REGISTRY, ROOT, ACCESSIBLE, "GetChildren"):
            if self.ask_about(name, "NameHasOwner") and self.ask_about(name, "GetConnectionUnixProcessID") == pid:
                return name
        return None


class Node:
    """A widget. Its name and children are as they were when the tree was read; the rest is asked for afresh."""

    def __init__(self, bus, peer, path, parent=None):
        self.bus, self.peer, self.path, self.parent = bus, peer, path, parent
        self.name = ""
        self.children = []

    def __repr__(self):
        return f"<widget {self.name!r}>"

    def call(self, interface, method, *args):
        return self.bus.call(self.peer, self.path, interface, method, *args)

    @property
    def role(self):
        return self.call(ACCESSIBLE, "GetRoleName")

    @property
    def description(self):
        return self.call(PROPERTIES, "Get", "(ss)", ACCESSIBLE, "Description")

    @property
    def states(self):
        bits = self.call(ACCESSIBLE, "GetState")[0]
        return {name for name, bit in STATES.items() if bits >> bit & 1}

    @property
    def checked(self):
        return bool(self.states & {"checked", "pressed"})

    @property
    def text(self):
        """What an entry or a label holds."""
        length = self.call(PROPERTIES, "Get", "(ss)", "org.a11y.atspi.Text", "CharacterCount")
        return self.call("org.a11y.atspi.Text", "GetText", "(ii)", 0, length)

    @property
    def value(self):
        return self.call(PROPERTIES, "Get", "(ss)", "org.a11y.atspi.Value", "CurrentValue")

    @property
    def extents(self):
        """Relative to the widget's toplevel."""
        return Rect(*self.call(COMPONENT, "GetExtents", "(u)", WINDOW_COORDS))

    def lineage(self):
        """The widget's toplevel first, the widget itself last."""
        node, line = self, []
        while node.parent:
            line.insert(0, node)
            node = node.parent
        return line

    def walk(self):
        pending = [self]
        while pending:
            node = pending.pop()
            yield node
            pending.extend(reversed(node.children))


def lost_padding(node):
    """New versions of GTK leave the padding of a widget's ancestors out of its place. It shows as room to spare
    after their children, both across and down."""
    if has_old_gtk(node.bus, node.peer):
        return 0
    families = [[outer, *outer.children] for outer in node.lineage()[:-1]]
    answers = iter(node.bus.call_all(node.peer, [
        (member.path, COMPONENT, "GetExtents", GLib.Variant("(u)", (WINDOW_COORDS,)))
        for family in families for member in family]))
    total = 0
    for family in families:
        outer, *inner = (Rect(*(next(answers) or (0, 0, 0, 0))) for _ in family)
        inner = [box for box in inner if 0 < box.width <= outer.width and 0 < box.height <= outer.height] or [outer]
        across = 2 * outer.x + outer.width - min(b.x for b in inner) - max(b.x + b.width for b in inner)
        down = 2 * outer.y + outer.height - min(b.y for b in inner) - max(b.y + b.height for b in inner)
        padding = min(across, down) // 2
        total += padding if 0 < padding <= MOST_PADDING else 0
    return total


def on_show(bus, peer, nodes):
    """Leaves out hidden pages and folded panels, which GTK 4.8 lists: an unmapped widget contains no point."""
    coords = GLib.Variant("(u)", (WINDOW_COORDS,))
    extents = bus.call_all(peer, [(node.path, COMPONENT, "GetExtents", coords) for node in nodes])
    placed = {node: Rect(*box.unpack()) for node, box in zip(nodes, extents) if box is not None}
    answers = bus.call_all(peer, [
        (node.path, COMPONENT, "Contains", GLib.Variant("(iiu)", (*box.centre, WINDOW_COORDS)))
        for node, box in placed.items()])
    hidden = {node for node, answer in zip(placed, answers) if answer is not None and not answer.get_boolean()}
    return [node for node in nodes if node not in hidden]


@functools.cache
def has_old_gtk(bus, peer):
    """Newer versions leave out hidden widgets themselves, and say of no widget that it contains a point."""
    version = bus.call(peer, ROOT, PROPERTIES, "Get", "(ss)", "org.a11y.atspi.Application", "Version")
    return int(version.split(".")[1]) < 10


def read_tree(bus, peer, top=ROOT):
    """Reads the tree of the widgets on show, a level at a time, and returns its root."""
    root = Node(bus, peer, top)
    level = [root]
    name = GLib.Variant("(ss)", (ACCESSIBLE, "Name"))
    while level:
        answers = bus.call_all(peer, [call for node in level for call in (
            (node.path, PROPERTIES, "Get", name), (node.path, ACCESSIBLE, "GetChildren", None))])
        below = []
        for node, label, children in zip(level, answers[::2], answers[1::2]):
            if label is not None and children is not None:
                node.name = label.get_variant().get_string()
                paths = (children.get_child_value(i).get_child_value(1) for i in range(children.n_children()))
                below += [Node(bus, peer, path.get_string(), node) for path in paths]
        level = on_show(bus, peer, below) if below and has_old_gtk(bus, peer) else below
        for node in level:
            node.parent.children.append(node)
    return root
