"""Play part of a game and take its picture: screenshot.py PROGRAM PICTURE"""

import subprocess
import sys
import time

from desktop import Desktop


def main(program: str, picture: str) -> None:
    with Desktop() as desk:
        settings = desk.home / ".config" / "gtk-4.0" / "settings.ini"
        settings.parent.mkdir(parents=True)
        settings.write_text(
            "[Settings]\ngtk-font-name=Cantarell 11\ngtk-decoration-layout=:close\n")

        desk.xdotool("mousemove", "0", "0")
        desk.launch([program, "--numbers=1001101"])
        desk.resize(960, 680)
        desk.type("7\nuuruddu")
        time.sleep(4)  # the figure lands, and the focus ring fades
        desk.screenshot(picture)

    # With no compositor, GTK draws a plain border where the shadow would be.
    subprocess.run(["mogrify", "-shave", "5x5", "+repage", "-strip", picture], check=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
