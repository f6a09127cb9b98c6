"""Check the direction of every include, folder by folder."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# Each folder may include those named beside it, and whatever they may. They must stand above it, so
# no two folders can include each other.
FOLDERS = {
    "core/level": "",
    "core/io": "core/level",
    "core/game": "core/level",
    "core/game/twists": "core/game",
    "core/game/modes": "core/game",
    "core/check": "core/game",
    "core/solver/search": "core/check core/io",
    "core/solver/beans": "core/solver/search",
    "core/solver/pieces": "core/solver/search",
    "core/solver": "core/solver/beans core/solver/pieces",
    "core/solver/analysis": "core/solver",
    "core/solver/maker": "core/solver/analysis",
    "core/solver/round": "core/solver/search",
    "core/pilot/fill": "core/game",
    "core/pilot/rival": "core/game",
    "core/pilot": "core/pilot/fill core/pilot/rival core/solver core/solver/round",
    "core/formats/text": "core/io",
    "core/formats/json": "core/formats/text core/game",
    "core/formats/code": "core/formats/json",
    "core/formats/import": "core/formats/text",
    "core/formats": "core/formats/code core/formats/import",
    "core/art": "core/game",
    "core/art/snake": "core/art",
    "core/art/scenery": "core/art",
    "core/art/board": "core/art/scenery core/art/snake",
    "core/speech": "core/art core/check",
    "core/media": "core/art/board core/formats core/solver",
    "core/ui": "core/art/board core/io",
    "core/sharing": "core/ui core/media",
    "editor/document": "core/formats core/solver/analysis core/solver/round",
    "editor/tools": "editor/document",
    "editor/canvas": "editor/tools core/speech core/ui",
    "editor/dialogs": "editor/document core/ui",
    "editor/files": "editor/document core/sharing",
    "editor/panels": "editor/canvas core/pilot",
    "editor/window": "editor/dialogs editor/files editor/panels",
    "app/language": "",
    "app/cli": "app/language core/media core/pilot core/solver/maker",
    "app/store": "core/check core/formats",
    "app/audio": "core/game",
    "app/board": "core/ui",
    "app/input": "core/game",
    "app/settings": "app/audio app/input app/language core/check core/formats core/ui",
    "app/library": "app/settings core/solver/maker",
    "app/session": "app/library app/store core/pilot",
    "app/pages/kit": "app/library app/store",
    "app/pages/play": "app/board app/pages/kit app/session",
    "app/pages/browser": "app/pages/play core/sharing",
    "app/pages/daily": "app/pages/kit",
    "app/pages/records": "app/pages/kit",
    "app/pages/home": "app/pages/browser",
    "app/pages/solo": "app/pages/play core/speech",
    "app/pages/versus": "app/pages/play",
    "app/pages/settings": "app/pages/kit",
    "app/pages/help": "app/pages/versus",
    "app/shell": "app/cli app/pages/daily app/pages/home app/pages/solo app/pages/help "
                 "app/pages/records app/pages/settings editor/window",
    "app": "app/shell",
}


def allowed_folders() -> dict[str, set[str]]:
    allowed: dict[str, set[str]] = {}
    for folder, uses in FOLDERS.items():
        allowed[folder] = {folder}.union(*(allowed[used] for used in uses.split()))
    return allowed


def faults_in(path: Path, allowed: dict[str, set[str]]) -> list[str]:
    name = path.relative_to(ROOT)
    folder = name.parent.as_posix()
    if folder not in allowed:
        return [f"{name}: {folder} is not listed in .ci/includes.py"]
    included = re.findall(r'^\s*#\s*include\s*(?:"|<(?=(?:app|core|editor|tests)/))([^">]*)',
                          path.read_text(encoding="utf-8"), re.MULTILINE)
    return [f"{name}: {folder} may not include {header}" for header in included
            if header.rpartition("/")[0] not in allowed[folder]]


def main() -> int:
    allowed = allowed_folders()
    sources = [path for top in ("app", "core", "editor") for path in sorted((ROOT / top).rglob("*"))
               if path.suffix in (".h", ".cpp")]
    faults = [fault for path in sources for fault in faults_in(path, allowed)]
    print("\n".join([*faults, f"includes: {len(faults)} faults in {len(sources)} files"]))
    return 1 if faults or not sources else 0


if __name__ == "__main__":
    sys.exit(main())
