"""Runs the program in $PENTAMAZE as a script would: with no display, in a folder of its own."""

import contextlib
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE_ROOT = Path(__file__).resolve().parents[2]
FIXTURES = SOURCE_ROOT / "tests/fixtures"


def run(*args, status=0, env=None, **options):
    """Checks the exit status, which may be a tuple of allowed ones, and returns the finished process."""
    base = {key: value for key, value in os.environ.items() if key not in ("DISPLAY", "WAYLAND_DISPLAY", "LANGUAGE")}
    base.update({"LC_ALL": "C.UTF-8", "G_DEBUG": "fatal-warnings", **(env or {})})
    done = subprocess.run([os.path.abspath(os.environ["PENTAMAZE"]), *map(str, args)], env=base, capture_output=True,
                          text=True, timeout=120, **options)
    assert done.returncode in (status if isinstance(status, tuple) else (status,)), (args, done.returncode, done.stderr)
    return done


def run_json(*args, **options):
    return json.loads(run(*args, "--json", **options).stdout)


@contextlib.contextmanager
def scratch():
    with tempfile.TemporaryDirectory(prefix="pentamaze-") as folder:
        yield Path(folder)


def samples():
    """The folder of public sample files, which is not part of the project."""
    folder = SOURCE_ROOT.parent / "shared/samples"
    if not folder.is_dir():
        raise unittest.SkipTest("no sample files")
    return folder
