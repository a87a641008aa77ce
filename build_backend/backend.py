"""scikit-build-core, with a compiler from the package index for a machine that has none.

That compiler is the Clang inside Zig, which brings its own linker and standard libraries.
`CXX=zig` asks for it on any machine.
"""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Callable
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from scikit_build_core import build as scikit_build
from scikit_build_core.build import (  # noqa: F401
    build_sdist,
    get_requires_for_build_sdist,
    prepare_metadata_for_build_editable,
    prepare_metadata_for_build_wheel,
)

Settings = dict[str, str | list[str]]

# Zig changes its command line between minor versions.
ZIG = "ziglang~=0.15.2"
_TOOLCHAIN = Path(__file__).with_name("zig.cmake")
_PROBE = "#include <optional>\nint main() { return std::optional<int>(0).value(); }\n"


@cache
def own_compiler() -> str | None:
    """The compiler that the user chose or the machine has, or None if Zig must stand in."""
    if sys.platform == "win32":
        # MSVC has no vector extensions, and MinGW's GCC does not align the stack for AVX.
        return None
    if chosen := os.environ.get("CXX"):
        return None if chosen == "zig" else chosen
    return next(filter(_works, filter(None, map(shutil.which, ("c++", "g++", "clang++")))), None)


def _works(compiler: str) -> bool:
    """Being on PATH is not enough: macOS has a stub there, and Clang may lack its library."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "probe.cpp").write_text(_PROBE)
        command = [compiler, "-std=c++17", "probe.cpp"]
        return subprocess.run(command, cwd=folder, capture_output=True).returncode == 0


def _require_headers() -> None:
    folders = filter(None, (sysconfig.get_path("include"), sysconfig.get_config_var("INCLUDEPY")))
    if not any(Path(folder, "Python.h").exists() for folder in folders):
        sys.exit("This Python has no headers: pass --managed-python to uv, or install python3-dev")


def _with_compiler(settings: Settings | None) -> Settings:
    _require_headers()
    if compiler := own_compiler():
        os.environ["CXX"] = compiler  # or the one that built Python is assumed
        return settings or {}
    zig = find_spec("ziglang")
    if zig is None or zig.origin is None:
        sys.exit(f'Ninefold needs GCC or Clang, or else: pip install "{ZIG}" ninja')
    os.environ["NINEFOLD_ZIG"] = Path(zig.origin).parent.as_posix()
    os.environ.pop("CXX", None)
    os.environ["CMAKE_GENERATOR"] = "Ninja"
    return {"cmake.define.CMAKE_TOOLCHAIN_FILE": _TOOLCHAIN.as_posix(), **(settings or {})}


def _with_zig(hook: Callable[[Settings | None], list[str]], settings: Settings | None) -> list[str]:
    return hook(settings) + ([] if own_compiler() else [ZIG, "ninja>=1.11"])


def get_requires_for_build_wheel(config_settings: Settings | None = None) -> list[str]:
    return _with_zig(scikit_build.get_requires_for_build_wheel, config_settings)


def get_requires_for_build_editable(config_settings: Settings | None = None) -> list[str]:
    return _with_zig(scikit_build.get_requires_for_build_editable, config_settings)


def build_wheel(
    wheel_directory: str,
    config_settings: Settings | None = None,
    metadata_directory: str | None = None,
) -> str:
    settings = _with_compiler(config_settings)
    return scikit_build.build_wheel(wheel_directory, settings, metadata_directory)


def build_editable(
    wheel_directory: str,
    config_settings: Settings | None = None,
    metadata_directory: str | None = None,
) -> str:
    settings = _with_compiler(config_settings)
    return scikit_build.build_editable(wheel_directory, settings, metadata_directory)
