"""Drives the real window with real mouse and key events, on a desktop of its own.

    from harness import Desktop, wait_until

    with Desktop(size=(1280, 800), lang="de", dark=True, env={}) as d:
        app = d.launch("some.maze")
        app.click("Edit")
        canvas = app.rect("Maze")
        app.drag([canvas.at(0.2, 0.2), canvas.at(0.8, 0.5)])

The program is $PENTAMAZE. It opens First Steps, unless `first_launch` is set.
Warnings are fatal. Leaving the block quits the application and checks its exit status; a
failure prints its output and saves a screenshot in $PENTAMAZE_FAILURES (or the temporary folder).

Desktop   launch(*args, env=), launch_again(*args), launch_by_action(name), home, data_dir, env, run(*command),
          clipboard(), screenshot(path), focus_held_up()
Finding   A query is an exact name, or contains=, regex=, role=, state=. Dialogs are searched first.
          find(query) and gone(query) wait; find_all(query), texts(), dump() and unnamed_controls() don't.
          description(query); a found node has name, role, description, text, value, checked and states.
Mouse     Points are pixels of the screen. rect(query) has x, y, width, height, centre and at(across, down).
          click(query, button=, count=), click_at(x, y), move(x, y), scroll(x, y, notches),
          drag(points, button=, steps=, release=), release()
Keyboard  key("ctrl+s", ...), type(text), hold("Right Down", seconds or until=), keydown(...), keyup(...),
          unfocus(), focus()
Actions   action("win.save", parameter), state(action), enabled(action)
Window    resize(width, height), screenshot(path), log(), quit(), wait_for_exit(), kill()
Waiting   app.wait(predicate, what) or wait_until(predicate, what) returns the predicate's first true value.
"""

import contextlib
import ctypes
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from application import APP_ID, APP_PATH, App
from bus import REGISTRY, Bus
from waiting import TIMEOUT, wait_until

__all__ = ["Desktop", "SOURCE_ROOT", "WITH_CHOOSER", "WITH_OTHERS_DATA", "wait_until"]

SOURCE_ROOT = Path(__file__).resolve().parents[2]
# GTK's own file chooser and print dialog leak, from stacks too shallow to suppress by name.
WITH_CHOOSER = {"ASAN_OPTIONS": "detect_leaks=0:handle_sigtrap=1"}
# So does GTK 4.8's stream for each selection that it reads from another X client.
WITH_OTHERS_DATA = WITH_CHOOSER
LOCALES = {"de": "de_DE", "ko": "ko_KR"}

# Without service folders, nothing of the machine's own desktop gets started.
BUS_CONFIG = """<busconfig><type>session</type><listen>unix:path={}</listen>
<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
<limit name="max_replies_per_connection">50000</limit></busconfig>"""
# The window manager only hands out the focus: it takes no keys and draws no frames.
OPENBOX_CONFIG = """<openbox_config xmlns="http://openbox.org/3.4/rc"><focus><focusNew>yes</focusNew></focus>
<keyboard/><mouse/><applications><application class="*"><decor>no</decor><focus>yes</focus></application>
</applications></openbox_config>"""
# Without a compositor GTK draws a frame that accessible positions leave out.
GTK_CSS = "window.solid-csd { padding: 0; border: none; box-shadow: none; }\n"
GTK_SETTINGS = "[Settings]\ngtk-enable-animations={}\ngtk-cursor-blink=false\ngtk-print-backends=file\n"


class Desktop:
    def __init__(self, size=(1280, 800), lang=None, dark=False, env=None, animations=False, first_launch=False):
        self.size, self.lang, self.dark, self.animations = size, lang, dark, animations
        self.first_launch = first_launch
        self.extra_env = env or {}
        self.apps, self._processes = [], []
        self.bus = None

    def __enter__(self):
        self.home = Path(tempfile.mkdtemp(prefix="pentamaze-"))
        self.data_dir = self.home / ".local/share/pentamaze"
        try:
            self._furnish_home()
            self._start_services()
        except BaseException:
            self._report()
            self._clean_up()
            raise
        return self

    def __exit__(self, kind, error, traceback):
        try:
            if kind:
                self._report()
                return
            try:
                for app in self.apps:
                    if not app.ended:
                        app.quit()
            except BaseException:
                self._report()
                raise
        finally:
            self._clean_up()

    def _furnish_home(self):
        (self.home / "run").mkdir(mode=0o700)
        (self.home / ".local/share").mkdir(parents=True)
        gtk = self.home / ".config/gtk-4.0"
        gtk.mkdir(parents=True)
        (gtk / "gtk.css").write_text(GTK_CSS)
        (gtk / "settings.ini").write_text(GTK_SETTINGS.format(str(self.animations).lower()))
        if not self.first_launch:
            settings = self.home / ".config/glib-2.0/settings"
            settings.mkdir(parents=True)
            (settings / "keyfile").write_text(f"[{APP_PATH[1:]}]\nlast-maze='shipped-first-steps'\n")
        (self.home / "run/bus.conf").write_text(BUS_CONFIG.format(self.home / "run/bus"))
        (self.home / "run/openbox.xml").write_text(OPENBOX_CONFIG)
        address = f"unix:path={self.home}/run/bus"
        inherited = "PATH", "LD_LIBRARY_PATH", "LOCPATH", "GSETTINGS_SCHEMA_DIR"
        self.env = {name: os.environ[name] for name in inherited if name in os.environ}
        self.env.update(
            HOME=str(self.home), XDG_RUNTIME_DIR=str(self.home / "run"), LANG="C.UTF-8",
            DBUS_SESSION_BUS_ADDRESS=address, AT_SPI_BUS_ADDRESS=address,
            GDK_BACKEND="x11", GSK_RENDERER="cairo", GDK_DEBUG="gl-disable", GDK_DISABLE="gl",
            GSETTINGS_BACKEND="keyfile", GIO_USE_VFS="local", GIO_USE_VOLUME_MONITOR="unix",
            GST_PLUGIN_SYSTEM_PATH_1_0="",  # No sound, and no search for the machine's sound server.
            G_DEBUG="fatal-warnings", G_SLICE="always-malloc",
            ADW_DEBUG_COLOR_SCHEME="prefer-dark" if self.dark else "default",
            ASAN_OPTIONS="detect_leaks=1:handle_sigtrap=1",  # A fatal warning traps, and so gets a stack trace.
            UBSAN_OPTIONS="halt_on_error=1:print_stacktrace=1",
            LSAN_OPTIONS=f"suppressions='{SOURCE_ROOT}/tests/lsan.supp':print_suppressions=0")
        if self.lang:
            self._use_language(self.lang.split(".")[0])
        self.env.update(self.extra_env)

    def _use_language(self, lang):
        name = LOCALES.get(lang, lang if "_" in lang else f"{lang}_{lang.upper()}")
        locale = name + ".UTF-8"
        if "LOCPATH" not in self.env or not Path(self.env["LOCPATH"], locale).is_dir():
            self.env["LOCPATH"] = str(self.home / "run")
            self.run("localedef", "-i", name, "-f", "UTF-8", self.home / "run" / locale)
        self.env["LANG"] = locale

    def _start(self, command, log="run/desktop.log", env=None, **options):
        # The kernel ends the process even if this one is killed before it can clean up.
        with open(self.home / log, "ab") as output:
            process = subprocess.Popen(["setpriv", "--pdeathsig", "TERM", *map(str, command)], env=env or self.env,
                                       stdin=subprocess.DEVNULL, stdout=output, stderr=output, **options)
        self._processes.append(process)
        return process

    def _start_and_read(self, command):
        """Starts a server that writes a line to the descriptor {fd} when it is ready."""
        reader, writer = os.pipe()
        self._start([word.replace("{fd}", str(writer)) for word in command], pass_fds=[writer])
        os.close(writer)
        with open(reader) as pipe:
            line = pipe.readline().strip()
        assert line, f"{command[0]} did not start"
        return line

    def _start_display(self):
        self.env["DISPLAY"] = ":" + self._start_and_read(
            ["Xvfb", "-displayfd", "{fd}", "-screen", "0", "{}x{}x24".format(*self.size), "-nolisten", "tcp",
             "-noreset"])
        ready = self.home / "run/openbox-ready"
        self._manager = self._start(["openbox", "--sm-disable", "--config-file", self.home / "run/openbox.xml",
                                     "--startup", f"touch '{ready}'"])
        wait_until(ready.exists, "the window manager")
        self.xdotool("mousemove", self.size[0] - 1, self.size[1] - 1)

    def _start_services(self):
        self._start_display()
        self.bus = Bus(self._start_and_read(
            ["dbus-daemon", "--nofork", f"--config-file={self.home}/run/bus.conf", "--print-address={fd}"]))
        registry = shutil.which("at-spi2-registryd", path="/usr/libexec:/usr/lib:/usr/lib/at-spi2-core")
        assert registry, "at-spi2-core is not installed"
        self._start([registry])
        wait_until(lambda: self.bus.ask_about(REGISTRY, "NameHasOwner"), "the accessibility registry")

    def _start_app(self, args, env=None):
        log = f"run/app-{len(self.apps)}.log"
        process = self._start([os.path.abspath(os.environ["PENTAMAZE"]), *args], log, {**self.env, **(env or {})})
        app = App(self, process, self.home / log)
        self.apps.append(app)
        return app

    def launch(self, *args, env=None):
        app = self._start_app(args, env)
        app.wait_for_window()
        return app

    def launch_by_action(self, action):
        """Starts the application as a launcher does over D-Bus."""
        app = self._start_app(["--gapplication-service"])
        app.wait(lambda: self.bus.ask_about(APP_ID, "NameHasOwner"), "the service")
        self.bus.call(APP_ID, APP_PATH, "org.freedesktop.Application", "ActivateAction", "(sava{sv})", action, [], {})
        app.wait_for_window()
        return app

    def launch_again(self, *args):
        """A launch that hands over to the running application, and ends."""
        self.run(os.path.abspath(os.environ["PENTAMAZE"]), *args)

    def run(self, *command, check=True):
        """Runs a program on this desktop and returns its standard output."""
        done = subprocess.run(list(map(str, command)), env=self.env, stdin=subprocess.DEVNULL, capture_output=True,
                              encoding="utf-8", errors="replace", timeout=2 * TIMEOUT)
        assert not check or done.returncode == 0, f"{command} failed: {done.stderr}"
        return done.stdout

    def xdotool(self, *args, check=True):
        return self.run("xdotool", *args, check=check)

    def clipboard(self):
        return self.run("xclip", "-selection", "clipboard", "-out", check=False)

    def screenshot(self, path):
        """Saves the screen once it has stopped changing, or after a few tries if something is moving."""
        last = None
        for _ in range(4):
            time.sleep(0.2)
            self.run("import", "-silent", "-window", "root", "-strip", os.path.abspath(path))
            last, before = Path(path).read_bytes(), last
            if last == before:
                break

    def focused_window(self):
        return int(self.xdotool("getwindowfocus", check=False) or 0)

    def focus_other_window(self):
        before = self.focused_window()
        other = self._start([sys.executable, "-B", __file__])
        wait_until(lambda: other.poll() is None and self.focused_window() not in (before, 0, 1), "the focus to move")

    @contextlib.contextmanager
    def focus_held_up(self):
        """The window manager does nothing until the block ends."""
        self._manager.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self._manager.send_signal(signal.SIGCONT)

    def _report(self):
        for log in [app.log_path for app in self.apps] or self.home.glob("run/*.log"):
            print(f"--- {log.name}\n{log.read_text(errors='replace')}", file=sys.stderr)
        if self.apps:
            folder = Path(os.environ.get("PENTAMAZE_FAILURES", tempfile.gettempdir()))
            folder.mkdir(parents=True, exist_ok=True)
            path = folder / f"failure-{self.home.name}.png"
            self.run("import", "-silent", "-window", "root", path, check=False)
            print(f"--- Screenshot: {path}", file=sys.stderr)

    def _clean_up(self):
        if self.bus and not self.bus.connection.is_closed():
            self.bus.connection.close_sync(None)
        for process in reversed(self._processes):
            process.terminate()
            try:
                process.wait(5)
            except subprocess.TimeoutExpired:
                process.kill()
                process.wait()
        subprocess.run(["chmod", "-R", "u+rwX", self.home], check=False)  # Tests make folders read-only.
        shutil.rmtree(self.home, ignore_errors=True)


def show_other_window():
    """Stands in for another program: a window of one pixel, which the window manager gives the focus."""
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(xlib.XOpenDisplay(None))
    window = xlib.XCreateSimpleWindow(display, xlib.XDefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0)
    xlib.XMapWindow(display, window)
    xlib.XSync(display, 0)
    signal.pause()


if __name__ == "__main__":
    show_other_window()
