"""Run clang-tidy on every source file of a finished build: tidy.py BUILD_DIR CACHE_DIR.

Most of the time goes into Qt's headers, so the files of a folder are first checked together as one.
Only if that fails, on a finding or on two files that use the same private name, are they checked
one by one. A file is skipped if it has passed before with the same tool, configuration and flags,
and the same content in it and in everything that it includes.
"""

import functools
import hashlib
import itertools
import json
import os
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TIDY = "clang-tidy-16"
ROOT = Path(__file__).resolve().parent.parent


def output_of(*command: str) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


@functools.cache
def content_hash(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def inputs_by_source(build: Path) -> dict[Path, list[Path]]:
    """What the compiler read for each source, from Ninja's log, where the source comes first."""
    resolve = functools.cache(lambda name: (build / name).resolve())
    inputs: dict[Path, list[Path]] = {}
    for block in output_of("ninja", "-C", str(build), "-t", "deps").split("\n\n"):
        paths = [resolve(line.strip()) for line in block.splitlines() if line.startswith(" ")]
        if paths:
            inputs[paths[0]] = paths
    return inputs


def parsing_flags(command: str) -> list[str]:
    """Without the precompiled header and the warnings, which are for g++."""
    words = shlex.split(command.replace("-isystem ", "-isystem"))
    return [word for word in words if word.startswith(("-I", "-isystem", "-D", "-std", "-fPI"))]


def run_tidy(source: Path, flags: list[str]) -> subprocess.CompletedProcess[str]:
    command = [TIDY, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", str(source), "--", *flags]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def pass_together(sources: list[Path], flags: dict[Path, list[str]]) -> bool:
    with tempfile.NamedTemporaryFile("w", suffix=".cpp") as batch:
        for number, source in enumerate(sources):
            batch.write(f'#define main main{number}\n#include "{source}" // NOLINT\n#undef main\n')
        batch.flush()
        merged = dict.fromkeys(flag for source in sources for flag in flags[source])
        return run_tidy(Path(batch.name), list(merged)).returncode == 0


def main(build: Path, cache: Path) -> int:
    cache.mkdir(parents=True, exist_ok=True)
    setup = output_of(TIDY, "--version").splitlines()[0] + content_hash(ROOT / ".clang-tidy")
    inputs = inputs_by_source(build)
    entries = json.loads((build / "compile_commands.json").read_text())
    flags = {Path(entry["file"]).resolve(): parsing_flags(entry["command"]) for entry in entries}
    sources = sorted((source for source in flags if build not in source.parents), key=Path.as_posix)

    def stamp(source: Path) -> Path:
        # Generated files name the checkout, and follow from the sources anyway.
        hashes = [content_hash(path) for path in inputs[source] if build not in path.parents]
        key = setup + " ".join(flags[source]).replace(str(ROOT), "") + "".join(hashes)
        return cache / hashlib.sha256(key.encode()).hexdigest()

    def failures_in(folder: list[Path]) -> int:
        suspects = [] if len(folder) > 1 and pass_together(folder, flags) else folder
        if len(suspects) > 1:
            print(f"clang-tidy: {folder[0].parent.relative_to(ROOT)}, one by one", flush=True)
        results = {source: run_tidy(source, flags[source]) for source in suspects}
        failed = {source: result for source, result in results.items() if result.returncode != 0}
        for result in failed.values():
            print(result.stdout + result.stderr, flush=True)
        for source in set(folder) - set(failed):
            stamp(source).touch()
        return len(failed)

    due = sorted((source for source in sources if not stamp(source).exists()), key=lambda s: s.parent)
    folders = [list(files) for _, files in itertools.groupby(due, key=lambda source: source.parent)]
    print(f"clang-tidy: {len(due)} of {len(sources)} files are not in the cache", flush=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failures = sum(pool.map(failures_in, folders))
    print(f"clang-tidy: {failures} files with findings")
    return 1 if failures or not sources else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), Path(sys.argv[2])))
