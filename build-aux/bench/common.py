"""What the measures share."""

from __future__ import annotations

import re
import sys
from collections.abc import Sequence
from pathlib import Path
from statistics import median

from desktop import App

TOOLS = Path(sys.argv[1])
GAME = "bridge-crossing"
PROBE = {"LD_PRELOAD": str(TOOLS / "libprobe.so")}
PATH = "udduududdduuududdudu"


def game_on(path: str) -> list[str]:
    """The command that opens the window with this bridge."""
    return [GAME, "--numbers=" + path.replace("u", "1").replace("d", "0")]


def percentile(values: Sequence[float], percent: int) -> float:
    return sorted(values)[len(values) * percent // 100]


def spread(values: Sequence[float]) -> str:
    return (f"median {median(values):.1f} ms, 95th percentile {percentile(values, 95):.1f} ms, "
            f"worst {max(values):.1f} ms, of {len(values)}")


def judge(name: str, figure: float, target: float) -> None:
    verdict = "within" if figure <= target else "MISSES"
    print(f"  {name}: {figure:.2f}, {verdict} the target of {target}", flush=True)


def status_sum(app: App, field: str, of: str = "status") -> int:
    texts = (path.read_text() for path in Path(f"/proc/{app.process.pid}").glob(of))
    return sum(int(n) for text in texts for n in re.findall(rf"{field}:\s+(\d+)", text))


def count_wakes(app: App) -> int:
    return status_sum(app, "ctxt_switches", "task/*/status")


def probed(app: App, kind: str, since: int = 0) -> list[float]:
    return [float(ms) for ms in re.findall(rf"{kind} ([\d.]+)", app.log.read_text()[since:])]
