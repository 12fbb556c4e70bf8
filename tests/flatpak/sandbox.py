"""The window tests' desktop, with real portals, running the installed Flatpak."""

import ctypes
import os
import re
import threading
import time
from pathlib import Path

import bus
from application import APP_ID, App
from bus import ACCESSIBLE, REGISTRY, ROOT, Rect
from harness import Desktop, wait_until

CLONE_NEWNS = 0x20000
PORTALS = {
    "flatpak-portal": "org.freedesktop.portal.Flatpak",
    "xdg-permission-store": "org.freedesktop.impl.portal.PermissionStore",
    "xdg-document-portal": "org.freedesktop.portal.Documents",
    "xdg-desktop-portal-gtk": "org.freedesktop.impl.portal.desktop.gtk",
    "xdg-desktop-portal": "org.freedesktop.portal.Desktop",
}

# GTK 4.18 says that no widget contains any point, and leaves hidden pages out by itself.
bus.on_show = lambda _bus, _peer, nodes: nodes


class SandboxedApp(App):
    """A sandbox numbers its processes afresh, so the application is known by name."""

    def wait_for_window(self):
        def peer():
            return next((name for name, _ in self.bus.call(REGISTRY, ROOT, ACCESSIBLE, "GetChildren")), None)
        self.peer = self.wait(peer, "the application to start")
        self.wait(lambda: self.tree().children and self._surfaces(), "the window")
        self.focus()

    def _surfaces(self):
        found = self.xdotool("search", "--onlyvisible", "--class", "pentamaze", "getwindowgeometry", "--shell", "%@",
                             check=False)
        rows = re.findall(r"WINDOW=(\d+)\nX=(-?\d+)\nY=(-?\d+)\nWIDTH=(\d+)\nHEIGHT=(\d+)", found)
        return {int(row[0]): Rect(*map(int, row[1:])) for row in rows}


class FlatpakDesktop(Desktop):
    def __init__(self, installation=None, portals=PORTALS):
        super().__init__(env={"FLATPAK_USER_DIR": str(installation or os.environ["FLATPAK_USER_DIR"]),
                              "XDG_CURRENT_DESKTOP": "GNOME"})
        self.portals = portals

    def _furnish_home(self):
        super()._furnish_home()
        private = self.home / ".var/app" / APP_ID
        private.mkdir(parents=True)
        self.run("cp", "-r", self.home / ".config", private / "config")
        self.data_dir = private / "data/pentamaze"
        # The portal's file names only hold in a sandbox if the runtime folder is in its usual place. And Xvfb, cut
        # off from the network, can't tell which displays are taken, so it would replace their sockets.
        assert ctypes.CDLL(None).unshare(CLONE_NEWNS) == 0, "Could not get mounts of our own"
        self.run("mount", "--make-rprivate", "/")
        for folder in "/run/user", "/tmp/.X11-unix":
            self.run("mount", "--mkdir=1777", "-t", "tmpfs", "tmpfs", folder)
        self.env["XDG_RUNTIME_DIR"] = f"/run/user/{os.getuid()}"
        os.mkdir(self.env["XDG_RUNTIME_DIR"], 0o700)

    def _start_services(self):
        super()._start_services()
        for program, name in self.portals.items():
            self._start([f"/usr/libexec/{program}"], env={**self.env, "G_DEBUG": "", "NO_AT_BRIDGE": "1"})
            wait_until(lambda: self.bus.ask_about(name, "NameHasOwner"), program)

    def listen(self):
        """Starts a sound server, and returns a function that says whether it has played anything."""
        pipe = self.home / "run/sound"
        self._start(["pulseaudio", "-n", "--exit-idle-time=-1", "--disable-shm", "-L", f"module-pipe-sink file={pipe}",
                     "-L", "module-native-protocol-unix auth-anonymous=1"])
        wait_until(Path(self.env["XDG_RUNTIME_DIR"], "pulse/native").exists, "the sound server")
        del self.env["GST_PLUGIN_SYSTEM_PATH_1_0"]
        heard = threading.Event()

        def drain():
            with open(pipe, "rb", buffering=0) as samples:
                while chunk := samples.read(4096):
                    if any(chunk):
                        heard.set()
                    time.sleep(0.02)
        threading.Thread(target=drain, daemon=True).start()
        return heard.is_set

    def launch(self, *files, options=()):
        """Hands over files as the installed desktop file does."""
        log = f"run/app-{len(self.apps)}.log"
        process = self._start(["flatpak", "run", "--die-with-parent", "--file-forwarding", *options, APP_ID,
                               "@@", *files, "@@"], log)
        app = SandboxedApp(self, process, self.home / log)
        self.apps.append(app)
        app.wait_for_window()
        return app

    def inside(self, script):
        return self.run("flatpak", "run", "--command=sh", APP_ID, "-c", script)

    def choose_file(self, app, path):
        """Answers the portal's file chooser, which is another program's window."""
        def chooser():
            return self.xdotool("search", "--onlyvisible", "--class", "xdg-desktop-portal-gtk", check=False).split()
        window = app.wait(chooser, "the portal's file chooser")[-1]
        self.xdotool("windowactivate", "--sync", window, "sleep", 1, "key", "ctrl+l", "ctrl+a")
        app.type(str(path))
        app.wait(lambda: not chooser() or app.key("Return"), "the chooser to close", interval=1)
        app.focus()
