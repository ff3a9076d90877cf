"""What is on the screen, pixel by pixel."""

import time

from desktop import until
from harness import KOREAN, LONG_PATH, WindowTest, main, numbers

# Cairo smooths an edge a little differently, out of 255, when it paints only a part of it.
SMOOTHING = 32


def differences(one, other):
    stride = 3 * one.width
    rows = (slice(at, at + stride) for at in range(0, len(one.rgb), stride))
    return [f"row {y}" for y, row in enumerate(rows) if one.rgb[row] != other.rgb[row]
            and max(abs(a - b) for a, b in zip(one.rgb[row], other.rgb[row])) > SMOOTHING]


class Picture(WindowTest):
    def settled(self):
        def still():
            before = self.desk.picture()
            time.sleep(0.6)
            return before == self.desk.picture() and before

        return until(still)

    def stale_pixels(self):
        """Where the screen differs from what the window paints when it paints everything."""
        played = self.settled()
        width, height = self.desk.size()
        self.resize(width + 40, height)
        self.resize(width, height)
        return differences(played, self.settled())

    def check_repaints(self, size, **env):
        # A focus ring fades by itself, and would count as a difference.
        self.put_gtk("gtk.css", "* { outline-width: 0; }")
        self.launch(numbers(LONG_PATH), **env)
        self.resize(*size)
        self.desk.type("12\n")
        for commands in ("UDDUD", "RUDDUU", LONG_PATH[5:12]):
            self.play(commands, gap_ms=150)
            self.assertEqual(self.stale_pixels(), [], commands)

    def test_played_screen_equals_a_fresh_repaint(self):
        self.check_repaints((900, 680))

    def test_the_same_in_korean_at_360_pixels(self):
        self.check_repaints((360, 640), **KOREAN)

    def test_a_click_goes_to_the_slanted_pane_under_it(self):
        self.start(LONG_PATH)
        x, y, width, height = self.app.wait("Step 1, upper", "table cell").area()
        for across, down, commands in ((0.1, 0.1, ""), (0.9, 0.9, ""), (0.9, 0.1, "U")):
            time.sleep(0.45)
            self.desk.xdotool("getactivewindow", "mousemove", "--window", "%1",
                              str(int(x + across * width)), str(int(y + down * height)),
                              "click", "1")
            self.catch_up()
            self.expect_commands(commands)


main()
