"""Drive a program from outside, as a player and a screen reader would.

Real key and pointer events go in through XTEST; what is on the screen comes back through AT-SPI
and screenshots. Everything runs on a private X display, session bus and home,
and can reach no sound server but one that listens at `sound_socket`.

    with Desktop() as desk:
        app = desk.launch(["bridge-crossing", "--numbers=100"])
        desk.type("3\\n")
        desk.click(app.wait("Up", "push button"))

Use one Desktop per process: AT-SPI binds to the first session bus that it sees.
"""

from __future__ import annotations

import os
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from accessibility import LABELLED_BY, Node, call, read
from gi.repository import GLib

T = TypeVar("T")
Box = tuple[int, int, int, int]

# Generous, because only a failing test ever waits this long.
PATIENCE = float(os.environ.get("PATIENCE", 40))

# With no compositor, GTK draws a border this wide around the window.
BORDER = 5

# Above these bits, an X window id names the program that made it.
CLIENT_BITS = 21

# Some keymaps give xdotool these keys only with a modifier, so they go by keycode.
KEYCODES = {"F1": "67", "F4": "70", "F10": "76"}


def until(probe: Callable[[], T], seconds: float = PATIENCE) -> T:
    """Return the probe's first truthy answer, or its last one when time runs out."""
    deadline = time.monotonic() + seconds
    while not (answer := probe()) and time.monotonic() < deadline:
        time.sleep(0.05)
    return answer


def spell(key: str) -> str:
    return "+".join(KEYCODES.get(part, part) for part in key.split("+"))


def pump() -> None:
    """Deliver the D-Bus signals that have arrived."""
    while GLib.MainContext.default().iteration(False):
        pass


class Widget(Node):
    @property
    def focused(self) -> bool:
        return self.has("focused")

    def box(self) -> Box:
        """x, y, width and height inside the widget's window."""
        try:
            x, y, width, height = self.call("Component", "GetExtents", "u", 1)
        except GLib.Error:  # it has gone, or is not a widget
            return 0, 0, 0, 0
        return x, y, width, height

    def area(self, seconds: float = PATIENCE) -> Box:
        """Where it is on the X window, once it has a place: a new widget has none for a frame."""
        until(lambda: self.box()[2] > 0, seconds)
        x, y, width, height = self.box()
        return x + BORDER, y + BORDER, width, height

    def text(self) -> str:
        length = self.call("org.freedesktop.DBus.Properties", "Get", "ss", "org.a11y.atspi.Text",
                           "CharacterCount")
        return str(self.call("Text", "GetText", "ii", 0, length))

    def label(self) -> str:
        """Its name, or else its label's text, which is all that newer GTKs give a menu item."""
        labels = dict(self.call("Accessible", "GetRelationSet")).get(LABELLED_BY, [])
        texts = (call(*label, "Text", "GetText", "ii", 0, -1) for label in labels)
        return self.name or "".join(texts)

    def activate(self) -> None:
        self.call("Action", "DoAction", "i", 0)


@dataclass
class Picture:
    width: int
    rgb: bytes

    def pixels(self, box: Box) -> list[bytes]:
        x, y, width, height = box
        starts = (3 * (row * self.width + column)
                  for row in range(y, y + height) for column in range(x, x + width))
        return [self.rgb[at:at + 3] for at in starts if at < len(self.rgb)]


class App:
    def __init__(self, process: subprocess.Popen[bytes], log: Path) -> None:
        self.process = process
        self.log = log

    def widgets(self) -> list[Widget]:
        """Every visible widget, as a screen reader finds it. It is never an empty answer."""
        nodes = until(lambda: read(self.process.pid) or self.process.poll() is not None)
        if not isinstance(nodes, list) or not nodes:
            raise AssertionError(f"the window cannot be read\n{self.log.read_text()}")
        return [Widget(**vars(node)) for node in nodes]

    def find(self, name: str, role: str | None = None) -> Widget | None:
        """The first widget whose name starts with `name`."""
        return next((w for w in self.widgets()
                     if w.name.startswith(name) and role in (None, w.role)), None)

    def wait(self, name: str, role: str | None = None) -> Widget:
        widget = until(lambda: self.find(name, role))
        if widget is None:
            names = [w.name for w in self.widgets() if w.name[:3] not in ("", "Gtk", "Adw")]
            raise AssertionError(f"no {name!r} among {names}\n{self.log.read_text()}")
        return widget

    def stop(self, sig: int = signal.SIGTERM) -> int:
        self.process.send_signal(sig)
        return self.process.wait(PATIENCE)


class Login:
    """A private home and environment, and the processes that run in them."""

    def __init__(self) -> None:
        self.home = Path(tempfile.mkdtemp(prefix="bridge-crossing-"))
        self._children: list[subprocess.Popen[bytes]] = []
        (self.home / "run").mkdir(mode=0o700)
        for name in list(os.environ):
            if name.startswith(("XDG_", "LC_", "LANGUAGE", "WAYLAND_", "GDK_", "GTK_", "AT_SPI_",
                                "PULSE_", "PIPEWIRE_", "DISPLAY")):
                del os.environ[name]
        os.environ.update(HOME=str(self.home), XDG_RUNTIME_DIR=str(self.home / "run"),
                          LANG="C.UTF-8", GSETTINGS_BACKEND="keyfile", GIO_USE_VFS="local",
                          GTK_USE_PORTAL="0", ADW_DISABLE_PORTAL="1")
        # Given a server's name, libpulse neither looks for another nor starts one.
        self.sound_socket = self.home / "run" / "sound"
        os.environ["PULSE_SERVER"] = f"unix:{self.sound_socket}"

    def start_bus(self) -> None:
        """What the bus starts gets the environment as it is now."""
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = self.serve(
            ["dbus-daemon", "--session", "--nofork", "--print-address"])

    def __enter__(self: T) -> T:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        for child in reversed(self._children):
            if child.poll() is None:
                os.killpg(child.pid, signal.SIGTERM)
                try:
                    child.wait(3)
                except subprocess.TimeoutExpired:
                    child.kill()
        shutil.rmtree(self.home, ignore_errors=True)

    def serve(self, command: Sequence[str]) -> str:
        """Start a server and return the line that it prints when it is ready."""
        env = {name: value for name, value in os.environ.items() if name != "G_DEBUG"}
        server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
                                  env=env, start_new_session=True)
        self._children.append(server)
        assert server.stdout
        return server.stdout.readline().decode().strip()

    def spawn(self, command: Sequence[str], **env: str) -> App:
        log = self.home / f"output-{len(self._children)}.log"
        with log.open("wb") as output:
            process = subprocess.Popen(command, env=os.environ | env, stdin=subprocess.DEVNULL,
                                       stdout=output, stderr=output, start_new_session=True)
        self._children.append(process)
        return App(process, log)


class Desktop(Login):
    def __init__(self, screen: str = "1280x800", window_manager: bool = True) -> None:
        super().__init__()
        display = self.serve(["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp",
                              "-screen", "0", f"{screen}x24"])
        os.environ["DISPLAY"] = f":{display}"
        self.start_bus()
        if window_manager:
            self.serve(["openbox", "--startup", "echo ready"])

    def launch(self, command: Sequence[str], **env: str) -> App:
        """Start a program and wait until its window has the keyboard.

        The first sight of that counts: a dialog that opens next takes the keyboard for a moment.
        """
        app = self.spawn(command, **env)
        seen = until(lambda: self.active_pid() == app.process.pid or app.process.poll() is not None)
        if not seen or app.process.poll() is not None:
            app.stop(signal.SIGKILL)  # or every later launch would be handed to it
            raise AssertionError(f"no window from {command[0]}: {app.log.read_text()}")
        return app

    def takes_keys(self) -> bool:
        """Whether the active window has the keyboard, which it gets a moment later."""
        active = self.xdotool("getactivewindow")
        focus = self.xdotool("getwindowfocus", "-f")
        return bool(active and focus) and int(active) >> CLIENT_BITS == int(focus) >> CLIENT_BITS

    def active_pid(self) -> int:
        """Who has the keyboard, or 0. A sandboxed program does not say."""
        pid = int(self.xdotool("getactivewindow", "getwindowpid") or 0)
        return pid if self.takes_keys() else 0

    def xdotool(self, *words: str) -> str:
        return subprocess.run(["xdotool", *words], capture_output=True, text=True).stdout.strip()

    def keys(self, *keys: str, gap_ms: int = 30) -> None:
        """Press keys by name ("Up", "shift+u") or by X keycode ("30")."""
        self.xdotool("key", "--delay", str(gap_ms), *map(spell, keys))

    def hold(self, key: str, seconds: float = 1.2) -> None:
        """Keep a key down for long enough that it repeats."""
        self.xdotool("keydown", key, "sleep", str(seconds), "keyup", key)

    def type(self, text: str) -> None:
        self.xdotool("type", "--delay", "30", "--", text.replace("\n", "\r"))

    def park_pointer(self) -> None:
        self.xdotool("mousemove", "0", "0")

    def click(self, widget: Widget, times: int = 1) -> None:
        """Click the middle of a widget of the active window."""
        x, y, width, height = widget.area()
        self.xdotool("getactivewindow", "mousemove", "--window", "%1",
                     str(x + width // 2), str(y + height // 2))
        self.xdotool("click", "--repeat", str(times), "--delay", "120", "1")

    def title(self) -> str:
        """That of the window that has the keyboard."""
        return self.xdotool("getactivewindow", "getwindowname") if self.takes_keys() else ""

    def choose_file(self, title: str, path: Path) -> None:
        """Answer the file chooser that has this title. One that is still loading ignores Enter.

        The path is pasted. Typed on a busy machine, it can trip GTK 4.22's own completion.
        """
        source = self.home / "path.txt"
        source.write_text(str(path))
        owner = self.spawn(["xclip", "-quiet", "-selection", "clipboard", str(source)])
        assert until(lambda: self.title() == title), f"there is no {title!r}"
        time.sleep(1)
        self.keys("ctrl+l", "ctrl+a", "ctrl+v")
        time.sleep(1)
        self.keys("shift+End", "Delete")  # whatever the field's completion has left

        def accept() -> bool:
            time.sleep(0.5)
            self.keys("Return")
            return until(lambda: self.title() != title, 5)

        assert until(accept), f"{title!r} does not take {path}"
        owner.stop()

    def size(self) -> tuple[int, int]:
        shell = self.xdotool("getactivewindow", "getwindowgeometry", "--shell")
        values = dict(line.split("=") for line in shell.splitlines())
        return int(values["WIDTH"]), int(values["HEIGHT"])

    def resize(self, width: int, height: int) -> None:
        self.xdotool("getactivewindow", "windowsize", str(width), str(height))
        until(lambda: self.size() == (width, height), 10)

    def picture(self) -> Picture:
        """The pixels of the active window."""
        ppm = subprocess.run(["import", "-silent", "-window", self.xdotool("getactivewindow"),
                              "ppm:-"], capture_output=True, check=True).stdout
        width, height, brightest = map(int, ppm.split(maxsplit=4)[1:4])
        depth = 1 if brightest < 256 else 2
        return Picture(width, ppm[-3 * depth * width * height::depth])

    def screenshot(self, path: str | Path) -> None:
        """Save a picture of the active window."""
        window = self.xdotool("getactivewindow")
        subprocess.run(["import", "-silent", "-window", window, str(path)], check=True)
