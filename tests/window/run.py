"""Usage: run.py FILE [TEST...]. Runs a file's test_* functions in order and reports in TAP."""

import contextlib
import runpy
import sys
import traceback
import unittest


def main(path, *chosen):
    tests = {name: test for name, test in runpy.run_path(path).items() if name.startswith("test_") and callable(test)}
    names = chosen or list(tests)
    assert names, f"{path} has no test_* function"
    print(f"1..{len(names)}", flush=True)
    status = 0
    for number, name in enumerate(names, 1):
        result = f"ok {number} {name}"
        try:
            with contextlib.redirect_stdout(sys.stderr):
                tests[name]()
        except unittest.SkipTest as reason:
            result += f" # SKIP {reason}"
        except Exception:
            traceback.print_exc()
            result, status = "not " + result, 1
        print(result, flush=True)
    return status


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
