"""What the packaging tests share."""

import re
import subprocess
from pathlib import Path

from harness import DATA

TOP = Path(__file__).resolve().parents[2]
APP_ID = re.search(r"^app_id = '(.*)'", (TOP / "meson.build").read_text(), re.MULTILINE)[1]
LICENCE = (TOP / "LICENSE").read_text()

TYPED = "3\nU\nU\nR\nU\nD\nD\n"
KOREAN_SCREEN = re.sub(r"(?m)^[3UDRQ]\n", "", (DATA / "screen-win.ko.txt").read_text())


def run(*command, typed="", **options):
    """Return a command's standard output. It must succeed."""
    done = subprocess.run(command, input=typed, capture_output=True, text=True, **options)
    assert done.returncode == 0, f"{command}\n{done.stdout[-3000:]}\n{done.stderr[-3000:]}"
    return done.stdout
