"""Small screens, large text and no animation."""

import re
import time

from desktop import until
from harness import KOREAN, LONG_PATH, WindowTest, main, numbers

CONTROLS = ("push button", "spin button", "text", "entry", "table cell", "dialog")

# GTK 4.22 counts from inside the border of the window and the padding of a button.
BORDER = 8

# Clues scroll with the panes, and newer GTKs say that the header's buttons are above the window.
NOT_IN_A_PANEL = (r"Steps \d|\d+(~|번과)|Leave Game|Main Menu|Minimize|Maximize|Close"
                  "|Bridge Crossing$|Whole Puzzle"
                  "|게임 나가기|주 메뉴|최소화|최대화|닫기|다리 건너기$|퍼즐 전체 보기")


class Access(WindowTest):
    def inside(self, widget):
        x, y, width, height = widget.box()
        limit = self.desk.size()
        return width > 0 and x >= 0 and y >= 0 and x + width <= limit[0] and y + height <= limit[1]

    def expect_in_view(self, name, role=None):
        widget = self.app.wait(name, role)
        self.assertTrue(until(lambda: self.inside(widget)), f"{name} at {widget.box()}")

    def sticking_out(self, limit):
        """The controls and texts that are not within the window's width."""
        boxes = ((w, w.box()) for w in self.app.widgets()
                 if w.role in (*CONTROLS, "label") and w.role != "table cell")
        return [w for w, (x, _, width, _) in boxes if not -BORDER <= x <= limit - width]

    def out_of_view(self, *roles):
        return [w.name for w in self.app.widgets()
                if w.role in roles and not re.match(NOT_IN_A_PANEL, w.name) and not self.inside(w)]

    def check_view(self, size, name):
        """The window kept its size, everything has a name, and nothing sticks out sideways."""
        self.app.wait(name).area()
        self.expect(lambda: self.sticking_out(size[0]), [])
        self.assertEqual(self.desk.size(), size)
        self.assertTrue(until(self.focused))
        for widget in (w for w in self.app.widgets() if w.role in CONTROLS):
            self.assertFalse(re.match(r"$|Gtk|Adw|Bc", widget.name), widget)

    def toast_faults(self):
        widgets = self.app.widgets()
        toast = next((w for w in widgets if w.name.startswith("[ERROR]")), None)
        if toast is None or not self.inside(toast):
            return ["the toast is not in view"]
        _, top, _, height = toast.box()
        boxes = ((w, w.box()) for w in widgets if w.role in CONTROLS)
        return [f"it covers {w.name}" for w, (_, y, _, tall) in boxes
                if y < top + height and top < y + tall and w.name not in ("Dismiss", "닫기")]

    def check_toast(self, key):
        """A toast goes after a few seconds, so each look follows a key that brings it back."""
        if not until(lambda: self.desk.keys(key) or not self.toast_faults()):
            self.fail(self.toast_faults())

    def tour(self, size, words, pages, **env):
        start, retry, new_game, party, code, back, upper, lower = words
        self.set_gtk("gtk-font-name=Cantarell 14")
        self.launch(numbers(LONG_PATH), **env)
        self.resize(*size)
        self.desk.type("abc\n")
        self.check_toast("Return")
        self.check_view(size, start)

        self.desk.type("20\n")
        self.play(LONG_PATH[:15])
        self.expect_in_view(upper % 16)
        self.check_view(size, upper % 16)
        self.play("UX")
        self.check_toast("x")
        self.expect_in_view(upper % 16 + "X")
        self.expect_in_view(retry, "push button")
        self.check_view(size, retry)

        self.play("R" + LONG_PATH)
        self.expect_in_view(upper % 20)
        self.expect_in_view(new_game, "push button")
        self.check_view(size, new_game)
        self.tab_to(upper % 20)
        self.desk.keys(*["Left"] * 19, "Down")
        self.expect_in_view(lower % 1)
        self.assertTrue(self.focus().startswith(lower % 1))

        self.desk.keys("ctrl+n")
        self.tab_to(party)
        self.press("space", "Return")
        self.check_view(size, back)
        self.desk.keys("Escape")
        self.menu(code[0])
        self.check_view(size, code[1])
        for item, name in pages.items():
            self.menu(item)
            self.check_view(size, name)
            self.desk.keys("Escape")

    def tour_in_english(self, size):
        self.tour(size, ("Start", "Retry", "New Game", "Pass and Play",
                         ("Enter Code", "Bridge code"), "Back",
                         "Step %d, upper: ", "Step %d, lower: "),
                  {"Records": "Games played", "How to Play": "Choose Up", "Journey": "Level 1"})

    def tour_in_korean(self, size):
        self.tour(size, ("시작", "재시도", "새 게임", "여럿이 하기", ("코드 입력", "다리 코드"), "뒤로",
                         "%d번 칸, 위: ", "%d번 칸, 아래: "),
                  {"기록": "플레이한 게임", "게임 방법": "위 또는", "여정": "1단계"}, **KOREAN)

    def test_narrow_in_english(self):
        self.tour_in_english((360, 480))

    def test_narrow_in_korean(self):
        self.tour_in_korean((360, 480))

    def test_short_in_english(self):
        self.tour_in_english((800, 480))

    def test_short_in_korean(self):
        self.tour_in_korean((800, 480))

    def test_whole_bridge_shows_at_360_pixels(self):
        self.launch(numbers(LONG_PATH))
        self.resize(360, 600)
        self.desk.type("20")
        self.start_with("Memory")
        for commands, name, whole in (("", "Remember", True), (LONG_PATH[:9], "Step 10 of", False),
                                      ("U", "Retry", True), ("R", "Attempt 2", False),
                                      (LONG_PATH, "Final result", True)):
            self.play(commands)
            self.see(name)
            self.expect(lambda: self.out_of_view("table cell") == [], whole)

    def check_sideways(self, way, **env):
        self.set_gtk("gtk-font-name=Cantarell 11")
        self.put_slow_best(20)
        self.launch(numbers(LONG_PATH), "--logic", **env)
        self.resize(720, 294)

        def check(*keys):
            self.press(*keys)
            time.sleep(0.3)  # so that what is checked is the new view
            self.expect(lambda: self.out_of_view("label", *set(CONTROLS) - {"table cell"}), [])
            self.assertEqual(self.desk.size(), (720, 294))

        check()
        check("2", "0", "Return", "u")
        check("u")
        check("r")
        check(*LONG_PATH.lower())
        self.expect(lambda: self.out_of_view("table cell"), [])
        check("ctrl+n")
        self.tab_to(way)
        check("space", "Return")

    def test_sideways_in_english(self):
        self.check_sideways("Pass and Play")

    def test_sideways_in_korean(self):
        self.check_sideways("여럿이 하기", **KOREAN)

    def test_figures_stay_level_however_their_captions_wrap(self):
        self.start()
        self.play("UDD")
        names = ("Total attempts", "Time played", "Unlucky guesses", "Memory slips")
        stats = [self.app.wait(name, "label") for name in names]
        for width in range(360, 540, 12):
            self.resize(width, 640)
            self.expect(lambda: len({y + h for _, y, _, h in (s.area() for s in stats)}), 1)

    def test_controls_grow_with_the_window(self):
        self.start()
        self.resize(900, 640)
        usual = self.app.wait("Up", "push button").area()[3]
        self.resize(1280, 800)
        self.expect(lambda: self.app.wait("Up", "push button").box()[3] > 1.1 * usual, True)

    def test_opens_large(self):
        self.launch("--logic")
        self.resize(1280, 800)
        self.app.stop()
        self.launch()
        self.expect(lambda: self.app.wait("Start", "push button").box()[3] > 0, True)
        self.assertEqual(self.desk.size(), (1280, 800))

    def test_nothing_moves_with_animations_off(self):
        def deck():
            return self.desk.picture().pixels(area)

        self.set_gtk("gtk-enable-animations=false")
        self.start()
        area = self.app.wait("Bridge", "panel").area()
        before = until(lambda: (now := deck()) == deck() and now)
        self.play("D")
        first = until(lambda: (now := deck()) != before and now)
        time.sleep(0.5)  # in which an animation would be half way
        self.assertEqual(deck(), first)


main()
