"""How soon a key shows, and what each frame of a game costs."""

from __future__ import annotations

import time
from collections.abc import Iterable
from itertools import pairwise
from statistics import median

from common import GAME, PATH, PROBE, game_on, judge, percentile, probed, spread
from desktop import App, Desktop, until
from screen import Screen

PLAYS = 3
FRAME_MS = 16  # the target, for 95% of frames
NEW_BRIDGE_MS = 100
FALL_SECONDS = 0.8
SCREENS = (("Default size", "1280x800", 1), ("2560x1600 at 2x", "2560x1600", 2))

Moves = list[list[float]]  # the milliseconds of each frame that follows each key


def falls_and_crossing() -> str:
    wrong = {"u": "d", "d": "u"}
    return "".join(PATH[:step] + wrong[PATH[step]] + "r" for step in range(0, 20, 3)) + PATH


def latency() -> None:
    with Desktop() as desk:
        screen = Screen()
        desk.launch(game_on(PATH))
        desk.type("20\n")
        delays = []
        for key in falls_and_crossing():
            screen.wait_until_still()
            sent = screen.press(key)
            assert screen.next_drawing(5)
            delays.append(1000 * (time.perf_counter() - sent))
        print("Key press to first pixel:", spread(delays))


def time_keys(desk: Desktop, app: App, keys: Iterable[str], gap: float, rest: float) -> Moves:
    """Press the keys, and then wait for the picture to come to rest."""
    marks = []
    for key in keys:
        time.sleep(FALL_SECONDS if key == "r" else gap)
        marks.append(len(probed(app, "frame")))
        desk.keys(key)
    time.sleep(rest)

    timed = probed(app, "frame")
    return [timed[start:end] for start, end in pairwise([*marks, len(timed)])]


def maximize(desk: Desktop, size: str) -> None:
    desk.xdotool("getactivewindow", "mousemove", "--window", "%1", "400", "50",
                 "click", "--repeat", "2", "--delay", "50", "1")
    assert until(lambda: "x".join(map(str, desk.size())) == size)


def play(size: str, scale: int) -> tuple[Moves, Moves]:
    """The moves of two games, and the keys that put a new bridge in the picture."""
    with Desktop(size) as desk:
        app = desk.launch(game_on(PATH), **PROBE, GDK_SCALE=str(scale))
        if scale == 2:
            maximize(desk, size)

        desk.type("20")
        bridges = time_keys(desk, app, ["Down", "Up", "Return"], 1, 2)
        moves = time_keys(desk, app, falls_and_crossing(), 0.2, 3)
        # The same bridge again, without a fall, has the largest celebration.
        bridges += time_keys(desk, app, ["alt+b"], 0, 1)
        moves += time_keys(desk, app, PATH, 0.2, 5)

        history = desk.home / ".local/share/bridge-crossing/history.txt"
        assert history.read_text().count("commands=") == 2
        return moves, bridges


def frames() -> None:
    for name, size, scale in SCREENS:
        plays = [play(size, scale) for _ in range(PLAYS)]
        timed = [ms for moves, _ in plays for move in moves for ms in move]
        new_bridges = [max(key, default=0) for _, bridges in plays for key in bridges]

        print(f"{name}\n  Frames: {spread(timed)}\n  New bridges: {spread(new_bridges)}")
        judge("95% of frames, in ms", percentile(timed, 95), FRAME_MS)
        judge("A new bridge, in ms", median(new_bridges), NEW_BRIDGE_MS)


def pencil() -> None:
    """Level 40, pencilled by its twelve hints, and then run."""
    for name, size, scale in SCREENS:
        with Desktop(size) as desk:
            app = desk.launch([GAME, "--level=40"], **PROBE, GDK_SCALE=str(scale))
            if scale == 2:
                maximize(desk, size)
            time.sleep(2)
            moves = time_keys(desk, app, [*["ctrl+h"] * 36, "ctrl+r"], 0.8, 6)

        timed = [ms for move in moves for ms in move]
        print(f"{name}\n  Frames: {spread(timed)}")
        judge("95% of frames, in ms", percentile(timed, 95), FRAME_MS)
