"""What the tests from outside share: a private desktop, a fresh player for each test, and TAP."""

from __future__ import annotations

import hashlib
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from datetime import datetime, timedelta, timezone
from pathlib import Path

from desktop import BORDER, App, Desktop, until

WINDOW = os.environ.get("WINDOW", "bridge-crossing")
DATA = Path(__file__).resolve().parent.parent / "data"
KOREAN = {"LOCPATH": os.environ.get("TEST_LOCALES", ""), "LC_ALL": "ko_KR.UTF-8"}

# The guard against double clicks goes by the clock, so this is the one wait that has to.
BREATH = 0.45

# Any leak fails a test. Where GTK is known to leak, this has LeakSanitizer record whole stacks,
# which is slow, and then only a leak that passes through our code fails.
LEAK_STATUS = 23
TRACE_LEAKS = {"ASAN_OPTIONS": "fast_unwind_on_malloc=0",
               "LSAN_OPTIONS": f"{os.environ.get('LSAN_OPTIONS', '')}:exitcode={LEAK_STATUS}"}

# Any other warning fails a test. The first is what GTK 4.24 says on X11 whenever a menu opens, in
# any program, and the second what GTK 4.8 says when Orca asks where a widget is.
TOOLKIT_WARNINGS = ("gdk_frame_timings_submitted", "Screen coordinates not supported")

LONG_PATH = "UDDUUDUDDDUUUDUDDUDU"


def numbers(path):
    return "--numbers=" + path.replace("U", "1").replace("D", "0")


def daily_path(day):
    bits = int(hashlib.sha256(day.isoformat().encode()).hexdigest()[:3], 16)
    return f"{bits:012b}".replace("1", "U").replace("0", "D")


def puzzle_path(day):
    """Found in the terminal, by taking the other pane after each fall."""
    path = ""
    while True:
        out = subprocess.run([os.environ["CLI"], f"--puzzle={day}"], text=True, capture_output=True,
                             input="\n".join(path + "U")).stdout
        if "success" in out and "X" not in out:
            return path + "U" if out.count("Choose") > len(path) else path
        path += "D" if "X" in out else "U"


def zone_with_midnight_in(seconds):
    """A TZ value in which the day ends that soon, and the date there now."""
    now = datetime.now(timezone.utc)
    behind = (now.hour * 3600 + now.minute * 60 + now.second + seconds) % 86400
    return f"TEST+{timedelta(seconds=behind)}", (now - timedelta(seconds=behind)).date()


def clipboard():
    return subprocess.run(["xclip", "-o", "-selection", "clipboard"], capture_output=True,
                          text=True, timeout=10).stdout


class Launched(App):
    """Remembers whether the test killed it. A kill from anywhere else is a failure."""

    was_killed = False

    def stop(self, sig=signal.SIGTERM):
        self.was_killed |= sig == signal.SIGKILL and self.process.poll() is None
        return super().stop(sig)


class WindowTest(unittest.TestCase):
    """Each test gets empty data and settings, and fails if its window crashes or warns."""

    desk: Desktop
    app: App
    known_warnings: tuple[str, ...] = TOOLKIT_WARNINGS

    def setUp(self):
        home = Path(tempfile.mkdtemp(dir=self.desk.home))
        self.folder = home / "data" / "bridge-crossing"
        self.config = home / "config"
        self.env = {"XDG_DATA_HOME": str(home / "data"), "XDG_CONFIG_HOME": str(self.config),
                    "G_DEBUG": "fatal-criticals"}
        self.desk.park_pointer()

    def launch(self, *options, prefix=(), **env):
        app = self.desk.launch([*prefix, WINDOW, *options], **self.env | env)
        self.app = Launched(app.process, app.log)
        self.addCleanup(self.close, self.app)
        return self.app

    def close(self, app):
        status = app.stop() if app.process.poll() is None else app.process.returncode
        log = app.log.read_text()
        toolkit_leaks_only = (status == LEAK_STATUS and "ERROR: LeakSanitizer" in log
                              and not re.search(r" \S*src/(core|gui)/(?!main\.c)", log))
        killed_by_test = status == -signal.SIGKILL and isinstance(app, Launched) and app.was_killed
        self.assertTrue(status == 0 or killed_by_test or toolkit_leaks_only,
                        f"status {status}\n{log}")
        self.assertFalse([line for line in log.splitlines() if "WARNING **" in line
                          and not any(known in line for known in self.known_warnings)])

    def send(self, *options):
        """Launch a second time, while the window is open."""
        second = self.desk.spawn([WINDOW, *options], **self.env)
        self.assertEqual(second.process.wait(30), 0, second.log.read_text())

    def start(self, path="UDD", **env):
        self.launch(numbers(path), **env)
        self.desk.type(f"{len(path)}\n")
        self.expect_commands("")

    def play(self, commands, gap_ms=30):
        self.desk.keys(*commands.lower(), gap_ms=gap_ms)

    def look(self):
        """Wait as a player does, until the picture shows the controls that are there."""
        time.sleep(BREATH)
        self.assertTrue(until(lambda: not any(w.has("busy") for w in self.app.widgets())))

    def click(self, name, role="push button", times=1):
        self.look()
        self.desk.click(self.app.wait(name, role), times)

    def choose(self, name):
        """Click one of Start's choices, and wait until it is the chosen one."""
        self.click(name)
        self.assertTrue(until(lambda: any(map(self.app.wait(name, "push button").has,
                                              ("pressed", "checked")))))

    def start_with(self, name):
        self.choose(name)
        self.click("Start")

    def press(self, *keys):
        if keys[:1] in (("Return",), ("space",)):
            self.look()
        else:
            time.sleep(BREATH)
        self.desk.keys(*keys)

    def tab_to(self, name, most=16):
        for _ in range(most):
            before = until(self.focused)
            if before.name.startswith(name):
                return
            self.desk.keys("Tab")
            until(lambda: (now := self.focused()) and now.path != before.path)
        self.fail(f"Tab never reaches {name}")

    def answer(self, name):
        """Choose a response of a libadwaita dialog, and wait for the dialog to go."""
        self.app.wait(name, "push button")
        self.tab_to(name)
        self.desk.keys("Return")
        self.expect_gone(name)
        until(self.desk.active_pid)

    def menu(self, name):
        self.desk.park_pointer()  # or it would pick the item under it
        self.desk.keys("F10")
        self.assertTrue(until(lambda: (now := self.focused()) and "menu item" in now.role))
        items = [w.label() for w in self.app.widgets() if "menu item" in w.role]
        places = [place for place, item in enumerate(items) if name in item.replace("_", "")]
        self.assertEqual(len(places), 1, f"{name} among {items}")
        self.desk.keys(*["Down"] * places[0], "Return")
        until(lambda: not any("menu item" in w.role for w in self.app.widgets()))

    def resize(self, width, height):
        """Resize the window, and wait until it has been laid out at that size."""
        def laid_out():
            _, _, *size = self.app.widgets()[0].box()
            return all(0 <= want - got <= 2 * BORDER for want, got in zip((width, height), size))

        self.desk.resize(width, height)
        self.assertTrue(until(laid_out))

    def catch_up(self):
        """Wait until the window has handled all earlier input, by going to How to Play and back."""
        self.desk.keys("F1")
        self.see("Choose Up or Down")
        self.desk.keys("Escape")
        self.expect_gone("Choose Up or Down")

    def focused(self):
        return next((w for w in reversed(self.app.widgets()) if w.focused), None)

    def focus(self):
        widget = self.focused()
        return widget.name if widget else ""

    def marks(self):
        """This attempt's marks as a screen reader gets them, such as "U:O D:X"."""
        found = (re.match(r"Step \d+, (upper|lower): ([OX])", w.name) for w in self.app.widgets())
        return " ".join(f"{'U' if m[1] == 'upper' else 'D'}:{m[2]}" for m in found if m)

    def saved_game(self):
        """The text of the one saved game, or None if there is not exactly one.

        A new game's file is empty for a moment, and is no game yet.
        """
        try:
            [text] = filter(None, map(Path.read_text, self.folder.glob("game-*.txt")))
        except (ValueError, FileNotFoundError):
            return None
        return text

    def commands(self):
        """The commands in the saved game, or None if there is none."""
        text = self.saved_game()
        return text and "".join(re.findall(r"^\d+ ([UDRQG])$", text, re.MULTILINE))

    def history(self):
        """The finished games, each as a dictionary of its fields."""
        path = self.folder / "history.txt"
        lines = path.read_text().splitlines() if path.exists() else []
        return [dict(field.split("=") for field in line.split()) for line in lines if "=" in line]

    def put(self, name, text):
        self.folder.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text)

    def put_fixture(self):
        shutil.copytree(DATA / "format-1", self.folder)

    def put_gtk(self, name, text):
        (self.config / "gtk-4.0").mkdir(parents=True, exist_ok=True)
        (self.config / "gtk-4.0" / name).write_text(text)

    def set_gtk(self, setting):
        self.put_gtk("settings.ini", f"[Settings]\n{setting}\n")

    def put_slow_best(self, length):
        """Give the history a best of this length that any crossing would beat."""
        path = "U" * length
        self.put("history.txt", "bridge-crossing history 1\nbegun=2020-01-01 mode=classic "
                 f"players=1 origin=random daily=- bridge={path} id={9:016} aid=no ms=9999999 "
                 f"commands={'DR' * 9}{path}\n")

    def expect(self, probe, value):
        if not until(lambda: probe() == value):
            self.assertEqual(probe(), value, self.app.log.read_text())

    def expect_commands(self, commands):
        self.expect(self.commands, commands)

    def expect_history(self, *commands):
        self.expect(lambda: [game["commands"] for game in self.history()], list(commands))

    def expect_gone(self, name):
        self.expect(lambda: self.app.find(name), None)

    def see(self, *names):
        for name in names:
            self.app.wait(name)


def main(desktop=Desktop):
    """Run the calling file's tests, or those named on the command line, and report in TAP."""
    loader = unittest.TestLoader()
    loader.testNamePatterns = [f"*{word}*" for word in sys.argv[1:]] or None
    suites = loader.loadTestsFromModule(sys.modules["__main__"])
    tests = [test for suite in suites for test in suite]
    failed = False

    if not tests:
        sys.exit(f"No test matches {' or '.join(sys.argv[1:])}.")

    print(f"1..{len(tests)}")
    with desktop() as WindowTest.desk:
        for number, test in enumerate(tests, 1):
            result = unittest.TestResult()
            began = time.monotonic()
            test.run(result)
            problems = result.errors + result.failures
            skip = f" # SKIP {result.skipped[0][1]}" if result.skipped else ""
            print(f"# {time.monotonic() - began:.0f} s")
            print(f"{'not ok' if problems else 'ok'} {number} {test.id().split('.')[-1]}{skip}",
                  flush=True)
            for where, trace in problems:
                print(where, trace, sep="\n", file=sys.stderr)
                failed = True
    sys.exit(failed)
