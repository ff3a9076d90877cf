"""The desktop that most players have: Wayland at a fractional scale, touch, and PipeWire."""

import itertools
import re
import time

from desktop import until
from gnome import HEIGHT, WIDTH, Gnome, run
from harness import LONG_PATH, WindowTest, main, numbers
from sound_server import Recording, pitch

# A seam stands out from the pixels on both sides by this much of 255, for this many in a row.
SEAM_DEPTH = 5
SEAM_LENGTH = 70


def find_window(picture):
    """The left, top, right and bottom of what stands out from the bare desktop."""
    def extent(line):
        inside = [at for at, green in enumerate(line) if abs(green - line[0]) > 25]
        return inside[0], inside[-1]

    greens = picture.rgb[1::3]
    left, right = extent(greens[WIDTH * (HEIGHT // 3):][:WIDTH])
    top, bottom = extent(greens[(left + right) // 2::WIDTH])
    return left, top, right, bottom


def has_seam(before, line, after):
    stands_out = (not min(a, c) - SEAM_DEPTH < b < max(a, c) + SEAM_DEPTH
                  for a, b, c in zip(before, line, after))
    return any(is_seam and len(list(run)) >= SEAM_LENGTH
               for is_seam, run in itertools.groupby(stands_out))


def find_seams(picture, left, top, right, bottom):
    greens = picture.rgb[1::3]
    rows = [greens[y * WIDTH + left:y * WIDTH + right] for y in range(top, bottom)]
    return [f"{kind} {start + at}"
            for kind, start, lines in (("row", top, rows), ("column", left, list(zip(*rows))))
            for at in range(2, len(lines) - 2) if has_seam(lines[at - 2], lines[at], lines[at + 2])]


class OnGnome(WindowTest):
    def settled(self):
        def still():
            before = self.desk.picture()
            time.sleep(0.4)
            return before == self.desk.picture() and before

        return until(still)

    def maximize(self):
        self.desk.keys("super+Up")
        self.expect(lambda: self.app.widgets()[0].box()[2], round(WIDTH / self.desk.scale))

    def check_seams(self, renderer):
        # The focus ring and the card's shadow are thin lines too.
        self.put_gtk("gtk.css", "* { outline-width: 0; } card { box-shadow: none; }")
        for scale in (1.25, 1.5):
            self.desk.set_scale(scale)
            self.start("UDDUU", GSK_RENDERER=renderer)
            self.play("UD", gap_ms=500)
            self.play("URUDDD", gap_ms=100)
            self.see("Retry")
            self.look()
            picture = self.settled()

            # The bridge has thin lines of its own, so this looks at the gorge and the card.
            left, top, right, bottom = find_window(picture)
            _, y, _, height = self.app.wait("Step 1, lower").box()
            below = top + round((y + height + 40) * scale)
            self.assertGreater(bottom - below, 300)
            seams = find_seams(picture, left + 20, below, right - 20, bottom - 4)
            self.assertEqual(seams, [], scale)
            self.assertNotRegex(self.app.log.read_text(), "(?i)failed to realize|unrecognized")
            self.play("Q")
            self.expect_commands(None)
            self.app.stop()

    def test_no_seams_with_cairo(self):
        self.check_seams("cairo")

    def test_no_seams_with_gl(self):
        self.check_seams("opengl")

    def test_no_seams_with_vulkan(self):
        self.check_seams("vulkan")

    def test_keys(self):
        self.start()
        self.desk.keys("Up", "u", "r", "shift+u", "Down", "d")
        self.expect_history("UURUDD")
        self.see("Outcome: success")

    def test_clock_stops_on_another_workspace_and_when_minimized(self):
        began = time.monotonic()
        self.start()
        self.desk.keys("super+End")
        time.sleep(7)  # a window that is only told that it is not active waits 5 seconds
        self.desk.keys("super+Home")
        self.assertTrue(until(self.focused))
        self.desk.keys("u", "super+h")
        time.sleep(7)
        self.app.stop()
        self.expect_commands("U")
        played_ms = int(self.saved_game().split()[-1])
        self.assertLess(played_ms / 1000, time.monotonic() - began - 3.5)

    def test_a_game_by_touch(self):
        self.desk.set_scale(1.5)
        self.launch(numbers("UDDUU"))
        self.maximize()
        for button in ("Start", "Down", "Retry"):
            self.click(button)
        self.click("Step 1, upper", "table cell")
        self.click("Step 2, upper", "table cell")
        self.click("Quit")
        self.expect_history("DRUUQ")

    def test_a_tap_pencils_a_pane_and_lights_a_clue(self):
        def tint():
            return self.desk.picture().pixels((round(1.5 * (x + width / 2)),
                                               round(1.5 * (y + height - 10)), 1, 1))

        self.desk.set_scale(1.5)
        self.launch("--logic", "--code=SMBD-A1CZ")
        self.maximize()
        for lesson in ("A sign", "A joint"):  # which light their clues too
            self.see(lesson)
            self.click("Got It")
        self.expect_gone("Got It")
        self.settled()
        x, y, width, height = self.app.wait("Step 3, lower").box()
        unlit = tint()

        self.click("Steps 1 to 3", "label")
        self.click("Step 2, lower", "table cell")
        self.see("Step 2, lower: pencilled in")
        self.settled()
        self.assertNotEqual(tint(), unlit)
        self.click("Steps 1 to 3", "label")
        self.expect(tint, unlit)
        self.expect_commands("")

    def test_steps_sound_and_leave_the_shared_buffer_alone(self):
        def buffer():
            """The sink's, in frames. The first report of pw-top is blank."""
            report = run("pw-top", "--batch-mode", "--iterations=2").decode()
            return int(re.findall(r"(?m)^\S +\d+ +(\d+) .* out$", report)[-1])

        recording = Recording(latency_ms=500)  # as a music player would ask
        self.addCleanup(recording.stop)
        self.start(LONG_PATH)
        self.expect(recording.streams, ("resting",))
        before = buffer()
        self.assertGreaterEqual(before, 2048)

        for move, hertz in (("U", 784), ("D", 523)):
            self.play(move)
            self.assertEqual(pitch(recording.take()), hertz)

        self.play(LONG_PATH[2:])
        self.assertEqual((buffer(), recording.streams()), (before, ("playing",)))
        self.expect(recording.streams, ("resting",))


main(Gnome)
