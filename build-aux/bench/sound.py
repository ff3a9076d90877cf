"""How well the sound keeps time with the picture, and what it costs at rest."""

from __future__ import annotations

import time
from statistics import median

from common import count_wakes, game_on, judge
from desktop import App, Box, Desktop
from screen import Screen
from sound_server import IS_INSTALLED, RATE, SoundServer
from Xlib import X

PATH = "udduududdduu"
KEYS = PATH[:-1] + "d"  # the last step is a fall
LAUNCHES = 3
TARGET_MS = 80


def find_pane(desk: Desktop, screen: Screen, app: App, step: int, key: str) -> Box:
    pane = app.wait(f"Step {step}, {'upper' if key == 'u' else 'lower'}")
    window = screen.root.translate_coords(int(desk.xdotool("getactivewindow")), 0, 0)
    x, y, width, height = pane.area()
    return window.x + x, window.y + y, width, height


def press_and_watch(screen: Screen, key: str, pane: Box) -> float:
    """When the pane changed. The figure passes over it too, so this is the drawing that did most
    to give it its final look."""
    def look() -> memoryview:
        return memoryview(screen.root.get_image(*pane, X.ZPixmap, 0xFFFFFF).data).cast("I")

    looks = [look()]
    times = []
    screen.press(key)
    while screen.next_drawing(0.5):
        times.append(time.perf_counter())
        looks.append(look())

    likeness = [sum(a == b for a, b in zip(pixels, looks[-1])) for pixels in looks]
    return times[max(range(len(times)), key=lambda n: likeness[n + 1] - likeness[n])]


def onset(server: SoundServer, since: int) -> float:
    """When the first sample after `since` was played. The sink hands each block to the recorder
    as it starts to play it."""
    first = next(n for n in range(since, len(server.samples)) if server.samples[n])
    arrived, start = next(block for block in reversed(server.blocks) if block[1] <= first)
    return arrived + (first - start) / RATE


def report(name: str, gaps: list[float]) -> None:
    print(f"  {name}: median {median(gaps):.1f} ms, "
          f"from {min(gaps):.1f} to {max(gaps):.1f} ms, of {len(gaps)}")


def play(desk: Desktop, screen: Screen, server: SoundServer, app: App) -> list[float]:
    """The gap at each step of a game, in milliseconds."""
    desk.type(f"{len(PATH)}\n")
    gaps = []
    for step, key in enumerate(KEYS, 1):
        pane = find_pane(desk, screen, app, step, key)
        screen.wait_until_still()
        since = len(server.samples)
        shown = press_and_watch(screen, key, pane)
        server.take()
        gaps.append(1000 * (onset(server, since) - shown))
    desk.keys("q")
    return gaps


def keep_time(desk: Desktop, server: SoundServer, animations: str) -> None:
    settings = desk.home / ".config" / "gtk-4.0" / "settings.ini"
    settings.parent.mkdir(parents=True, exist_ok=True)
    settings.write_text(f"[Settings]\ngtk-enable-animations={int(animations == 'on')}\n")

    screen = Screen()
    games = []
    for _ in range(LAUNCHES):
        app = desk.launch(game_on(PATH))
        games.append(play(desk, screen, server, app))
        app.stop()
    screen.display.close()

    print(f"From the picture to its sound, with animations {animations}:")
    report("The first note", [gaps[0] for gaps in games])
    report("A later note", [gap for gaps in games for gap in gaps[1:-1]])
    report("Breaking glass", [gaps[-1] for gaps in games])
    judge("The latest, in ms", max(gap for gaps in games for gap in gaps), TARGET_MS)


def rest(desk: Desktop, server: SoundServer) -> None:
    app = desk.launch(game_on(PATH))
    desk.type(f"3\n{PATH[0]}")
    server.take()
    time.sleep(17)  # GLib retires its idle threads
    before = count_wakes(app)
    time.sleep(10)
    wakes = count_wakes(app) - before
    print(f"At rest after a note: {wakes} wake-ups in 10 s")


def sound() -> None:
    if not IS_INSTALLED:
        print("Skipped: PulseAudio is not installed.")
        return

    with Desktop() as desk:
        server = SoundServer(desk)
        keep_time(desk, server, "off")
        keep_time(desk, server, "on")
        rest(desk, server)
