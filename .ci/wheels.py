"""Fails unless every package that Lingo requires has a wheel for each supported platform.

`pip download --platform` reads markers as the running machine would. So the requirements are
followed here, with the target's markers, and pip only fetches them.
"""

import subprocess
import sys
import tempfile
import tomllib
import zipfile
from importlib.metadata import PathDistribution
from multiprocessing.pool import ThreadPool
from pathlib import Path

from packaging.requirements import Requirement

PROJECT = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))
SYSTEMS = {"linux": "Linux", "darwin": "Darwin", "win32": "Windows"}
PYTHONS = "3.11", "3.14"
GLIBC = 27
"""The oldest 2.x for which cld3-py has wheels."""


def glibc(machine: str) -> list[str]:
    older = [f"manylinux_2_{n}_{machine}" for n in range(GLIBC, 16, -1)]
    return [*older, f"manylinux2014_{machine}"]


def musl(machine: str) -> list[str]:
    return [f"musllinux_1_2_{machine}", f"musllinux_1_1_{machine}"]


TARGETS = [
    *(
        ("linux", machine, libc(machine))
        for libc in (glibc, musl)
        for machine in ("x86_64", "aarch64")
    ),
    *(("darwin", machine, [f"macosx_12_0_{machine}"]) for machine in ("x86_64", "arm64")),
    ("win32", "AMD64", ["win_amd64"]),
]
"""Each one's `sys_platform`, `platform_machine` and wheel tags."""


def markers(python: str, system: str, machine: str) -> dict[str, str]:
    return {
        "python_version": python,
        "python_full_version": f"{python}.0",
        "os_name": "nt" if system == "win32" else "posix",
        "sys_platform": system,
        "platform_system": SYSTEMS[system],
        "platform_machine": machine,
    }


def applying(lines: list[str], environment: dict[str, str], extras: set[str]) -> set[Requirement]:
    """The requirements that hold on the target, without their markers."""
    found = set()
    for requirement in map(Requirement, lines):
        marker, requirement.marker = requirement.marker, None
        if not marker or any(marker.evaluate(environment | {"extra": e}) for e in {"", *extras}):
            found.add(requirement)
    return found


def has_wheels(lines: list[str], python: str, system: str, machine: str, tags: list[str]) -> bool:
    environment = markers(python, system, machine)
    pip = [sys.executable, "-m", "pip", "download", "-q", "--no-deps", "--only-binary", ":all:"]
    pip += ["--python-version", python, *(f"--platform={tag}" for tag in tags)]
    wanted, done = applying(lines, environment, set()), set[Requirement]()
    while wanted := wanted - done:
        done |= wanted
        extras = {extra for requirement in wanted for extra in requirement.extras}
        with tempfile.TemporaryDirectory() as folder:
            if subprocess.run([*pip, "-d", folder, *map(str, wanted)], check=False).returncode:
                return False
            for wheel in Path(folder).iterdir():
                info = next(p for p in zipfile.Path(wheel).iterdir() if p.suffix == ".dist-info")
                wanted |= applying(PathDistribution(info).requires or [], environment, extras)
    return True


if __name__ == "__main__":
    required = sys.argv[1:] or PROJECT["project"]["dependencies"]
    jobs = [(required, python, *target) for python in PYTHONS for target in TARGETS]
    with ThreadPool() as pool:
        failed = [
            job for job, ok in zip(jobs, pool.starmap(has_wheels, jobs), strict=True) if not ok
        ]
    for _, python, _, _, tags in failed:
        print(f"A wheel is missing for Python {python} on {tags[0]}")
    sys.exit(bool(failed))
