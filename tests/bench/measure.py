"""Measures runs of the program that the benchmark's command line names first."""

import os
import subprocess
import sys
import time
from functools import cache
from pathlib import Path

PENTAMAZE = os.path.abspath(sys.argv[1])


def measure(*args, runs=3):
    """The least processor time in seconds, wall time and peak memory in MiB. GNU time keeps Python's memory out."""
    results = []
    for _ in range(runs):
        begun = time.monotonic()
        process = subprocess.Popen(["/usr/bin/time", "-qf", "%M", "-o", "peak", PENTAMAZE, *map(str, args)],
                                   stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        assert os.waitstatus_to_exitcode(status) in (0, 1), args
        peak = int(Path("peak").read_text()) / 1024
        results.append((usage.ru_utime + usage.ru_stime, time.monotonic() - begun, peak))
    return tuple(map(min, zip(*results)))


@cache
def idle():
    return measure("--version")


def above_idle(*args, runs=3):
    return [a - b for a, b in zip(measure(*args, runs=runs), idle())]


def compare(what, make_args, small, large):
    """Prints the growth from make_args(small) to make_args(large), which has ten times the input."""
    floors = (.005, 0, 1)  # what can be told from the idle run
    before, after = (list(map(max, above_idle(*make_args(n)), floors)) for n in (small, large))
    print(f"{what}: ten times the input takes {after[0] / before[0]:.1f} times the time ({after[0]:.2f} s) "
          f"and {after[2] / before[2]:.1f} times the memory ({after[2]:.0f} MiB)", flush=True)
