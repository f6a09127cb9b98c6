"""Measure Beansnake beside KSnakeDuel and GNOME Nibbles: desktop_bench.py PROGRAM [RUNS [SCENERY...]].

Each run has a desktop of its own: Xvfb, Openbox, a session bus, a sound server that plays into
nothing, and an empty home. The programs take turns, and each figure is the median of its runs.
The limit is a bare QGraphicsView that glides one item: BareViewBench, built beside PROGRAM.
"""

import contextlib
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

SAMPLE_SECONDS = 5
ROW_BYTES = 1280 * 4
SCENERIES = ["garden", "hedge", "beach", "temple", "snow", "cave", "summit", "stone", "dark"]
CIRCLING = "sleep 0.4 key Down sleep 0.4 key Left sleep 0.4 key Up sleep 0.4 key Right"
Figures = dict[str, float]


@dataclass
class Subject:
    name: str
    command: list[str]
    # Steps for xdotool. Without them only the first screen is measured.
    start: str = ""
    pause: str = ""
    has_picture: bool = True


class Desktop(contextlib.ExitStack):
    def __init__(self, cache: str) -> None:
        super().__init__()
        home = self.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        self.env = {"PATH": os.environ["PATH"], "HOME": home, "XDG_RUNTIME_DIR": home,
                    "XDG_CACHE_HOME": cache, "LANG": "C.UTF-8", "NO_AT_BRIDGE": "1",
                    "PULSE_SERVER": f"unix:{home}/sound"}

    def open(self) -> None:
        self.env["DISPLAY"] = ":" + self.first_line("Xvfb", "-displayfd", "1", "-screen", "0",
                                                    "1280x900x24", "-nolisten", "tcp", "-noreset",
                                                    "-fbdir", self.env["HOME"])
        self.env["DBUS_SESSION_BUS_ADDRESS"] = self.first_line(
            "dbus-daemon", "--session", "--nofork", "--print-address")
        self.start("pulseaudio", "-n", "--exit-idle-time=-1", "-L", "module-null-sink", "-L",
                   f"module-native-protocol-unix socket={self.env['HOME']}/sound auth-anonymous=1")
        self.first_line("openbox", "--startup", "echo ready")
        time.sleep(1)

    def start(self, *command: str) -> subprocess.Popen[str]:
        process = self.enter_context(subprocess.Popen(
            command, env=self.env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True))
        self.callback(process.kill)
        return process

    def first_line(self, *command: str) -> str:
        return next(lines_of(self.start(*command)))

    def wait_for_picture(self) -> None:
        """Until a row across the middle of the screen has more colours than a bare window and the pointer."""
        with open(f"{self.env['HOME']}/Xvfb_screen0", "rb", buffering=0) as screen:
            middle = screen.seek(0, os.SEEK_END) - 450 * ROW_BYTES
            while len(set(memoryview(os.pread(screen.fileno(), ROW_BYTES, middle)).cast("I"))) < 20:
                time.sleep(0.002)

    def type(self, steps: str) -> None:
        subprocess.run(["xdotool", *steps.split()], env=self.env, check=True)


def lines_of(process: subprocess.Popen[str]) -> Iterator[str]:
    return (line.strip() for line in process.stdout or [])


def field(path: Path, name: str) -> int:
    return sum(int(line.split()[1]) for line in path.read_text().splitlines() if name in line)


def sample(desktop: Desktop, pid: int, steps: str) -> tuple[float, float]:
    """Percent of one core, and wake-ups a second, while those steps are typed."""
    def counters() -> tuple[float, float, dict[str, int]]:
        # The process's own CPU clock; /proc counts only whole ticks of 10 ms.
        used = time.clock_gettime((~pid << 3) | 2)
        threads = Path(f"/proc/{pid}/task").iterdir()
        return time.monotonic(), used, {t.name: field(t / "status", "ctxt_switches") for t in threads}

    began, used_before, before = counters()
    desktop.type(steps)
    ended, used, after = counters()
    switches = sum(count - before.get(thread, 0) for thread, count in after.items())
    seconds = ended - began
    return 100 * (used - used_before) / seconds, switches / seconds


def measure(subject: Subject, cache: str) -> Figures:
    with Desktop(cache) as desktop:
        desktop.open()
        active = lines_of(desktop.start("xprop", "-root", "-spy", "_NET_ACTIVE_WINDOW"))
        next(active)
        began = time.monotonic()
        pid = desktop.start(*subject.command).pid
        next(line for line in active if not line.endswith(" 0x0"))
        figures = {"window ms": 1000 * (time.monotonic() - began)}
        if subject.has_picture:
            desktop.wait_for_picture()
            figures["picture ms"] = 1000 * (time.monotonic() - began)
        time.sleep(2)
        figures["waiting wake-ups/s"] = sample(desktop, pid, f"sleep {SAMPLE_SECONDS}")[1]
        if subject.start:
            desktop.type(subject.start)
            figures["play CPU %"] = sample(desktop, pid, " ".join([CIRCLING] * 3))[0]
            figures["play MiB"] = field(Path(f"/proc/{pid}/status"), "VmRSS") / 1024
            desktop.type(subject.pause + " sleep 2")
            figures["paused wake-ups/s"] = sample(desktop, pid, f"sleep {SAMPLE_SECONDS}")[1]
        return figures


def main(program: str, runs: int, sceneries: list[str]) -> None:
    with tempfile.TemporaryDirectory() as cache:
        # The bean ahead of the snake makes it play a sound.
        rows = ["." * 40] * 12 + ["." * 19 + ">o" + "." * 19] + ["." * 40] * 12
        levels = {scenery: Path(cache, f"{scenery}.json") for scenery in sceneries}
        for scenery, level in levels.items():
            level.write_text(json.dumps({"version": 2, "map": rows, "goal": "classic", "edges": "wrap",
                                         "scenery": scenery,
                                         "twists": ["dark"] if scenery == "dark" else []}))
        games = os.environ["PATH"] + ":/usr/games"
        subjects = [
            Subject("Beansnake at home", [program]),
            *(Subject(f"in {scenery}", [program, str(level)], "key Right sleep 1.5", "key p")
              for scenery, level in levels.items()),
            Subject("its editor", [program, "edit", str(level)]),
            Subject("the limit", [str(Path(program).parent / "tests" / "BareViewBench")],
                    "key Right sleep 1.5", "key p", has_picture=False),
            Subject("KSnakeDuel", [shutil.which("ksnakeduel", path=games) or "ksnakeduel", "--snake"],
                    "key Up sleep 0.4 key Left sleep 0.9 key Up sleep 0.2 key Right", "key p"),
            Subject("GNOME Nibbles", [shutil.which("gnome-nibbles", path=games) or "gnome-nibbles"],
                    "mousemove 640 743 click --repeat 4 --delay 700 1 sleep 2.6", "key ctrl+p"),
        ]
        # The first round only warms the caches.
        rounds = [[measure(subject, cache) for subject in subjects] for _ in range(runs + 1)][1:]
    for subject, results in zip(subjects, zip(*rounds)):
        medians = (f"{name} {statistics.median(run[name] for run in results):.1f}" for name in results[0])
        print(f"{subject.name}: {', '.join(medians)}")


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]) if len(sys.argv) > 2 else 3, sys.argv[3:] or SCENERIES)
