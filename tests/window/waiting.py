"""Polling, which stays right on a busy machine where a fixed sleep does not."""

import time

from gi.repository import GLib

TIMEOUT = 30


def wait_until(predicate, what="the condition", timeout=TIMEOUT, interval=0.05):
    """Returns the predicate's first true value. `what` names it in the failure, and may be a function."""
    deadline = time.monotonic() + timeout
    while True:
        error = None
        try:
            if value := predicate():
                return value
        except GLib.Error as caught:  # A widget may go while it is being asked about.
            error = caught
        if time.monotonic() > deadline:
            raise AssertionError(f"Waited {timeout} s for {what() if callable(what) else what}") from error
        time.sleep(interval)
