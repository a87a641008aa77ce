"""Output files that are either whole or untouched."""

from __future__ import annotations

import errno
import io
import os
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, BinaryIO

from ninefold.system.streams import STANDARD_OUTPUT

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer, StrPath

_OWN_DESCRIPTORS = "/proc/self/fd"
_HELD = "another program has it open, or it is protected; close it there and try again"
_SECONDS_HELD = 2  # a virus scanner or an indexer lets go of a file by itself


@contextmanager
def open_output(path: StrPath | None) -> Iterator[BinaryIO]:
    """Write to `path`, or to standard output for None and "-".

    A regular file is replaced only when the block ends without an error, so it may also be the
    input. Pipes and devices are written in place. Any OSError of the output names `path`.
    """
    if path is None or path == "-":
        with _standard_output() as out:
            yield out
        return
    name = os.fspath(path)
    with _replacement(name) if is_replaced(name) else _stream(_open_in_place(name), name) as out:
        yield out


def is_replaced(path: StrPath | None) -> bool:
    """Whether `open_output` would write a regular file, rather than into a stream."""
    if path is None or path == "-" or _descriptor_named(os.fspath(path)) is not None:
        return False
    try:
        return stat.S_ISREG(os.stat(path).st_mode)
    except FileNotFoundError:
        return bool(os.path.basename(path))


def cause_of(error: OSError) -> str:
    """In the same words on every system, for the commonest one."""
    if isinstance(error, FileNotFoundError):
        return os.strerror(errno.ENOENT)
    return error.strerror or str(error)


@contextmanager
def _blamed_on(name: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror, name) from None


@contextmanager
def _standard_output() -> Iterator[BinaryIO]:
    sys.stdout.flush()
    if isinstance(sys.stdout.buffer, io.RawIOBase):
        # Under `python -u` it is unbuffered, and would take part of a write without complaint.
        with _stream(os.dup(sys.stdout.fileno()), STANDARD_OUTPUT) as out:
            try:
                yield out
            except Exception:
                out.flush()  # what came before an error is still delivered
                raise
    else:
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()


class _NamedFile(io.FileIO):
    def __init__(self, descriptor: int, name: str) -> None:
        super().__init__(descriptor, "w")
        self.name = name

    def write(self, data: ReadableBuffer, /) -> int:
        with _blamed_on(str(self.name)):
            return super().write(data)


@contextmanager
def _stream(descriptor: int, name: str) -> Iterator[BinaryIO]:
    # Only `open` gives a Windows console its text as Unicode, rather than in its code page.
    terminal = os.isatty(descriptor)
    with open(descriptor, "wb", 0) if terminal else _NamedFile(descriptor, name) as file:
        out = io.BufferedWriter(file)
        yield out
        # After an error the buffer is dropped: flushing into a stalled pipe would hang Ctrl-C.
        out.flush()


def _open_in_place(name: str) -> int:
    with _blamed_on(name):
        if os.path.isdir(name):  # Windows would only deny access
            raise _error(errno.EISDIR)
        number = _descriptor_named(name)
        return os.open(name, os.O_WRONLY) if number is None else os.dup(number)


def _descriptor_named(name: str) -> int | None:
    """1 for /dev/stdout, and so on. Reopening one would undo the shell's `>>`."""
    for _ in range(8):
        folder, base = os.path.split(name)
        if base.isdecimal() and os.path.realpath(folder) == os.path.realpath("/dev/fd"):
            return int(base)
        if not os.path.islink(name):
            break
        name = os.path.join(folder, os.readlink(name))
    return None


@contextmanager
def _replacement(name: str) -> Iterator[BinaryIO]:
    target = os.path.realpath(name)
    folder = os.path.dirname(target)
    draft = os.path.join(folder, f".ninefold-{os.urandom(6).hex()}.tmp")
    try:
        with _blamed_on(name):
            if os.path.exists(target):
                _require_writable(target)
            nameless = _open_nameless(folder)
            flags = os.O_WRONLY | os.O_CREAT | os.O_EXCL
            descriptor = os.open(draft, flags, 0o666) if nameless is None else nameless
        with _stream(descriptor, name) as out:
            _copy_ownership(target, descriptor)
            yield out
            out.flush()
            if nameless is not None:
                with _blamed_on(name):
                    # Any src_dir_fd makes Python call linkat, which alone follows this link.
                    os.link(f"{_OWN_DESCRIPTORS}/{nameless}", draft, src_dir_fd=nameless)
        with _blamed_on(name):
            _once_free(lambda: os.replace(draft, target))
    except BaseException:
        with suppress(OSError):
            os.unlink(draft)
        raise


def _error(number: int) -> OSError:
    return OSError(number, os.strerror(number))


def _require_writable(target: str) -> None:
    """Before the work is done. Excel, for one, bars others from a file that it shows."""
    if not os.access(target, os.W_OK):
        raise _error(errno.EACCES)
    if sys.platform == "win32":
        _once_free(lambda: os.close(os.open(target, os.O_WRONLY)))


def remove_file(path: str) -> None:
    """A virus scanner may still hold one that was just closed."""
    _once_free(lambda: os.remove(path))


def _once_free(change: Callable[[], None]) -> None:
    """Windows refuses to change a file that is open elsewhere, and only says "access denied"."""
    deadline = time.monotonic() + _SECONDS_HELD
    while True:
        try:
            return change()
        except PermissionError:
            if sys.platform != "win32":
                raise
            if time.monotonic() > deadline:
                raise OSError(errno.EACCES, _HELD) from None
            time.sleep(0.05)


def _open_nameless(folder: str) -> int | None:
    """On Linux, a file that has no name yet, so that even a kill leaves nothing behind."""
    if hasattr(os, "O_TMPFILE") and os.path.isdir(_OWN_DESCRIPTORS):
        with suppress(OSError):
            return os.open(folder, os.O_TMPFILE | os.O_WRONLY, 0o666)
    return None


def _copy_ownership(target: str, descriptor: int) -> None:
    if sys.platform != "win32":  # where a file takes its rights from its folder
        with suppress(OSError):  # there is no old file, or its owner is not ours to give
            old = os.stat(target)
            os.fchmod(descriptor, stat.S_IMODE(old.st_mode))
            os.fchown(descriptor, old.st_uid, old.st_gid)
