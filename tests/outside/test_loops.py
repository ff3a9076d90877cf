"""What leads from one game to the next: Play Again, challenges, Records, and the clock."""

import re
import time
from datetime import timedelta

from harness import (KOREAN, WINDOW, WindowTest, clipboard, daily_path, main, numbers,
                     puzzle_path, zone_with_midnight_in)

# GTK 4.8 leaks whenever another program owns the clipboard.
PASTING = {"LSAN_OPTIONS": "detect_leaks=0"}


TEXT_A = ("🧩 Bridge Crossing · Logic\n🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩\n🏁 Crossed · 💥 Falls: 2 · ⏱️ 0:41\n"
          "Code: G812-4K2Z")


def challenge(emblem, outcome, faults, duration, squares="🟩🟩🟩", note=""):
    return (f"{emblem} x · x\n{squares}\n{outcome} x · 💥 x: {faults} · ⏱ {duration}\n{note}\n"
            "Code: SMBD-A1CZ")


class Loops(WindowTest):
    def copy(self, text):
        source = self.config.parent / "copied.txt"
        source.write_text(text)
        owner = self.desk.spawn(["xclip", "-quiet", "-selection", "clipboard", str(source)])
        self.addCleanup(owner.stop)
        self.expect(clipboard, text)

    def test_memory_grows_and_can_be_looked_at_again(self):
        self.launch()
        self.desk.type("3")
        self.start_with("Memory")
        self.see("Remember")
        path = "".join("U" if "upper" in w.name else "D"
                       for w in self.app.widgets() if "known to hold" in w.name)
        self.play(path)
        self.see("Next: 4 steps")
        self.send(numbers("DUUD"))
        self.press("Return")
        self.see("Step 1 of 4", "Step 3, upper: known to hold", "Step 4, lower: known to hold")
        self.click("Leave Game")
        self.expect(self.focus, "Bridge length")

        self.send(numbers("UDD"))
        self.press("Return", "d", "r")
        self.see("Attempt 2")
        self.assertIsNone(self.app.find("Step 3, lower: known"))
        self.click("Look Again")
        self.see("Step 3, lower: known to hold")
        self.play("U")
        self.expect_gone("Step 3, lower: known")
        self.play("DD")
        self.expect(lambda: [game.get("hints") for game in self.history()], [None, None, "1"])
        self.see("With help")
        self.menu("Records")
        self.see("Games played: 2.", "Longest crossed clean: 3 steps")

    def test_challenge_from_a_korean_window(self):
        self.launch("--code=SMBD-A1CZ", "--logic", **KOREAN)
        self.play("DRUDD")
        self.click("공유")
        self.expect(lambda: "추리" in clipboard(), True)
        text = clipboard()
        self.app.stop()

        self.setUp()
        self.launch(**PASTING)
        self.choose("Memory")
        self.copy(f"{challenge('🌉', '🏁', 7, '5:00')} use your 🧠! “{text}” 🧠 ㅋㅋ")
        self.desk.keys("ctrl+v")
        self.see("To beat · Falls: 1 · 0:", "Steps 1 to 3")
        self.app.stop()
        self.launch(**PASTING)
        self.play("UDD")
        self.see("You won the challenge", "By falls: 0 to your friend’s 1")

    def test_verdicts(self):
        self.launch()
        helped = challenge("🌉", "🏁", 0, "0:00", note="💡 x")
        replayed = challenge("🧠", "🏁", 0, "9:00", note="🔁 x")
        for text, to_beat, commands, verdict, reason in (
                (helped, "0:00 · With help", "DRDRUDD", "You won", "Your friend had help"),
                (challenge("🌉", "🏁", 5, "9:00"), "9:00", "UDD", "You lost", "You had met this"),
                (challenge("🌉", "🏁", 5, "9:00"), "9:00", "DQ", "You lost", "Your friend crossed"),
                (challenge("🌉", "💦", 0, "0:00"), "step 3", "DRDRUDD", "You won", "You crossed"),
                (challenge("🌉", "💦", 0, "9:00", "🟩🟩🟨"), "step 3", "DQ", "You lost",
                 "By distance: step 1 to your friend’s 3"),
                (replayed, "9:00 · Replay", "DRUDD", "You lost", "By slips: 1 to"),
                (replayed, "9:00 · Replay", "UDD", "You won", "By time: 0:")):
            self.send(f"--code={text}")
            self.expect(lambda: self.app.wait("To beat").name.endswith(to_beat), True)
            self.play(commands)
            self.see(f"{verdict} the challenge", reason)
        self.click("Share")
        self.expect(lambda: "🏆 I won the challenge" in clipboard(), True)

    def test_hints_then_the_same_text_is_a_replay(self):
        self.launch(**PASTING)
        self.copy(TEXT_A)
        self.desk.keys("ctrl+v")
        self.see("To beat · Falls: 2 · 0:41")
        self.press("Return", "space", *["ctrl+h"] * 30)
        self.expect(lambda: sum("pencilled in." in w.name for w in self.app.widgets()
                                if w.role == "table cell"), 10)
        self.expect_commands("")
        path = "".join("U" if "upper: p" in w.name else "D" for w in self.app.widgets()
                       if ": pencilled" in w.name)
        self.desk.keys("ctrl+n")
        self.answer("Give Up")
        self.press("ctrl+v")
        self.see("To beat")
        self.play(path)
        self.see("You lost the challenge", "You had met this bridge before", "Replay")
        self.menu("Records")
        self.see("Games played: 2.",
                 "Logic · Normal · 10 steps, Not crossed · With help · Hints: ")

    def test_challenge_joins_the_game_in_progress(self):
        self.launch("--code=SMBD-A1CZ")
        self.play("U")
        self.expect_commands("U")
        self.send("--code=" + challenge("🌉", "🏁", 1, "9:00"))
        self.see("To beat · Memory slips: 1", "Step 2 of 3")
        self.send("--code=" + challenge("🧠", "🏁", 0, "0:01"))
        self.answer("Keep Playing")
        self.press("d", "d")
        self.see("You won the challenge")
        self.click("Take the challenge that is waiting")
        self.see("To beat · Memory slips: 0 · 0:01", "Remember the stars")
        self.play("UDD")
        self.see("Final result")
        self.assertIsNone(self.app.find("Take the challenge"))

    def test_paste_that_is_no_code(self):
        self.launch(**PASTING)
        self.copy("12")
        self.desk.keys("ctrl+v")
        self.expect(lambda: self.app.wait("Bridge length", "spin button").text(), "12")
        self.copy("Bridge Crossing\nCode: SMBD-A1CY")
        self.desk.keys("ctrl+v")
        self.see("[ERROR] That code has a typo.")
        self.copy("👥 x · x\n🏁 x · ⏱ 0:05\nCode: SMBD-A1CZ")
        self.desk.keys("ctrl+v")
        self.see("How many players?")
        self.assertIsNone(self.commands())
        self.press("Escape", "Return")
        self.see("Step 1 of 12")

    def test_clock_stops_while_the_bridge_is_hidden(self):
        began = time.monotonic()
        self.start()
        self.desk.xdotool("getactivewindow", "windowminimize")
        self.expect(self.desk.active_pid, 0)
        time.sleep(3)
        self.send()
        self.expect(self.desk.active_pid, self.app.process.pid)
        self.desk.keys("F1")
        self.see("Choose Up or Down")
        time.sleep(3)
        self.desk.keys("Escape", "u", "d", "d")
        self.expect_history("UDD")
        self.assertLess(int(self.history()[0]["ms"]) / 1000, time.monotonic() - began - 5.5)

    def test_clues_are_veiled_and_the_clock_stops_while_another_window_is_active(self):
        began = time.monotonic()
        self.launch("--level=3", **PASTING)
        self.see("Steps 1 to 2")
        other = self.desk.launch([WINDOW], **self.env | PASTING, GTK_A11Y="none",
                                 DBUS_SESSION_BUS_ADDRESS="disabled:")
        self.see("Veiled clue")
        self.assertEqual([w.name for w in self.app.widgets() if "Steps " in w.name], [])
        time.sleep(2)
        other.stop()
        self.expect(self.desk.active_pid, self.app.process.pid)
        self.see("Steps 1 to 2")
        self.play("UUDDU")
        self.expect_history("UUDDU")
        played = int(self.history()[0]["ms"]) / 1000
        self.assertTrue(5 <= played < time.monotonic() - began - 1.9, played)

    def test_nothing_changes_a_puzzle_behind_another_page(self):
        self.launch("--level=3")
        self.click("Step 1, upper", "table cell")
        self.see("Step 1, upper: pencilled")
        self.press("F1")
        self.see("How to Play")
        self.desk.keys("ctrl+h", "ctrl+r", "ctrl+z", "Escape")
        self.see("Step 1, upper: pencilled")
        self.assertEqual(re.findall(r"(?m)^\d+ ([A-Z])", self.saved_game()), ["P"])

    def test_records_open_a_result_and_a_missed_day(self):
        zone, today = zone_with_midnight_in(40000)
        missed = today.replace(day=1) - timedelta(1)
        self.put_slow_best(4)
        self.start(TZ=zone)
        self.play("U")
        self.menu("Records")
        self.tab_to("Classic · 4 steps, Memory slips: 8")
        self.desk.keys("Return")
        self.see("Total attempts: 10")
        self.click("Leave Game")
        self.see("Step 2 of 3")
        self.press("d", "d")
        self.expect_history("DR" * 9 + "UUUU", "UDD")

        self.menu("Daily Puzzles")
        self.see("Streak: 0", "Best streak: 0")
        self.tab_to("Earlier Month")
        self.desk.keys("space")
        self.see(f"{missed}, Not played")
        self.tab_to(f"{missed:%Y-%m}-01")
        self.desk.keys("End", "Return")
        self.see("Step 1 of")
        self.play(puzzle_path(missed))
        self.see(f"Puzzle of {missed}", "Final result")
        self.send(f"--daily={missed}")
        self.play(daily_path(missed))
        self.see(f"Daily bridge of {missed}", "Final result")
        self.click("Daily Puzzles")  # which has kept its month
        self.see(f"{missed}, Clean, Crossed on another day, Daily bridge crossed", "Streak: 0")


main()
