"""The measurements behind docs/performance.md: main.py TOOLS_FOLDER [MEASURE...]"""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median

from common import (GAME, PATH, PROBE, TOOLS, count_wakes, game_on, judge, probed, spread,
                    status_sum)
from desktop import App, Desktop, until
from frames import frames, latency, pencil
from screen import Screen
from sound import sound
from sound_server import IS_INSTALLED, SoundServer

FLOOR = str(TOOLS / "floor")
# As after a real installation, the game's icon is in the icon theme.
INSTALLED = {"XDG_DATA_DIRS": f"{os.environ['PREFIX']}/share:/usr/local/share:/usr/share"}
CAIRO = {"GSK_RENDERER": "cairo", "GDK_DEBUG": "gl-disable", "GDK_DISABLE": "gl,vulkan"}
ROUNDS = 21
CLOSE_ROUNDS = 101  # for a race that a few milliseconds decide
FULL_HISTORY = 1_690_000  # games, just under the size limit

Programs = dict[str, tuple[str, dict[str, str]]]


def resident_mb(app: App) -> float:
    return status_sum(app, "VmRSS") / 1024


def race(desk: Desktop, programs: Programs, rounds: int = ROUNDS) -> tuple[float, float]:
    """Start each in turn, over and over. Returns the last one's time and size over the first's."""
    screen = Screen()
    times: dict[str, list[float]] = {name: [] for name in programs}
    sizes: dict[str, list[float]] = {name: [] for name in programs}

    for _ in range(1 + rounds):
        for name, (program, env) in programs.items():
            screen.wait_until_still()
            began = time.perf_counter()
            app = desk.spawn([program], **INSTALLED, **env)
            times[name].append(1000 * (screen.wait_for_text() - began))
            time.sleep(0.5)
            sizes[name].append(resident_mb(app))
            app.stop()

    # The first round only warms the caches.
    rows = [(name, median(times[name][1:]), median(sizes[name][1:])) for name in programs]
    for name, ms, mb in rows:
        print(f"{name:36} {ms:4.0f} ms {ms / rows[0][1]:5.2f}x "
              f"{mb:6.1f} MB {mb / rows[0][2]:5.2f}x")
    return rows[-1][1] / rows[0][1], rows[-1][2] / rows[0][2]


def start_up() -> None:
    with Desktop(window_manager=False) as desk:
        if IS_INSTALLED:
            SoundServer(desk).recorder.kill()
        else:
            print("With no sound server: PulseAudio is not installed.")
        wait, size = race(desk, {"The floor": (FLOOR, CAIRO), "Bridge Crossing": (GAME, {})},
                          CLOSE_ROUNDS)
        judge("Start-up, over the floor's", wait, 1.25)
        judge("Memory, over the floor's", size, 1.3)


def peers() -> None:
    with Desktop(window_manager=False) as desk:
        race(desk, {
            "The floor": (FLOOR, CAIRO),
            "Simon Tatham's Mines": ("sgt-mines", {}),
            "Lights Off": ("lightsoff", {}),
            "GNOME Mines": ("gnome-mines", {}),
            "GNOME 2048": ("gnome-2048", {}),
            "The floor, with GTK's own renderer": (FLOOR, {}),
        })


def with_history(desk: Desktop, games: int) -> dict[str, str]:
    folder = desk.home / f"history-{games}" / "bridge-crossing"
    folder.mkdir(parents=True)
    path = PATH.upper()[:10]
    (folder / "history.txt").write_text("bridge-crossing history 1\n" + "".join(
        f"begun=2026-01-01 mode=classic players=1 origin=random daily=- bridge={path} id={n:016x} "
        f"aid=no ms={n} commands=DRUURUDURUDDDRUDDUDR{path}\n" for n in range(games)))
    return {"XDG_DATA_HOME": str(folder.parent)}


def history() -> None:
    with Desktop() as desk:
        homes = {games: with_history(desk, games) for games in (1, 10_000, 100_000)}
        race(desk, {f"Start-up with {games:,} games": (GAME, env) for games, env in homes.items()})

        for games, env in homes.items():
            waits, stalls = [], []
            for _ in range(5):
                app = desk.launch([GAME], **env, **PROBE, PROBE_STALLS="1")
                desk.keys("F10", gap_ms=300)
                since = len(app.log.read_text())
                began = time.perf_counter()
                desk.keys("r", gap_ms=0)  # the mnemonic of Records
                time.sleep(0.1)  # asking any sooner would itself hold the window up
                app.wait(f"Games played: {games}.")
                waits.append(1000 * (time.perf_counter() - began))
                stalls.append(max(probed(app, "stall", since), default=0))
                app.stop()
            print(f"Records with {games:,} games: readable within {median(waits):.0f} ms, "
                  f"longest pause {median(stalls):.0f} ms")


def storing() -> None:
    with Desktop() as desk:
        screen = Screen()
        for games in (1, 10_000, 100_000):
            env = with_history(desk, games)
            folder = Path(env["XDG_DATA_HOME"]) / "bridge-crossing"
            app = desk.launch([GAME], **env)
            app.wait("Journey, Cross")
            waits = []
            for _ in range(ROUNDS):
                desk.spawn([GAME, "--code=SMBD-A1CZ"]).process.wait()
                desk.keys("u", "d")
                screen.wait_until_still()
                [saved] = folder.glob("game-*.txt")
                began = screen.press("d")
                while saved.exists():
                    time.sleep(0.0005)
                waits.append(1000 * (time.perf_counter() - began))
            print(f"Last step to stored, with {games:,} games: {spread(waits)}")
            app.stop()

        env = with_history(desk, FULL_HISTORY)
        path = Path(env["XDG_DATA_HOME"]) / "bridge-crossing" / "history.txt"
        for work, damage in (("Reading", ""), ("Repairing", "junk\n")):
            with path.open("a") as text:
                text.write(damage)
            app = desk.launch([GAME], **env)
            assert until(lambda: app.find("Journey, Cross"), 300)
            print(f"{work} {path.stat().st_size >> 20} MiB: "
                  f"{status_sum(app, 'VmHWM') / 1024:.1f} MB at the peak")
            app.stop()


def memory() -> None:
    with Desktop() as desk:
        app = desk.launch([GAME])
        for hundreds in range(1, 11):
            for _ in range(100):  # these keys end a game of three steps, whatever its bridge
                desk.keys("3", "Return", *"uququq", "ctrl+n", gap_ms=12)
            time.sleep(1)
            if hundreds in (1, 2, 5, 10):
                lines = (desk.home / ".local/share/bridge-crossing/history.txt").read_text()
                print(f"After {lines.count('commands='):5} games: {resident_mb(app):.1f} MB")


def idle() -> None:
    views = {"Start": "", "Crossing": "3 Return u", "Fall": "u", "Result": "q",
             "How to Play": "F1", "Records": "Escape F10 r"}
    with Desktop() as desk:
        screen = Screen()
        app = desk.launch(game_on(PATH))
        for view, keys in views.items():
            desk.keys(*keys.split(), gap_ms=300)
            time.sleep(17)  # the cursor stops blinking, and GLib retires its idle threads
            screen.wait_until_still()
            before = count_wakes(app)
            redraws = len(screen.next_drawing(10))
            wakes = count_wakes(app) - before
            print(f"{view}: {wakes} wake-ups and {redraws} redraws in 10 s")


def puzzles() -> None:
    subprocess.run([TOOLS / "puzzles"], check=True)


def run_ms(command: Sequence[str], typed: str, runs: int) -> float:
    with tempfile.TemporaryFile("w+") as keyboard:
        keyboard.write(typed)
        costs = []
        for _ in range(runs):
            keyboard.seek(0)
            began = time.perf_counter()
            subprocess.run(command, stdin=keyboard, stdout=subprocess.DEVNULL, check=True)
            costs.append(1000 * (time.perf_counter() - began))
    return median(costs)


def terminal() -> None:
    os.environ["LC_ALL"] = "C.UTF-8"
    game = [f"{GAME}-cli", "--numbers=100"]
    typed = "3\nU\nU\nR\nU\nD\nD\n"
    pairs = [(run_ms(game, typed, 50), run_ms(["cat"], typed, 50)) for _ in range(ROUNDS)]
    ours, cat = (median(column) for column in zip(*pairs))
    print(f"A whole game: {ours:.2f} ms; cat: {cat:.2f} ms; {ours / cat:.2f}x")
    for lines in (10_000, 100_000, 1_000_000):
        flood = "x\n" * lines + typed
        print(f"{lines:9,} bad lines: {run_ms(game, flood, 3):.0f} ms")


MEASURES: dict[str, Callable[[], None]] = {
    "start-up": start_up, "peers": peers, "history": history, "storing": storing, "memory": memory,
    "latency": latency, "frames": frames, "idle": idle, "sound": sound, "terminal": terminal,
    "puzzles": puzzles, "pencil": pencil,
}

if __name__ == "__main__":
    chosen = sys.argv[2:] or list(MEASURES)
    if not set(chosen) <= set(MEASURES):
        sys.exit(f"[ERROR] The measures are: {', '.join(MEASURES)}")

    if len(chosen) == 1:
        print(f"\n{chosen[0]}", flush=True)
        MEASURES[chosen[0]]()
    else:  # AT-SPI serves one desktop to a process
        for measure in chosen:
            subprocess.run([sys.executable, "-B", __file__, TOOLS, measure], check=True)
