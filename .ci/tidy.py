"""Run clang-tidy on every source file of a finished build: tidy.py BUILD_DIR CACHE_DIR.

Most of the time goes into Qt's headers, so the files under each top folder are checked together as
one, and the tests as they are compiled. A batch in which private names clash is split. A file is
skipped if it has passed before with the same tool, configuration and flags, and the same content in
it and in all that it includes.
"""

import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TIDY = "clang-tidy-22"
ROOT = Path(__file__).resolve().parent.parent
Flags = dict[Path, list[str]]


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


def sources_in(compiled: Path, build: Path) -> list[Path]:
    """The project's own: the file itself, or those that a unity file includes."""
    if build not in compiled.parents:
        return [compiled]
    if compiled.parent.name != "Unity":
        return []
    return [Path(name).resolve() for name in re.findall(r'#include "(.*)"', compiled.read_text())]


def parsing_flags(command: str) -> list[str]:
    """Without the precompiled header and the warnings, which are for g++."""
    words = shlex.split(command.replace("-isystem ", "-isystem"))
    return [word for word in words if word.startswith(("-I", "-isystem", "-D", "-std", "-fPI", "-fno-exc"))]


def run_tidy(sources: list[Path], flags: Flags) -> subprocess.CompletedProcess[str]:
    with tempfile.NamedTemporaryFile("w", suffix=".cpp") as batch:
        for number, source in enumerate(sources):
            batch.write(f'#define main main{number}\n#include "{source}" // NOLINT\n#undef main\n')
        batch.flush()
        merged = dict.fromkeys(flag for source in sources for flag in flags[source])
        command = [TIDY, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", batch.name]
        return subprocess.run([*command, "--", "-ferror-limit=0", *merged],
                              capture_output=True, text=True, check=False)


def group_of(source: Path, compiled: Path) -> str:
    top = source.relative_to(ROOT).parts[0]
    return str(compiled) if top == "tests" and compiled != source else top


def main(build: Path, cache: Path) -> int:
    cache.mkdir(parents=True, exist_ok=True)
    setup = output_of(TIDY, "--version").splitlines()[0] + content_hash(ROOT / ".clang-tidy")
    inputs = inputs_by_source(build)
    entries = json.loads((build / "compile_commands.json").read_text())
    flags: Flags = {}
    groups: dict[Path, str] = {}
    for entry in entries:
        compiled = Path(entry["file"]).resolve()
        for source in sources_in(compiled, build):
            flags[source] = parsing_flags(entry["command"])
            inputs[source] = inputs[compiled]
            groups[source] = group_of(source, compiled)
    sources = sorted(flags, key=Path.as_posix)

    def stamp(source: Path) -> Path:
        # Generated files name the checkout, and follow from the sources anyway.
        hashes = [content_hash(path) for path in inputs[source] if build not in path.parents]
        key = setup + " ".join([str(source), *flags[source]]).replace(str(ROOT), "") + "".join(hashes)
        return cache / hashlib.sha256(key.encode()).hexdigest()

    def passes(batch: list[Path]) -> bool:
        result = run_tidy(batch, flags)
        broken = re.findall(r"^(.+):\d+:\d+: error: .*clang-diagnostic-error", result.stdout, re.MULTILINE)
        if broken and len(batch) > 1:
            clashing = [source for source in batch[1:] if str(source) in broken] or batch[1::2]
            print(f"clang-tidy: setting apart {' '.join(source.name for source in clashing)}", flush=True)
            return passes([source for source in batch if source not in clashing]) & passes(clashing)
        print(f"clang-tidy: {len(batch)} from {batch[0].relative_to(ROOT)} on", flush=True)
        if result.returncode != 0:
            print(result.stdout + result.stderr, flush=True)
            return False
        for source in batch:
            stamp(source).touch()
        return True

    due = [source for source in sources if not stamp(source).exists()]
    print(f"clang-tidy: {len(due)} of {len(sources)} files are not in the cache", flush=True)
    batches: dict[str, list[Path]] = defaultdict(list)
    for source in due:
        batches[groups[source]].append(source)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(passes, sorted(batches.values(), key=len, reverse=True)))
    print(f"clang-tidy: {results.count(False)} batches with findings")
    return 0 if sources and all(results) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), Path(sys.argv[2])))
