"""Real hands: fast, held, doubled and foreign keys."""

import os
import shutil
import subprocess

from desktop import until
from harness import BREATH, LONG_PATH, WindowTest, main

# X keycodes of the keys that QWERTY labels U, D, R, Q and X.
U, D, R, Q, X = "30", "40", "27", "24", "53"
UNKNOWN = "[ERROR] Unknown value."


class Hands(WindowTest):
    def set_layout(self, *layout):
        subprocess.run(["setxkbmap", *layout], check=True)
        self.addCleanup(subprocess.run, ["setxkbmap", "-layout", "us", "-variant", ""], check=True)

    def test_twenty_keys_a_second(self):
        wrong = {"U": "D", "D": "U"}
        commands = "".join(LONG_PATH[:step] + wrong[LONG_PATH[step]] + "R" for step in range(20))
        self.start(LONG_PATH)
        self.play(commands + LONG_PATH, gap_ms=50)
        self.expect_history(commands + LONG_PATH)

    def test_keys_with_no_gap_at_all(self):
        self.launch("--numbers=111")
        self.desk.keys("3", "Return", *["u", "u", "d", "Escape"] * 100, "d", "q", gap_ms=0)
        self.expect_history("UUDR" * 100 + "DQ")

    def test_held_key_is_one_move(self):
        self.start("UUUUUU")
        for count, key in enumerate(("u", "Up", "space", "Return"), 1):
            self.desk.hold(key)
            self.expect_commands("U" * count)

    def test_held_keys_answer_nothing(self):
        self.launch("--numbers=000")
        self.desk.type("3")
        for key, commands in (("Return", ""), ("Return", "U"), ("Return", "UR"), ("space", "URU"),
                              ("r", "URUR")):
            self.look()
            self.desk.hold(key)
            self.expect_commands(commands)
        self.assertIsNone(self.app.find("[ERROR]"))
        self.desk.keys("u", "shift+Tab")
        self.look()
        self.desk.hold("Return")
        self.see("Outcome: failure")

    def test_key_held_in_a_dialog_ends_with_it(self):
        self.start()
        self.desk.keys("d", "ctrl+n")
        self.expect(self.focus, "Keep Playing")
        self.desk.hold("Escape")
        self.expect_gone("Keep Playing")
        self.assertTrue(until(self.desk.active_pid))
        self.catch_up()
        self.expect_commands("D")

        self.desk.keys("ctrl+n")
        self.tab_to("Give Up")
        self.desk.hold("Return")
        self.expect_history("DG")
        self.assertTrue(until(self.desk.active_pid))
        self.catch_up()
        self.expect(self.focus, "Bridge length")

    def test_second_key_for_a_dialog_ends_with_it(self):
        self.start()
        for move, key, commands in (("u", "Return", "U"), ("u", "Escape", "UU")):
            self.desk.keys(move, "ctrl+n")
            self.expect(self.focus, "Keep Playing")
            self.desk.keys(key, key, gap_ms=200)
            self.expect_gone("Keep Playing")
            self.assertTrue(until(self.desk.active_pid))
            self.catch_up()
            self.expect_commands(commands)

    def test_moves_typed_past_the_end(self):
        self.start()
        self.desk.keys("d", "u", "d", "Up", "Down", "Down")
        self.expect(self.focus, "Retry")
        self.assertIsNone(self.app.find("[ERROR]"))
        self.desk.keys("r", "u", "space", "space")  # the second space was meant for Up
        self.expect_commands("DRUU")
        self.desk.keys("r", "u", "d", "d", "d", "u", "r", "q", "Down", "Up", "Escape")
        self.expect_history("DRUURUDD")
        self.see("Final result")

    def test_double_clicks(self):
        self.launch("--numbers=10000")
        for button, commands in (("Start", ""), ("Down", "D"), ("Retry", "DR"), ("Down", "DRD")):
            self.click(button, times=2)
            self.catch_up()
            self.expect_commands(commands)
        self.click("Quit", times=3)
        self.catch_up()
        self.see("Final result")

    def test_click_racing_a_fall_never_quits(self):
        self.start()

        def click_on(name):
            button = self.app.wait(name, "push button")
            until(lambda: button.box()[2] > 0)
            x, y, width, height = button.box()
            return ["getactivewindow", "mousemove", "--window", "%1", str(x + width // 2),
                    str(y + height // 2), "click", "1"]

        down = click_on("Down")
        self.play("D")
        quit_ = click_on("Quit")
        self.press("r")
        self.desk.xdotool("sleep", "0.2", *down, *quit_)
        self.play("R")  # which the guard never blocks
        self.expect_commands("DRDR")

    def test_controls_that_are_not_shown_yet_take_nothing(self):
        self.start(LONG_PATH)
        self.menu("Mark Known Panes")
        self.play(LONG_PATH)
        x, y, width, height = self.app.wait("Play Again", "push button").area()
        self.click("Same Bridge")
        self.play(LONG_PATH[:-1] + "DR")
        self.see("Attempt 2")

        # The figure runs for longer than the guard against double clicks lasts.
        self.desk.xdotool("getactivewindow", "mousemove", "--window", "%1", str(x + width // 2),
                          str(y + height // 2))
        self.desk.xdotool("key", "Right", "sleep", str(BREATH), "key", "Return", "space", "alt+b",
                          "click", "1")
        self.look()
        self.see("Final result")
        self.expect_commands(None)
        self.press("Return")
        self.see("Step 1 of 20")

    def test_accessibility_action_is_never_guarded(self):
        self.start()
        self.click("Down")
        self.app.wait("Quit", "push button").activate()
        self.expect_history("DQ")

    def test_shift_and_caps_lock(self):
        self.start()
        self.desk.keys("shift+u", "shift+u", "shift+r", "Caps_Lock", U, D, U, R, D, "Caps_Lock",
                       "shift+q")
        self.expect_history("UURUDURDQ")

    def test_russian_only_layout(self):
        self.play_by_position("ru")

    def test_layout_with_latin_behind_altgr(self):
        self.play_by_position("mm")

    def play_by_position(self, layout):
        self.set_layout(layout)
        self.start()
        self.desk.keys(X)
        self.see(UNKNOWN)
        self.desk.keys(U, U, R, D, Q)
        self.expect_history("UURDQ")

    def test_dvorak_keeps_its_own_letters(self):
        self.set_layout("us", "-variant", "dvorak")
        self.start()
        self.desk.keys(U)  # G
        self.see(UNKNOWN)
        self.desk.keys("41", "41", Q, "32", "43", X)  # U, U, an apostrophe, R, D, Q
        self.expect_history("UURDQ")

    def launch_in_hangul_mode(self):
        if not shutil.which("ibus-daemon") or os.environ["TOOLKIT"] != "system":
            self.skipTest("needs ibus-hangul, and the GTK that ibus-gtk4 was built for")
        subprocess.run(["gsettings", "set", "org.freedesktop.ibus.engine.hangul",
                        "initial-input-mode", "hangul"], env=os.environ | self.env, check=True)
        ibus = self.desk.spawn(["ibus-daemon", "--panel=disable", "--emoji-extension=disable"],
                               **self.env | {"G_DEBUG": ""})
        self.addCleanup(ibus.stop)

        def engine(*name):
            return subprocess.run(["ibus", "engine", *name], capture_output=True, text=True,
                                  env=os.environ | self.env | {"G_DEBUG": ""}).stdout.strip()

        self.assertTrue(until(lambda: engine("hangul") or engine() == "hangul"))
        # The leaks with this module are its own: every other test checks ours.
        self.launch("--numbers=100", GTK_IM_MODULE="ibus", LSAN_OPTIONS="detect_leaks=0")

        def types_hangul():
            self.desk.keys("ctrl+a", U, "space", gap_ms=100)
            return until(lambda: self.typed("Bridge length") == "ㅕ", 2)

        self.assertTrue(until(types_hangul))  # the input method connects in its own time

    def typed(self, name):
        return self.app.wait(name).text().strip()

    def test_code_is_typed_in_latin_in_hangul_mode(self):
        self.launch_in_hangul_mode()
        self.menu("Enter Code")
        self.expect(self.focus, "Bridge code")
        for count, key in enumerate("smbda1cz", 1):  # a busy ibus hands keys back out of order
            self.desk.keys(key)
            self.expect(lambda: self.typed("Bridge code"), "smbda1cz"[:count])
        self.desk.keys("Return")
        self.see("Step 1 of 3")

    def test_enter_keeps_a_syllable_being_composed(self):
        self.launch_in_hangul_mode()
        self.desk.keys("ctrl+a", "3", U, "Return", gap_ms=200)
        self.expect(lambda: self.typed("Bridge length"), "3ㅕ")
        self.assertIsNone(self.commands())

    def test_enter_finishes_a_unicode_sequence(self):
        if os.environ["TOOLKIT_VERSION"].startswith("4.8."):
            self.skipTest("Ctrl+Shift+U composes nothing on GTK 4.8")
        self.launch(GTK_IM_MODULE="simple")
        self.expect(self.focus, "Bridge length")
        self.desk.keys("1", "ctrl+shift+u", "3", "2", "Return")
        self.expect(lambda: self.typed("Bridge length"), "12")
        self.desk.keys("Return")
        self.see("Step 1 of 12")

    def test_hangul_input_mode(self):
        self.launch_in_hangul_mode()
        self.desk.keys("ctrl+a", "3", "Return", gap_ms=200)
        self.expect_commands("")
        self.desk.keys(U, U, R, D, Q)
        self.expect_history("UURDQ")


main()
