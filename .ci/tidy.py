"""Run clang-tidy on every source file of a finished build: tidy.py BUILD_DIR CACHE_DIR.

A file is skipped if it has passed before with the same tool, configuration and flags, and the
same content in it and in everything that it includes.
"""

import functools
import hashlib
import json
import os
import subprocess
import sys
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


def main(build: Path, cache: Path) -> int:
    cache.mkdir(parents=True, exist_ok=True)
    setup = output_of(TIDY, "--version").splitlines()[0] + content_hash(ROOT / ".clang-tidy")
    inputs = inputs_by_source(build)
    entries = json.loads((build / "compile_commands.json").read_text())
    commands: dict[Path, str] = {Path(entry["file"]).resolve(): entry["command"] for entry in entries}
    sources = [source for source in commands if build not in source.parents]

    def stamp(source: Path) -> Path:
        # moc's output names the checkout, and follows from the source anyway.
        hashes = [content_hash(path) for path in inputs[source] if path.suffix != ".moc"]
        key = setup + commands[source].replace(str(ROOT), "") + "".join(hashes)
        return cache / hashlib.sha256(key.encode()).hexdigest()

    def passes(source: Path, passed: Path) -> bool:
        # Warnings are the compiler's business; the flags in the build are for g++.
        command = [TIDY, "-p", str(build), "--quiet", "--extra-arg=-Wno-error", str(source)]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
        if result.returncode == 0:
            passed.touch()
        else:
            print(result.stdout + result.stderr, flush=True)
        return result.returncode == 0

    stamps = {source: stamp(source) for source in sources}
    due = {source: passed for source, passed in stamps.items() if not passed.exists()}
    print(f"clang-tidy: {len(due)} of {len(sources)} files are not in the cache", flush=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failures = list(pool.map(passes, due.keys(), due.values())).count(False)
    print(f"clang-tidy: {failures} files with findings")
    return 1 if failures or not sources else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), Path(sys.argv[2])))
