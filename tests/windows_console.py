"""A script that plays the user of a Windows console.

interrupt PID                      presses Ctrl-C in that process's console
watch CODE_PAGE UNTIL COMMAND...   runs the command in this one, and prints the screen
"""

import ctypes
import msvcrt
import subprocess
import sys
import time
from ctypes import wintypes

COLUMNS, ROWS = 200, 1000
kernel32 = ctypes.WinDLL("kernel32", use_last_error=True)


def call(function, *arguments):
    if not getattr(kernel32, function)(*arguments):
        raise ctypes.WinError(ctypes.get_last_error())


def press_ctrl_c():
    call("SetConsoleCtrlHandler", None, True)  # this process is to outlive it
    call("GenerateConsoleCtrlEvent", 0, 0)


def interrupt(pid):
    call("FreeConsole")
    call("AttachConsole", int(pid))
    press_ctrl_c()


def read(screen):
    line, length = ctypes.create_unicode_buffer(COLUMNS), wintypes.DWORD()
    lines = []
    while len(lines) < ROWS and any(lines[-9:] if len(lines) > 9 else [True]):
        start = wintypes._COORD(0, len(lines))
        call("ReadConsoleOutputCharacterW", screen, line, COLUMNS, start, ctypes.byref(length))
        lines.append(line[: length.value].rstrip())
    return "\n".join(lines).rstrip() + "\n"


def watch(code_page, until, *command):
    call("SetConsoleCP", int(code_page))
    call("SetConsoleOutputCP", int(code_page))
    with open("CONIN$", "rb", 0) as keys, open("CONOUT$", "wb", 0) as out:
        screen = wintypes.HANDLE(msvcrt.get_osfhandle(out.fileno()))
        call("SetConsoleScreenBufferSize", screen, wintypes._COORD(COLUMNS, ROWS))
        with subprocess.Popen(command, stdin=keys, stdout=out, stderr=out) as run:
            while until and run.poll() is None:
                if until in (shown := read(screen)):
                    sys.stdout.buffer.write(shown.encode())  # a progress bar will be erased
                    press_ctrl_c()
                    break
                time.sleep(0.02)
        sys.stdout.buffer.write(read(screen).encode())
    return run.returncode


if __name__ == "__main__":
    sys.exit({"interrupt": interrupt, "watch": watch}[sys.argv[1]](*sys.argv[2:]))
