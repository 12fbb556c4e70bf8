"""Drives a headless Chromium through its DevTools protocol, over a pair of pipes."""

import base64
import fcntl
import json
import os
import select
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path

from waiting import TIMEOUT, wait_until

OPTIONS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
           "--disable-component-update", "--disable-sync", "--host-resolver-rules=MAP * ~NOTFOUND",
           "--remote-debugging-pipe"]


class Browser:
    """`problems` gathers the page's exceptions and complaints, and whatever it asks the network for."""

    def __enter__(self):
        self.home = tempfile.mkdtemp(prefix="pentamaze-browser-")
        commands, self.writer = os.pipe()
        self.reader, replies = os.pipe()
        # Chromium wants them as 3 and 4.
        theirs = [fcntl.fcntl(end, fcntl.F_DUPFD, 5) for end in (commands, replies)]
        self.process = subprocess.Popen(
            ["bash", "-c", 'exec "$@" 3<&{} 4>&{}'.format(*theirs), "bash", "chromium", *OPTIONS,
             f"--user-data-dir={self.home}", *(["--no-sandbox"] if os.geteuid() == 0 else []), "about:blank"],
            env={"PATH": os.environ["PATH"], "HOME": self.home, "DBUS_SESSION_BUS_ADDRESS": "disabled:",
                 "DBUS_SYSTEM_BUS_ADDRESS": "disabled:"},
            pass_fds=theirs, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, start_new_session=True)
        for end in commands, replies, *theirs:
            os.close(end)
        self.unread, self.count, self.session, self.problems = b"", 0, {}, []
        target = self.send("Target.createTarget", url="about:blank")["targetId"]
        self.session = self.send("Target.attachToTarget", targetId=target, flatten=True)
        for part in "Runtime", "Log", "Network":
            self.send(part + ".enable")
        return self

    def __exit__(self, kind, error, traceback):
        os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        os.close(self.reader)
        os.close(self.writer)
        shutil.rmtree(self.home, ignore_errors=True)
        assert kind or not self.problems, self.problems

    def _receive(self):
        while b"\0" not in self.unread:
            assert select.select([self.reader], [], [], 2 * TIMEOUT)[0], "Chromium does not answer"
            chunk = os.read(self.reader, 1 << 20)
            assert chunk, "Chromium has ended"
            self.unread += chunk
        text, self.unread = self.unread.split(b"\0", 1)
        return json.loads(text)

    def send(self, method, **params):
        self.count += 1
        with open(self.writer, "wb", closefd=False) as pipe:
            pipe.write(json.dumps(dict(self.session, id=self.count, method=method, params=params)).encode() + b"\0")
        while (message := self._receive()).get("id") != self.count:
            event, details = message.get("method"), message.get("params")
            if event == "Network.requestWillBeSent" and not details["request"]["url"].startswith(("data:", "file:")):
                self.problems.append(details["request"]["url"])
            elif event in ("Runtime.exceptionThrown", "Log.entryAdded"):
                self.problems.append(details)
        assert "error" not in message, message
        return message["result"]

    def value(self, expression):
        answer = self.send("Runtime.evaluate", expression=expression, returnByValue=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def wait(self, expression):
        return wait_until(lambda: self.value(expression), expression)

    def open(self, path, size=(1000, 700), phone=False):
        self.send("Emulation.setDeviceMetricsOverride", width=size[0], height=size[1], mobile=phone,
                  deviceScaleFactor=2 if phone else 1)
        self.send("Emulation.setTouchEmulationEnabled", enabled=phone)
        url = f"{Path(path).as_uri()}?{self.count}"
        self.send("Page.navigate", url=url)
        self.wait(f"location.href === {json.dumps(url)} && document.getElementById('clock')?.textContent")

    def key(self, code, down, types=None, shift=False):
        self.send("Input.dispatchKeyEvent", type="keyDown" if down else "keyUp", code=code,
                  key=types or (" " if code == "Space" else code), modifiers=8 if shift else 0)

    def mouse(self, point, down):
        self.send("Input.dispatchMouseEvent", type="mousePressed" if down else "mouseReleased", x=point[0], y=point[1],
                  button="left", clickCount=1)

    def tap(self, point):
        """Gives its own times, so that it is no long press on a slow machine."""
        now = time.time()
        self.send("Input.dispatchTouchEvent", type="touchStart", touchPoints=[dict(x=point[0], y=point[1])],
                  timestamp=now)
        self.send("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[], timestamp=now + 0.05)

    def screenshot(self, path):
        Path(path).write_bytes(base64.b64decode(self.send("Page.captureScreenshot")["data"]))
