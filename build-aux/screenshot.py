"""Play part of a game, and take pictures and a film: screenshot.py PROGRAM FOLDER"""

import subprocess
import sys
import time
from pathlib import Path

from desktop import BORDER, Desktop
from Xlib import X, display

FRAME_SECONDS = 0.04

# When each key of the film is pressed: a safe step, a fall, and a retry.
FILM_KEYS = {0.6: "d", 1.7: "u", 3.7: "r"}
FILM_SECONDS = 5.0


def take_picture(desk: Desktop, program: str, path: Path) -> None:
    app = desk.launch([program, "--numbers=1001101"], XDG_DATA_HOME=str(desk.home / "picture"))
    desk.resize(960, 680)
    desk.type("7\nuurudduuudruddu")
    time.sleep(4)  # the figure lands, and the focus ring fades
    desk.screenshot(path)
    app.stop()

    # With no compositor, GTK draws a plain border where the shadow would be.
    subprocess.run(["mogrify", "-shave", f"{BORDER}x{BORDER}", "+repage", "-strip", path],
                   check=True)


def take_puzzles(desk: Desktop, program: str, path: Path) -> None:
    """Two levels side by side, each with a hint on show."""
    halves = []
    for level, scheme, keys in ((16, "prefer-light", ["ctrl+h"] * 12),
                                (22, "prefer-dark", [*"uuduu", *["ctrl+h"] * 2])):
        halves.append(desk.home / f"level-{level}.png")
        app = desk.launch([program, f"--level={level}"], XDG_DATA_HOME=str(desk.home / scheme),
                          ADW_DEBUG_COLOR_SCHEME=scheme)
        desk.resize(860, 640)
        desk.keys(*keys)
        time.sleep(4)
        desk.screenshot(halves[-1])
        app.stop()

    subprocess.run(["convert", *halves, "-shave", f"{BORDER}x{BORDER}", "+append", "+repage",
                    "-strip", path], check=True)


def take_film(desk: Desktop, program: str, path: Path) -> None:
    app = desk.launch([program, "--numbers=10011"], XDG_DATA_HOME=str(desk.home / "film"))
    desk.resize(640, 560)
    desk.type("5\nu")
    time.sleep(2)

    window = display.Display().create_resource_object("window",
                                                      int(desk.xdotool("getactivewindow")))
    width, height = (size - 2 * BORDER for size in desk.size())
    keys = dict(FILM_KEYS)
    frames: list[bytes] = []
    began = time.monotonic()

    while (now := len(frames) * FRAME_SECONDS) < FILM_SECONDS:
        time.sleep(max(0, began + now - time.monotonic()))
        if keys and min(keys) <= now:
            desk.keys(keys.pop(min(keys)), gap_ms=0)
        frames.append(window.get_image(BORDER, BORDER, width, height, X.ZPixmap, 0xFFFFFF).data)
    app.stop()

    subprocess.run(["convert", "-delay", str(round(100 * FRAME_SECONDS)), "-size",
                    f"{width}x{height}", "-depth", "8", "bgra:-", "-alpha", "off", "+dither",
                    "+remap", "-layers", "Optimize", path], input=b"".join(frames), check=True)


def main(program: str, folder: str) -> None:
    with Desktop() as desk:
        settings = desk.home / ".config" / "gtk-4.0" / "settings.ini"
        settings.parent.mkdir(parents=True)
        settings.write_text(
            "[Settings]\ngtk-font-name=Cantarell 11\ngtk-decoration-layout=:close\n")

        desk.xdotool("mousemove", "0", "0")
        take_picture(desk, program, Path(folder) / "screenshot.png")
        take_puzzles(desk, program, Path(folder) / "puzzles.png")
        take_film(desk, program, Path(folder) / "step-and-fall.gif")


if __name__ == "__main__":
    main(*sys.argv[1:])
