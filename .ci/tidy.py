#!/usr/bin/env python3
"""Runs clang-tidy on a build's sources, a target at a time.

Most of a run goes on headers, so the files that the build joins are linted together too. The build joins them
with #include, but the analyzer and several checks look only at the main file. So here their text is pasted into
one file, and the places in the findings are translated back.

Usage: tidy.py BUILD_FOLDER [PART_OF_A_PATH...]
"""

import json
import os
import re
import shlex
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

# Older versions spend most of their time on system headers, whose findings they then drop.
CLANG_TIDY = "clang-tidy-22"
# The analyzer roams over much memory, and is a tenth faster with these.
LARGE_PAGES = {"GLIBC_TUNABLES": "glibc.malloc.hugetlb=1"}
# A change to the macros makes readability-duplicate-include forget the last file's includes.
BETWEEN_FILES = ["#define GRIDPLAY_NEXT_FILE", "#undef GRIDPLAY_NEXT_FILE"]


@dataclass
class Unit:
    """One command of the build."""

    file: Path
    sources: list[Path]
    flags: list[str]

    def size(self) -> int:
        return sum(source.stat().st_size for source in self.sources)


def read_units(build: Path) -> list[Unit]:
    units = []
    for entry in json.loads((build / "compile_commands.json").read_text()):
        file = Path(entry["file"])
        sources = [file]
        if file.parent.name == "Unity":
            sources = [Path(name) for name in re.findall(r'#include "(.*)"', file.read_text())]
        words = shlex.split(entry["command"])
        units.append(Unit(file, sources, flags=words[1 : words.index("-o")]))
    return with_genres_joined(units)


def with_genres_joined(units: list[Unit]) -> list[Unit]:
    """The logic puzzles are short, and all have the same headers."""

    def is_genre(unit: Unit) -> bool:
        return unit.sources[0].parent.parent.name == "plugins" and "Puzzle<" in unit.sources[0].read_text()

    genres = [unit for unit in units if is_genre(unit)]
    joined = Unit(genres[0].file, [source for unit in genres for source in unit.sources], genres[0].flags)
    return [joined, *(unit for unit in units if not is_genre(unit))]


def with_full_path(line: str, folder: Path) -> str:
    """A pasted file is no longer beside its headers, and several plugins have one of the same name."""
    found = re.fullmatch(r'#include "(.*)"', line)
    return f'#include "{folder / found[1]}"' if found and (folder / found[1]).exists() else line


def lint(unit: Unit) -> bool:
    """Prints the findings, and returns whether there were none."""
    lines: list[str] = []
    places: list[str] = []
    for index, source in enumerate(unit.sources):
        # Each plugin has an entry of the same name.
        renamed_entry = ["#undef gridplay_plugin", f"#define gridplay_plugin gridplay_plugin_{index}"]
        text = [with_full_path(line, source.parent) for line in source.read_text().splitlines()] + BETWEEN_FILES
        if any(line.startswith("GRIDPLAY_EXPORT(") for line in text):
            text += renamed_entry
        lines += text
        places += [f"{source}:{number}" for number in range(1, len(text) + 1)]

    main_file = unit.sources[0]
    if len(unit.sources) > 1:
        main_file = unit.file.with_suffix(".joined" + main_file.suffix)
        main_file.write_text("\n".join(lines) + "\n")
    started = time.monotonic()
    run = subprocess.run(
        [CLANG_TIDY, "--quiet", "--experimental-custom-checks", str(main_file), "--", *unit.flags],
        env=os.environ | LARGE_PAGES,
        capture_output=True,
        text=True,
        check=False,
    )
    folder = os.path.relpath(os.path.commonpath(unit.sources))
    print(f"clang-tidy: {folder}, {time.monotonic() - started:.0f} s", flush=True)
    if run.returncode != 0:
        place = re.escape(str(main_file)) + r":(\d+)"
        print(re.sub(place, lambda found: places[int(found[1]) - 1], run.stdout + run.stderr), flush=True)
    return run.returncode == 0


def main(build: Path, wanted: list[str]) -> int:
    units = read_units(build)
    if wanted:
        units = [unit for unit in units if any(part in str(source) for part in wanted for source in unit.sources)]
    # The largest first, so that no core is left idle at the end.
    units.sort(key=Unit.size, reverse=True)
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        passed = list(pool.map(lint, units))
    files = {source for unit in units for source in unit.sources}
    print(f"clang-tidy: {len(files)} files in {len(units)} runs, {passed.count(False)} of them with findings")
    return 0 if passed and all(passed) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), sys.argv[2:]))
