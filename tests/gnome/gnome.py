"""Drive a program under GNOME's own compositor: Wayland, any scale, real touch, and PipeWire.

Mutter runs headless. Input goes in through its remote desktop interface, and pictures come back
through its screen cast. Positions are in unscaled pixels, which are a maximized window's own.
"""

import os
import subprocess
import time

from desktop import Login, Picture, pump, until
from gi.repository import Gio, GLib

REMOTE = "org.gnome.Mutter.RemoteDesktop"
CAST = "org.gnome.Mutter.ScreenCast"
DISPLAY = "org.gnome.Mutter.DisplayConfig"
KEYSYMS = {"Return": 0xFF0D, "Up": 0xFF52, "Down": 0xFF54, "Home": 0xFF50, "End": 0xFF57,
           "shift": 0xFFE1, "super": 0xFFEB}

# Both 125% and 150% divide it.
WIDTH, HEIGHT = 1800, 1200


def run(*command):
    return subprocess.run(command, capture_output=True, check=True, timeout=60).stdout


class Gnome(Login):
    def __init__(self):
        super().__init__()
        self.start_bus()
        self.bus = Gio.bus_get_sync(Gio.BusType.SESSION)
        self.bus.set_exit_on_close(False)

    def __enter__(self):
        try:
            self.start_sound()
            self.start_mutter()
            self.start_remote_desktop()
        except BaseException:
            self.close()
            raise
        return self

    def start_sound(self):
        folder = self.home / "run"
        self.spawn(["pipewire"])
        assert until((folder / "pipewire-0").exists), "PipeWire did not start"
        self.spawn(["wireplumber", "--profile=policy"])  # which leaves real sound cards alone
        self.spawn(["pipewire-pulse"])
        assert until((folder / "pulse/native").exists), "PipeWire serves no PulseAudio"
        os.environ["PULSE_SERVER"] = f"unix:{folder}/pulse/native"
        run("pactl", "load-module", "module-null-sink", "sink_name=out", "channels=1")

    def start_mutter(self):
        run("gsettings", "set", "org.gnome.mutter", "experimental-features",
            "['scale-monitor-framebuffer']")
        mutter = self.spawn(["mutter", "--headless", "--wayland", "--no-x11",
                             f"--virtual-monitor={WIDTH}x{HEIGHT}"])
        for name in (DISPLAY, REMOTE, CAST):
            up = until(lambda: self.ask("org.freedesktop.DBus", "NameHasOwner", "(s)", name)[0])
            assert up, mutter.log.read_text()
        self.scale = 1

    def start_remote_desktop(self):
        self.session, = self.ask(REMOTE, "CreateSession", "()")
        key, = self.call(REMOTE, self.session, "org.freedesktop.DBus.Properties", "Get", "(ss)",
                         f"{REMOTE}.Session", "SessionId")
        cast, = self.ask(CAST, "CreateSession", "(a{sv})",
                         {"remote-desktop-session-id": GLib.Variant("s", key)})
        self.stream, = self.call(CAST, cast, f"{CAST}.Session", "RecordMonitor", "(sa{sv})", "", {})
        nodes = []
        self.bus.signal_subscribe(None, f"{CAST}.Stream", "PipeWireStreamAdded", self.stream, None,
                                  0, lambda *signal: nodes.append(signal[5][0]))
        self.send("Start", "()")
        assert until(lambda: pump() or nodes), "there is no screen cast"
        self.node = nodes[0]
        self.keys("shift")  # Mutter makes each device at its first use
        self.tap(1, 1)

    def set_scale(self, scale):
        """A screen cast ends when its monitor changes, so this starts another."""
        if scale == self.scale:
            return
        self.send("Stop", "()")
        serial, ((spec, (mode, *_), _), *_), *_ = self.ask(DISPLAY, "GetCurrentState", "()")
        self.ask(DISPLAY, "ApplyMonitorsConfig", "(uua(iiduba(ssa{sv}))a{sv})",
                 serial, 1, [(0, 0, scale, 0, True, [(spec[0], mode[0], {})])], {})
        self.scale = scale
        self.start_remote_desktop()

    def call(self, name, path, interface, method, types, *values):
        return self.bus.call_sync(name, path, interface, method, GLib.Variant(types, values),
                                  None, 0, -1).unpack()

    def ask(self, name, method, types, *values):
        return self.call(name, "/" + name.replace(".", "/"), name, method, types, *values)

    def send(self, method, types, *values):
        self.call(REMOTE, self.session, f"{REMOTE}.Session", method, types, *values)
        time.sleep(0.04)

    def launch(self, command, **env):
        """Start a program, and wait until its window has the keyboard."""
        app = self.spawn(command, WAYLAND_DISPLAY="wayland-0", **env)
        assert until(lambda: any(w.focused for w in app.widgets())), app.log.read_text()
        return app

    def park_pointer(self):
        """There is none."""

    def keys(self, *keys, gap_ms=0):
        """Press keys by name, such as "u", "Return" or "super+Up"."""
        for chord in keys:
            keysyms = [KEYSYMS.get(name) or ord(name) for name in chord.split("+")]
            for keysym in keysyms:
                self.send("NotifyKeyboardKeysym", "(ub)", keysym, True)
            for keysym in reversed(keysyms):
                self.send("NotifyKeyboardKeysym", "(ub)", keysym, False)
            time.sleep(gap_ms / 1000)

    def type(self, text):
        self.keys(*("Return" if character == "\n" else character for character in text))

    def touch(self, *points):
        """Put a finger down on the first point, move it through the others, and lift it."""
        for i, (x, y) in enumerate(points):
            self.send("NotifyTouchMotion" if i else "NotifyTouchDown", "(sudd)", self.stream, 0,
                      x * self.scale, y * self.scale)
        self.send("NotifyTouchUp", "(u)", 0)

    def tap(self, x, y):
        self.touch((x, y))

    def click(self, widget, times=1):
        """Tap the middle of a widget of a maximized window."""
        widget.area()
        x, y, width, height = widget.box()
        for _ in range(times):
            self.tap(x + width / 2, y + height / 2)

    def picture(self):
        """The screen's real pixels."""
        return Picture(WIDTH, run("gst-launch-1.0", "-q", "pipewiresrc", f"path={self.node}",
                                  "num-buffers=1", "!", "videoconvert", "!",
                                  "video/x-raw,format=RGB", "!", "fdsink"))
