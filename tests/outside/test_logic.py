"""Logic, played from what the window shows."""

import itertools
import re
import signal

from desktop import until
from harness import KOREAN, LONG_PATH, WindowTest, main, numbers

LESSON = "A sign says how many"


class Logic(WindowTest):
    def start_logic(self, path, **env):
        self.launch("--logic", numbers(path), **env)
        self.desk.type(f"{len(path)}\n")
        self.expect_commands("")

    def pencilled(self):
        found = (re.match(r"Step (\d+), (\w+): pencilled", w.name) for w in self.app.widgets())
        return [f"{m[1]} {m[2]}" for m in found if m]

    def paths_that_fit(self, length):
        names = "\n".join(w.name for w in self.app.widgets() if w.role == "label")
        signs = re.findall(r"(?m)^Steps (\d+) to (\d+), upper panes that hold: (\d)$", names)
        joints = re.findall(r"(?m)^Steps (\d+) and \d+: (same|opposite) sides?$", names)
        return [path for path in map("".join, itertools.product("UD", repeat=length))
                if all(path[int(a) - 1:int(b)].count("U") == int(n) for a, b, n in signs)
                and all((path[int(a) - 1] == path[int(a)]) == (how == "same") for a, how in joints)]

    def test_clues_give_the_path_and_a_record(self):
        self.launch()
        self.choose("Logic")
        self.click("Start")
        self.see("Step 1 of 12", LESSON)
        [path] = until(lambda: len(paths := self.paths_that_fit(12)) == 1 and paths)
        self.play(path)
        self.see("A flawless crossing!")
        self.assertIsNone(self.app.find("Luckier"))
        self.menu("Records")
        self.see("Best by Logic", "12 steps, Falls: 0")

        self.app.stop()
        self.launch()
        self.desk.keys("Return")
        self.see("Hint")  # the way is remembered, and the lesson is over
        self.assertIsNone(self.app.find(LESSON))

    def test_marks_never_step_and_are_kept(self):
        self.start_logic("UDDUU")
        for pane in ("Step 1, lower", "Step 4, upper", "Step 5, upper", "Step 5, lower"):
            self.click(pane, "table cell")
        self.expect(self.pencilled, ["1 lower", "4 upper", "5 lower"])

        self.tab_to("Step 1, lower")
        self.desk.keys("space", "Right", "space", "Escape")
        marks = ["2 lower", "4 upper", "5 lower"]
        self.expect(self.pencilled, marks)
        self.expect_commands("")

        self.play("DR")
        self.expect_commands("DR")
        self.app.stop(signal.SIGKILL)
        self.launch()
        self.expect(self.pencilled, marks)

    def test_marks_alone_are_never_thrown_away(self):
        self.launch("--daily", "--logic")
        self.click("Step 2, upper", "table cell")
        self.expect(self.pencilled, ["2 upper"])
        self.desk.keys("ctrl+q")
        self.app.process.wait(20)

        self.launch("--daily", "--logic")
        for leave in (lambda: self.press("ctrl+n"), lambda: self.click("Leave Game"),
                      lambda: self.send("--daily=2026-01-01")):
            self.expect(self.pencilled, ["2 upper"])
            leave()
            self.answer("Keep Playing")
        self.expect(self.pencilled, ["2 upper"])
        self.assertEqual(self.history(), [])

    def test_space_and_enter_step_only_where_tab_has_led(self):
        def press_both():
            self.press("space", "Return")
            self.catch_up()

        self.start_logic("UDDUU")
        press_both()
        self.click("Up")
        press_both()
        self.expect_commands("U")

        self.tab_to("Down")
        self.desk.keys("space")
        self.expect_commands("UD")
        self.click("Step 5, upper", "table cell")
        press_both()
        self.expect_commands("UD")

        self.desk.keys("u")
        self.press("Return")
        self.expect_commands("UDUR")
        press_both()
        self.desk.keys("Tab", "space", "Right", "Right", "Right", "space")  # the first is known
        self.expect(self.pencilled, ["4 upper", "5 upper"])
        self.expect_commands("UDUR")

    def test_a_new_puzzle_does_not_inherit_the_focus(self):
        self.start_logic("UDDUU")
        self.tab_to("Up")
        self.send("--logic", "--daily")
        self.see("Step 1 of 12")
        self.press("Return")
        self.catch_up()
        self.expect_commands("")

        self.click("Step 2, upper", "table cell")
        self.tab_to("Up")
        self.send("--logic", "--code=SMBD-A1CZ")
        self.answer("Give Up")
        self.see("Step 1 of 3")
        self.press("Return")
        self.catch_up()
        self.expect_commands("")

    def test_hint_lights_and_explains_and_pencils(self):
        self.start_logic("UDD")
        self.click("Hint")
        self.see("Look at what is lit.")
        self.click("Hint")
        self.see("No Room: the steps that are alike move together.")
        self.assertEqual(self.pencilled(), [])
        self.click("Hint")
        self.expect(self.pencilled, ["2 lower", "3 lower"])
        self.see("No Room: ")
        self.click("Step 1, upper", "table cell")
        self.click("Run")
        self.see("Falls: 0", "Hints: 1")
        self.assertIsNone(self.app.find("Unlucky guesses"))
        self.expect(lambda: [(game["aid"], game["hints"]) for game in self.history()],
                    [("no", "1")])

    def drag(self, *panes):
        words = []
        for pane in panes:
            x, y, width, height = self.app.wait(pane, "table cell").area()
            words += ["mousemove", "--window", "%1", str(x + width // 2), str(y + height // 2),
                      "sleep", "0.1", *["mousedown", "1"] * (not words)]
        self.desk.xdotool("getactivewindow", *words, "mouseup", "1")

    def test_a_drag_marks_and_the_tools_take_it_back(self):
        self.start_logic("UDDUU")
        self.look()
        self.drag("Step 1, upper", "Step 2, lower", "Step 4, lower")
        drawn = ["1 upper", "2 lower", "3 lower", "4 lower"]
        self.expect(self.pencilled, drawn)
        self.desk.keys("ctrl+z")
        self.expect(self.pencilled, [])
        self.desk.keys("ctrl+shift+z")
        self.expect(self.pencilled, drawn)

        self.tab_to("Clear")
        self.press("space")
        self.expect(self.pencilled, [])
        self.expect(self.focus, "Bridge")
        self.click("Undo")
        self.expect(self.pencilled, drawn)
        self.expect_commands("")

        self.click("Step 4, lower", "table cell")
        self.tab_to("Run")
        self.press("space")
        self.expect_commands("UDD")
        self.expect(self.focus, "Bridge")

    def test_trial_marks_and_a_run_by_keyboard_alone(self):
        self.start_logic("UDDUU")
        self.desk.keys("Tab", "space", "ctrl+t", "Right", "space")
        self.see("Step 2, upper: trial mark", "Drop")
        self.desk.keys("ctrl+r")
        self.expect_commands("U")
        self.desk.keys("ctrl+t")
        self.expect_gone("Step 2, upper: trial mark")

        self.desk.keys("ctrl+t", "d")
        self.see("Keep")
        self.desk.keys("ctrl+k", "u", "u")
        self.expect(self.pencilled, ["2 lower", "3 upper", "4 upper"])
        self.desk.keys("ctrl+r")
        self.expect_commands("UDU")
        self.press("r")
        self.see("Step 3, lower: known to hold")
        self.desk.keys("ctrl+r")
        self.expect_commands("UDURUDDU")

    def test_no_arrow_steps_and_letters_pencil_on_a_cell(self):
        self.launch("--level=16")
        self.click("Step 3, lower", "table cell")
        self.desk.keys("Up")
        self.expect(lambda: self.focus()[:13], "Step 3, upper")
        self.desk.keys("Down", "Right", "space", "Right", "u", "d", "Escape", "Right", "Escape")
        self.expect(self.pencilled, ["3 lower", "4 lower", "5 upper", "6 lower"])
        self.expect(self.focus, "Bridge")
        self.expect_commands("")
        self.desk.keys("u")
        self.expect_commands("U")

    def test_joints_go_round_and_carry_a_mark_and_are_kept(self):
        self.launch("--level=16")
        self.assertIsNone(self.app.find("Between steps 6 and 7"))  # which is printed
        self.click("Between steps 1 and 2: blank", "table cell")
        self.see("Between steps 1 and 2: pencilled same side")
        self.desk.keys("Right", "Right", "equal", "equal", "Tab", "Right", "space", "Return")
        self.see("Between steps 2 and 3: pencilled opposite sides",
                 "Between steps 3 and 4: pencilled opposite sides")

        self.click("Step 1, upper", "table cell")
        self.expect(self.pencilled, ["1 upper", "2 upper", "3 lower", "4 upper", "5 upper"])
        self.app.stop(signal.SIGKILL)
        self.launch()
        self.desk.keys("ctrl+z")
        self.see("Between steps 3 and 4: pencilled opposite sides")
        self.expect(self.pencilled, [])
        self.expect_commands("")

    def test_a_broken_trial_offers_its_opposite(self):
        self.launch("--level=1")
        self.see("Run")
        self.assertIsNone(self.app.find("Try", "push button"))
        self.desk.keys("ctrl+t", "Down", "space")
        self.see("Step 1, lower: trial mark, the first")
        self.click("Opposite")
        self.expect(self.pencilled, ["1 upper"])

    def test_help_opens_on_the_tricks_in_a_puzzle(self):
        self.launch("--level=3")
        self.desk.keys("F1")
        self.expect(self.focus, "Follow")
        self.assertLess(self.focused().area()[1], 250)

    def test_a_crossed_puzzle_is_explained_and_the_record_stays(self):
        self.launch("--level=4")
        self.play("DDUDUU")
        self.click("Explain")
        self.see("Trick 1 of", "No Room: ")
        self.desk.keys("Right")
        self.see("Trick 2 of")
        self.click("Previous")
        self.see("Trick 1 of")
        self.desk.keys("Escape")
        self.see("Hints: 0", "Next Level")
        self.expect(lambda: ["hints" in game for game in self.history()], [False])

    def test_fog_tells_nothing_of_a_clue_out_of_sight(self):
        def furthest():
            names = " ".join(w.name for w in self.app.widgets())
            return max(map(int, re.findall(r"Steps \d+ (?:to|and) (\d+)", names)), default=0)

        self.launch("--grade=fog", "--daily=2026-12-25")
        self.see("Logic · Fog")
        self.expect(furthest, 6)
        self.play("UUD")
        self.expect(furthest, 9)

    def test_start_has_the_grades_and_remembers_one(self):
        self.launch()
        self.assertIsNone(self.app.find("Expert"))
        self.choose("Logic")
        self.choose("Expert")
        self.app.stop()
        self.launch()
        self.desk.keys("Return")
        self.see("Logic · Expert", "Step 1 of 12")

    def test_each_kind_of_clue_is_explained_beside_itself(self):
        self.launch("--grade=expert", "--daily=2026-12-25")
        for lesson, clue in (("A sign", "Steps 1 to 4"), ("A zigzag", "Steps 1 to 6"),
                             ("A straight", "Steps 7 to 11"), ("A joint", "Steps 4 and 5"),
                             ("A rope", "Steps 9 and 12")):
            def distance():
                x, y, width, _ = self.app.wait(clue, "label").box()
                left, top, wide, _ = self.app.wait(lesson).box()
                return max(left - x - width, x - left - wide, abs(top - y))

            self.expect(lambda: distance() < 260, True)
            self.click("Got It")
        self.expect_gone("Got It")

    def test_whole_puzzle_shows_on_request_at_360_pixels(self):
        self.start_logic(LONG_PATH)
        last = self.app.wait("Step 20, lower")
        self.assertGreaterEqual(min(last.area()[2:]), 40)
        self.assertLess(last.area()[0], self.desk.size()[0] - 40)
        self.assertIsNone(self.app.find("Whole Puzzle"))

        self.resize(360, 640)
        self.expect(lambda: last.box()[0] > 360 and min(last.box()[2:]) >= 40, True)
        self.click("Whole Puzzle")
        self.expect(lambda: last.box()[0] < 350, True)

    def test_quit_never_takes_the_place_of_a_step(self):
        self.launch("--level=36")
        for width in (960, 600, 440, 360):
            self.resize(width, 640)
            self.look()
            x, y, *_ = self.app.wait("Up", "push button").area()
            self.play("D")
            self.look()
            left, top, wide, high = self.app.wait("Quit", "push button").area()
            self.assertTrue(left + wide <= x + 2 or top + high <= y + 2, width)
            self.press("r")

    def test_fall_names_its_clue(self):
        self.start_logic("UDD")
        self.play("UU")
        self.see("That went against the lit clue. Steps 1 to 3, upper panes that hold: 1.")

    def test_clue_lights_its_steps(self):
        def tint():
            return self.desk.picture().pixels((x + width // 2, y + height - 8, 1, 1))

        self.start_logic("UDD")
        for lesson in ("A sign", "A joint"):  # which light their clues too
            self.see(lesson)
            self.click("Got It")
        self.expect_gone("Got It")
        pane = self.app.wait("Step 3, lower: not stepped on. Clues: Steps 1 to 3, upper panes")
        x, y, width, height = pane.area()
        plain = until(lambda: (now := tint()) == tint() and now)

        self.desk.click(self.app.wait("Steps 1 to 3", "label"))
        self.expect(lambda: tint() != plain, True)
        self.desk.park_pointer()
        self.expect(tint, plain)

        self.tab_to("Steps 1 to 3")
        self.expect(lambda: tint() != plain, True)
        self.desk.keys("Down", "Up", "space", "Return")
        self.catch_up()
        self.expect_commands("")

    def test_any_way_goes_with_any_bridge(self):
        self.launch("--daily=2026-12-25", "--logic")
        self.play("UUDDUUDUUDUU")
        self.click("New Game")
        self.choose("Pass and Play")
        self.menu("Enter Code")
        self.expect(self.focus, "Bridge code")
        self.look()
        self.desk.type("SMBD-A1CZ\n")
        self.click("2 players")
        self.play("UDD")
        self.expect(lambda: [(game["mode"], game["origin"]) for game in self.history()],
                    [("logic", "daily"), ("party", "code")])

    def test_mouse_can_drag_to_far_steps_at_360_pixels(self):
        self.start_logic(LONG_PATH, **KOREAN)
        self.resize(360, 640)
        last = self.app.wait("20번 칸, 아래")
        self.expect(lambda: last.box()[0] > 360, True)
        y = str(last.area()[1] + 20)
        for _ in range(2):
            self.desk.xdotool("getactivewindow", "mousemove", "--window", "%1", "330", y,
                              "mousedown", "1", "sleep", "0.2", "mousemove_relative", "--", "-150",
                              "0", "sleep", "0.2", "mousemove_relative", "--", "-150", "0",
                              "sleep", "0.2", "mouseup", "1")
        self.expect(lambda: last.box()[0] < 330, True)
        self.click("20번 칸, 아래", "table cell")
        self.expect(lambda: [w.name[:5] for w in self.app.widgets() if "메모함" in w.name], ["20번 칸"])

    def test_arrows_under_the_bridge_scroll_it(self):
        self.start_logic(LONG_PATH)
        self.resize(360, 640)
        first = self.app.wait("Step 1, lower")
        last = self.app.wait("Step 20, lower")
        self.expect(lambda: 0 < first.box()[0] < 100 and last.box()[0] > 360, True)
        _, top, _, height = first.area()
        start = first.box()[0]

        def click_arrow(x):
            before = first.box()[0]
            self.desk.xdotool("getactivewindow", "mousemove", "--window", "%1", str(x),
                              str(top + height + 30), "click", "1")
            self.expect(lambda: first.box()[0] != before, True)

        click_arrow(335)
        self.assertLess(first.box()[0], start)
        click_arrow(25)
        self.assertAlmostEqual(first.box()[0], start, delta=1)
        while last.box()[0] > 360:
            click_arrow(335)
        self.assertEqual((self.commands(), self.pencilled()), ("", []))


main()
