"""Small screens, large text, no animation, and no sight."""

import re
import shutil
import subprocess
import time

from desktop import until
from harness import KOREAN, LONG_PATH, WindowTest, main, numbers

CONTROLS = ("push button", "toggle button", "spin button", "text", "entry", "table cell", "dialog")

# GTK 4.22 counts from inside the border of the window and the padding of a button.
BORDER = 8

# Orca buffers its log. This runs it with the buffering off.
ORCA = """
import builtins, runpy, sys
log, real_open = sys.argv[1], open
builtins.open = lambda f, *a, **k: real_open(f, "w", 1) if f == log else real_open(f, *a, **k)
sys.argv = ["orca", "--debug-file", log]
runpy.run_path("/usr/bin/orca", run_name="__main__")
"""


class Access(WindowTest):
    def inside(self, widget):
        x, y, width, height = widget.box()
        limit = self.desk.size()
        return width > 0 and x >= 0 and y >= 0 and x + width <= limit[0] and y + height <= limit[1]

    def expect_in_view(self, name, role=None):
        widget = self.app.wait(name, role)
        self.assertTrue(until(lambda: self.inside(widget)), f"{name} at {widget.box()}")

    def check_view(self, size):
        """The window kept its size, everything has a name, and no control sticks out sideways."""
        time.sleep(0.3)
        self.assertEqual(self.desk.size(), size)
        widgets = self.app.widgets()
        self.assertTrue(any(w.focused for w in widgets))
        for widget in (w for w in widgets if w.role in CONTROLS):
            self.assertFalse(re.match(r"$|Gtk|Adw|Bc", widget.name), widget)
            if widget.role != "table cell":
                x, _, width, _ = widget.box()
                self.assertTrue(-BORDER <= x <= size[0] - width, widget)

    def check_toast(self, control):
        self.expect_in_view("[ERROR]", "label")
        _, top, _, height = self.app.wait("[ERROR]", "label").box()
        _, toast_top, _, toast_height = self.app.wait("[ERROR]", "alert").box()
        self.assertLessEqual(top + height, toast_top + toast_height)
        self.assertLessEqual(top + height, self.app.wait(control, "push button").box()[1])

    def tour(self, size, words, **env):
        start, retry, new_game, party, code, upper, lower = words
        self.set_gtk("gtk-font-name=Cantarell 14")
        self.launch(numbers(LONG_PATH), **env)
        self.desk.resize(*size)
        self.desk.type("abc\n")
        self.check_toast(start)
        self.check_view(size)

        self.desk.type("20\n")
        self.play(LONG_PATH[:15])
        self.expect_in_view(upper % 16)
        self.check_view(size)
        self.play("UX")
        self.check_toast(retry)
        self.expect_in_view(upper % 16 + "X")
        self.expect_in_view(retry, "push button")
        self.check_view(size)

        self.play("R" + LONG_PATH)
        self.expect_in_view(upper % 20)
        self.expect_in_view(new_game, "push button")
        self.check_view(size)
        self.tab_to(upper % 20)
        self.desk.keys(*["Left"] * 19, "Down")
        self.expect_in_view(lower % 1)
        self.assertTrue(self.focus().startswith(lower % 1))

        self.desk.keys("ctrl+n")
        for name in (party, code):
            self.tab_to(name)
            self.press("Return")
            self.check_view(size)
            self.desk.keys("Escape")
        for position in (1, 3):
            self.menu(position)
            self.check_view(size)
            self.desk.keys("Escape")

    def tour_in_english(self, size):
        self.tour(size, ("Start", "Retry", "New Game", "Pass and Play", "Enter Code",
                         "Step %d, upper: ", "Step %d, lower: "))

    def tour_in_korean(self, size):
        self.tour(size, ("시작", "재시도", "새 게임", "돌아가며 하기", "코드 입력",
                         "%d번째 칸, 위: ", "%d번째 칸, 아래: "), **KOREAN)

    def test_narrow_in_english(self):
        self.tour_in_english((360, 480))

    def test_narrow_in_korean(self):
        self.tour_in_korean((360, 480))

    def test_short_in_english(self):
        self.tour_in_english((800, 480))

    def test_short_in_korean(self):
        self.tour_in_korean((800, 480))

    def test_nothing_moves_with_animations_off(self):
        def picture():
            return hash(subprocess.run(["import", "-silent", "-window", "root", "rgb:-"],
                                       capture_output=True, check=True).stdout)

        self.set_gtk("gtk-enable-animations=false")
        self.start()
        time.sleep(4)  # until the focus ring has faded
        before = picture()
        self.play("D")
        first = until(lambda: (now := picture()) != before and now)
        time.sleep(0.5)
        self.assertEqual(picture(), first)

    def test_orca_says_each_outcome(self):
        if not shutil.which("orca"):
            self.skipTest("Orca is not installed")
        log = self.desk.home / "orca.log"
        log.touch()
        orca = self.desk.spawn(["/usr/bin/python3", "-c", ORCA, str(log)], G_DEBUG="")
        self.addCleanup(orca.stop, 9)

        def hear(words, times=1):
            def count():
                return len(re.findall(f"SPEECH OUTPUT: '.*{re.escape(words)}", log.read_text()))
            self.assertTrue(until(lambda: count() >= times), f"Orca never said {words!r}")

        until(lambda: "Screen reader on" in log.read_text() or orca.process.poll())
        if orca.process.poll():  # as it does when the user's own is running
            self.skipTest(f"Orca did not start: {orca.log.read_text().strip()[-80:]!r}")

        # GTK 4.8 warns when Orca asks where a widget is, and leaks when it asks for its actions.
        self.launch(numbers("UDD"), G_DEBUG="fatal-criticals", LSAN_OPTIONS="detect_leaks=0")
        hear("Bridge length 5 spin button")
        for keys, words, times in (
            ("2 Return", "[ERROR] The bridge length must be", 1),
            ("3 Tab Tab Tab Return", "Remember the path: Up, Down, Down", 1),
            ("u", "Step 1, upper: O", 1),
            ("x", "[ERROR] Unknown value.", 1),
            ("x", "[ERROR] Unknown value.", 2),
            ("u", "Step 2, upper: X", 1),
            ("r", "Attempt 2", 1),
            ("u d d", "Final result. Outcome: success. Total attempts: 2", 1),
        ):
            self.desk.keys(*keys.split(), gap_ms=200)
            hear(words, times)


main()
