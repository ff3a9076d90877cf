"""Whole games, and the window's own life."""

import fcntl
import re
import time

from desktop import until
from harness import KOREAN, WindowTest, main, numbers

NOT_A_NUMBER = "[ERROR] That is not a whole number. Enter a number from 3 to 20."
OUT_OF_RANGE = "[ERROR] The bridge length must be a number from 3 to 20."
EMPTY = "[ERROR] The value is empty. Please try again."


class Play(WindowTest):
    def test_by_keyboard_alone(self):
        self.launch(numbers("UDD"))
        self.expect(self.focus, "Bridge length")
        self.assertEqual(self.app.wait("Bridge length", "spin button").text(), "5")
        self.desk.type("3\n")
        self.desk.keys("Up", "u")
        self.expect(self.marks, "U:O U:X")
        self.app.wait("The upper pane broke at step 2", "dialog")
        self.expect(self.focus, "Retry")
        self.press("Return", "u", "Down", "d")
        self.see("Final result", "Outcome: success", "Total attempts: 2", "Unlucky guesses: 1",
                 "Memory slips: 0", "Luckier than 50% of crossings", "Time played: 0:",
                 "Step 2, upper: not stepped on, 1 earlier fall")
        self.expect(self.marks, "U:O D:O D:O")
        self.press("Return")
        self.see("Step 1 of 3")
        self.desk.keys("ctrl+n")
        self.expect(self.focus, "Bridge length")

    def test_by_mouse_alone(self):
        self.launch(numbers("UDDUU"))
        self.click("Start")
        self.click("Down")
        self.click("Retry")
        self.click("Step 3, upper", "table cell")  # not next, so not a move
        self.click("Step 1, upper", "table cell")
        self.click("Step 2, lower", "table cell")
        self.click("Up")
        self.click("Quit")
        self.see("Outcome: failure", "Total attempts: 2")
        self.expect(self.marks, "U:O D:O U:X")
        self.click("New Game")
        self.see("Enter the length of the bridge.")

    def test_in_korean(self):
        self.start(**KOREAN)
        self.click("아래")
        self.play("X")
        self.see("[ERROR] 알 수 없는 값입니다. 다시 입력해주세요. (재시도: R, 종료: Q)", "종료")
        self.click("재시도")
        self.play("UDD")
        self.see("최종 게임 결과", "게임 성공 여부: 성공", "총 시도한 횟수: 2", "새 게임")

    def test_bad_lengths_start_no_game(self):
        self.launch()
        for submit in (lambda: self.desk.keys("Return"), lambda: self.click("Start")):
            for text, message in (("21", OUT_OF_RANGE), ("abc", NOT_A_NUMBER), ("", EMPTY)):
                self.desk.keys("BackSpace", *text)
                submit()
                self.see(message)
                self.assertEqual(self.app.wait("Bridge length", "spin button").text(), text)
                self.assertIsNone(self.commands())
        self.desk.type("12")
        self.click("Start")
        self.see("Step 1 of 12")
        self.expect_gone("[ERROR]")

    def test_wrong_keys(self):
        self.start()
        for key in "RQX":
            self.play(key)
            self.see("[ERROR] Unknown value. Please try again. (Up: U, Down: D)")
            self.click("Dismiss")
            self.expect_gone("[ERROR]")
        self.play("DX")
        self.see("[ERROR] Unknown value. Please try again. (Retry: R, Quit: Q)")
        self.expect_commands("D")

    def test_nothing_gives_the_path_away(self):
        seen = []
        for path in ("UDUD", "UUDU"):
            self.setUp()
            self.start(path)
            self.play("U")
            self.see("Step 2 of 4")
            seen.append([(w.role, w.name) for w in self.app.widgets()])
            self.app.stop()
        self.assertEqual(*seen)

    def test_new_game_asks_first(self):
        self.start()
        self.desk.keys("u", "ctrl+n")
        self.see("Give Up This Crossing?")
        self.play("D")
        self.answer("Keep Playing")
        self.expect_commands("U")
        self.desk.keys("ctrl+n")
        self.answer("Give Up")
        self.expect(self.focus, "Bridge length")
        self.expect_history("UG")

    def test_about_outlasts_toasts_that_are_dismissed_at_once(self):
        self.start()
        self.menu("About")
        self.see("Legal")
        version = next(w for w in self.app.widgets() if re.fullmatch(r"\d+(\.\d+)+", w.name))
        self.desk.click(version, 2)
        self.desk.keys("Escape", "Escape")
        time.sleep(1)
        self.assertIsNone(self.app.process.poll())

    def test_help_and_about_take_no_moves(self):
        self.start()
        self.desk.keys("F1")
        self.see("Choose Up or Down")
        first = until(self.focus)
        self.desk.keys("Down", "Down")
        self.assertTrue(until(lambda: self.focus() not in ("", first)))
        self.desk.keys("d", "ctrl+question")
        self.see("Retry after a fall, R, Return, Escape", "Undo, Ctrl+Z")
        self.expect(self.focus, "Step on the upper pane, U, Up")
        self.desk.keys("d", "Escape", "u")
        self.expect_commands("U")
        self.menu("About")
        self.see("The Bridge Crossing developers")
        self.press("d", "Escape")
        self.expect_gone("The Bridge Crossing developers")
        self.expect_commands("U")

    def test_closing_in_mid_fall_sends_no_command(self):
        self.start()
        for keys in (["d", "ctrl+w"], ["r", "d", "x", "ctrl+q"], ["r", "d", "alt+F4"]):
            self.desk.keys(*keys)
            self.assertEqual(self.app.process.wait(20), 0)
            self.launch()
            self.see("The lower pane broke at step 1")
        self.expect_commands("DRDRD")

    def test_quits_with_a_dialog_open(self):
        self.start()
        self.desk.keys("u", "ctrl+n")
        self.see("Keep Playing")
        self.press("ctrl+q")
        self.assertEqual(self.app.process.wait(20), 0)
        self.expect_commands("U")

    def test_second_launch_raises_the_window(self):
        self.launch()
        self.desk.xdotool("getactivewindow", "windowminimize")
        self.expect(self.desk.active_pid, 0)
        self.send(numbers("DDD"))
        self.expect(self.desk.active_pid, self.app.process.pid)
        self.desk.type("3\nddd")
        self.expect_history("DDD")

    def test_launch_while_closing_gets_a_window(self):
        self.put("history.txt", "")
        with (self.folder / "history.txt").open("r+") as history:
            fcntl.flock(history, fcntl.LOCK_EX)  # which holds the window up as a slow disk would
            self.start()
            self.desk.keys("u", "d", "d", "ctrl+q")
            self.expect(self.desk.active_pid, 0)
            self.send(numbers("DDD"))
            self.expect(self.desk.active_pid, self.app.process.pid)
        self.desk.type("3\nddd")
        self.expect_history("UDD", "DDD")

    def test_arrows_on_the_deck_never_step(self):
        self.start("UDDU")
        self.play("U")
        self.desk.keys("Left", "Left", "Right", "Right")  # only Tab enters the deck
        self.play("X")
        self.see("[ERROR]")
        self.assertFalse(self.focus().startswith("Step"))
        self.tab_to("Step 1, upper")
        for key, name in (("Right", "Step 2, upper"), ("Down", "Step 2, lower"),
                          ("Left", "Step 1, lower"), ("Up", "Step 1, upper"),
                          ("Return", "Step 1, upper"), ("Right", "Step 2, upper"),
                          ("Down", "Step 2, lower")):
            self.desk.keys(key)
            self.assertTrue(until(lambda: self.focus().startswith(name)), key)
        self.expect_commands("U")
        self.desk.keys("Return", "d")
        self.expect_commands("UDD")

    def test_known_stretch_is_one_key_or_click(self):
        self.start("UDDUU")
        self.desk.keys(*"udur", "Right")
        self.see("Furthest: step 3")
        self.assertIsNone(self.app.find("Run"))
        self.menu("Mark Known Panes")
        self.see("Step 3, lower: known to hold")
        self.expect_commands("UDUR")
        self.desk.keys("Right", "Right", *"dru")
        self.expect_commands("UDURUDDDRU")
        self.click("Run")
        self.expect_commands("UDURUDDDRUDDU")
        self.expect(self.marks, "U:O D:O D:O U:O")

    def test_headlines(self):
        self.launch()
        for commands, headline in (("UDD", "A flawless crossing!"), ("UDUQ", "So close!"),
                                   ("DRUDD", "Across, with perfect recall!"),
                                   ("DRDRUDD", "You made it across!"),
                                   ("UUQ", "The bridge wins this time")):
            self.send("--code=SMBD-A1CZ")
            self.play(commands)
            self.see(headline)

    def test_screen_reader_cannot_give_up_unasked(self):
        self.start(LSAN_OPTIONS="detect_leaks=0")  # GTK 4.8 leaks when asked for actions
        self.play("U")
        self.expect_commands("U")
        names = [name for name, *_ in self.app.wait("Bridge Crossing").call("Action", "GetActions")]
        self.assertIn("win.up", names)
        self.assertEqual([name for name in names if name.startswith(("start.", "view."))], [])

    def test_hidden_panels_are_hidden_from_screen_readers(self):
        self.start()
        self.play("DR")
        self.see("Attempt 2")
        self.assertEqual([self.app.find(name) for name in ("Start", "Retry", "GtkStack")],
                         [None] * 3)

    def test_tab_goes_round_start(self):
        self.launch()
        for name in ("Today", "Journey", "Bridge length"):
            self.tab_to(name)

    def test_mnemonics(self):
        self.launch()
        self.see("Journey")
        self.desk.keys("alt+g")
        self.see("Expert")
        self.desk.keys("alt+j")
        self.expect(self.focus, "Level 1: open")

    def test_enter_code_asks_first_and_can_be_left(self):
        self.start()
        self.play("U")
        self.menu("Enter Code")
        self.answer("Give Up")
        self.expect(self.focus, "Bridge code")
        self.press("Escape")
        self.expect(self.focus, "Bridge length")

    def test_a_length_can_be_typed_from_a_choice(self):
        self.launch()
        self.tab_to("Logic")
        self.desk.keys("space", "1", "3", "Return")
        self.see("Step 1 of 13", "Hint")


main()
