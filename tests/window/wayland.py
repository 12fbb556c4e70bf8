"""The application starts and shows every view under Wayland. build-aux/test-newest runs this; it needs weston."""

from harness import Desktop, wait_until


class WaylandDesktop(Desktop):
    """Has no pointer and no keyboard: drive the application by its actions."""

    def _start_display(self):
        self.env.update(WAYLAND_DISPLAY="wayland-test", GDK_BACKEND="wayland")
        self._start(["weston", "--backend=headless-backend.so", "--use-pixman", "--socket=wayland-test", "--no-config",
                     "--width={}".format(self.size[0]), "--height={}".format(self.size[1])])
        wait_until((self.home / "run/wayland-test").exists, "weston")


def test_every_view_and_a_dialog_are_shown():
    with WaylandDesktop() as d:
        app = d.launch()
        app.find(contains="First Steps – Pentamaze")
        for view, name in ("edit", "Drawing area"), ("lab", "Stage"), ("play", "Maze"):
            app.action("win.view", view)
            app.wait(lambda: app.find(name).extents.width > 300, f"{name} to be laid out")
        app.action("win.generate")
        app.find("Watch It Being Built", state="sensitive")
