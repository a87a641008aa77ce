"""`meter.py REPORT COMMAND...` runs the command, and writes its seconds and peak megabytes.

A child's peak memory starts at its parent's, so the parent has to be this small process.
"""

import os
import sys
import time

if __name__ == "__main__":
    report, *command = sys.argv[1:]
    began = time.perf_counter()
    _, status, usage = os.wait4(os.posix_spawnp(command[0], command, os.environ), 0)
    seconds = time.perf_counter() - began
    with open(report, "w") as out:
        print(seconds, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6, file=out)
    sys.exit(os.waitstatus_to_exitcode(status))
