"""Drive a program from outside, as a player and a screen reader would.

Real key and pointer events go in through XTEST; what is on the screen comes back through AT-SPI
and screenshots. Everything runs on a private X display, session bus and home.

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
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")
Box = tuple[int, int, int, int]

# Generous, because only a failing test ever waits this long.
PATIENCE = 40.0

# Above these bits, an X window id names the program that made it.
CLIENT_BITS = 21


def until(probe: Callable[[], T], seconds: float = PATIENCE) -> T:
    """Return the probe's first truthy answer, or its last one when time runs out."""
    deadline = time.monotonic() + seconds
    while not (answer := probe()) and time.monotonic() < deadline:
        time.sleep(0.03)
    return answer


def pump() -> None:
    """Deliver the accessibility events that have arrived."""
    from gi.repository import GLib

    while GLib.MainContext.default().iteration(False):
        pass


@dataclass
class Widget:
    role: str
    name: str
    focused: bool
    node: Any

    def box(self) -> Box:
        """x, y, width and height inside the widget's window."""
        extents = self.node.queryComponent().getExtents(1)
        return extents.x, extents.y, extents.width, extents.height

    def text(self) -> str:
        text = self.node.queryText()
        return str(text.getText(0, text.characterCount))

    def activate(self) -> None:
        self.node.queryAction().doAction(0)


class App:
    def __init__(self, process: subprocess.Popen[bytes], log: Path) -> None:
        self.process = process
        self.log = log

    def widgets(self) -> list[Widget]:
        """Every visible widget, as a screen reader finds it."""
        import pyatspi  # binds to the session bus, so not before the Desktop exists
        from gi.repository import GLib

        def walk(node: Any) -> Iterator[Widget]:
            for child in node:
                if child and (state := child.getState()).contains(pyatspi.STATE_VISIBLE):
                    role = child.getRoleName()
                    yield Widget("push button" if role == "button" else role, child.name or "",
                                 state.contains(pyatspi.STATE_FOCUSED), child)
                    yield from walk(child)

        for _ in range(5):
            pump()
            try:
                for root in pyatspi.Registry.getDesktop(0):
                    if root and root.get_process_id() == self.process.pid:
                        root.clearCache()
                        return list(walk(root))
                break
            except (GLib.Error, IndexError):  # the tree changed under the walk
                time.sleep(0.05)
        return []

    def find(self, name: str, role: str | None = None) -> Widget | None:
        """The first widget whose name starts with `name`."""
        return next((w for w in self.widgets()
                     if w.name.startswith(name) and role in (None, w.role)), None)

    def wait(self, name: str, role: str | None = None) -> Widget:
        widget = until(lambda: self.find(name, role))
        if widget is None:
            names = [w.name for w in self.widgets() if w.name]
            raise AssertionError(f"no {name!r} among {names}\n{self.log.read_text()}")
        return widget

    def stop(self, sig: int = signal.SIGTERM) -> int:
        self.process.send_signal(sig)
        return self.process.wait(PATIENCE)


class Desktop:
    def __init__(self, screen: str = "1280x800", window_manager: bool = True) -> None:
        self.home = Path(tempfile.mkdtemp(prefix="bridge-crossing-"))
        self._children: list[subprocess.Popen[bytes]] = []
        (self.home / "run").mkdir(mode=0o700)
        for name in list(os.environ):
            if name.startswith(("XDG_", "LC_", "LANGUAGE", "WAYLAND_", "GDK_", "GTK_", "AT_SPI_")):
                del os.environ[name]
        os.environ.update(HOME=str(self.home), XDG_RUNTIME_DIR=str(self.home / "run"),
                          LANG="C.UTF-8", GSETTINGS_BACKEND="keyfile", GIO_USE_VFS="local",
                          GTK_USE_PORTAL="0", ADW_DISABLE_PORTAL="1")
        display = self.serve(["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp",
                              "-screen", "0", f"{screen}x24"])
        os.environ["DISPLAY"] = f":{display}"
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = self.serve(
            ["dbus-daemon", "--session", "--nofork", "--print-address"])
        if window_manager:
            self.serve(["openbox", "--startup", "echo ready"])

    def __enter__(self) -> Desktop:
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

    def launch(self, command: Sequence[str], **env: str) -> App:
        """Start a program and wait until its window has the keyboard."""
        app = self.spawn(command, **env)
        until(lambda: self.active_pid() == app.process.pid or app.process.poll() is not None)
        if self.active_pid() != app.process.pid:
            raise AssertionError(f"no window from {command[0]}: {app.log.read_text()}")
        time.sleep(0.2)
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
        self.xdotool("key", "--delay", str(gap_ms), *keys)

    def hold(self, key: str, seconds: float = 1.2) -> None:
        """Keep a key down for long enough that it repeats."""
        self.xdotool("keydown", key, "sleep", str(seconds), "keyup", key)

    def type(self, text: str) -> None:
        self.xdotool("type", "--delay", "30", "--", text.replace("\n", "\r"))

    def click(self, widget: Widget, times: int = 1) -> None:
        """Click the middle of a widget of the active window."""
        until(lambda: widget.box()[2] > 0)  # a new widget has no place until the next frame
        x, y, width, height = widget.box()
        self.xdotool("getactivewindow", "mousemove", "--window", "%1",
                     str(x + width // 2 + 5), str(y + height // 2 + 5))  # 5: the window's border
        self.xdotool("click", "--repeat", str(times), "--delay", "120", "1")

    def size(self) -> tuple[int, int]:
        shell = self.xdotool("getactivewindow", "getwindowgeometry", "--shell")
        values = dict(line.split("=") for line in shell.splitlines())
        return int(values["WIDTH"]), int(values["HEIGHT"])

    def resize(self, width: int, height: int) -> None:
        self.xdotool("getactivewindow", "windowsize", str(width), str(height))
        until(lambda: self.size() == (width, height), 2)
        time.sleep(0.3)

    def screenshot(self, path: str | Path) -> None:
        """Save a picture of the active window."""
        window = self.xdotool("getactivewindow")
        subprocess.run(["import", "-silent", "-window", window, str(path)], check=True)
