"""Codes, the daily bridge, memory, and pass and play: each played to its end."""

import os
import signal
import subprocess
from datetime import timedelta

from desktop import until
from harness import (KOREAN, WindowTest, clipboard, daily_path, main, numbers,
                     zone_with_midnight_in)

UDD_CODE = "SMBD-A1CZ"


class Ways(WindowTest):
    def test_share_and_enter_a_code(self):
        self.put_slow_best(3)
        self.start()
        self.play("UDD")
        self.see(f"Code: {UDD_CODE}")
        self.click("Copy Path")
        self.expect(lambda: clipboard().splitlines()[1:3], ["[ O |   |   ]", "[   | O | O ]"])
        self.click("Share")
        self.expect(lambda: clipboard().splitlines()[-1], f"Code: {UDD_CODE}")

        self.click("New Game")
        self.menu("Enter Code")
        self.expect(self.focus, "Bridge code")
        self.look()
        self.desk.type("SMBD-A1CY\n")
        self.see("[ERROR] That code has a typo.")
        self.desk.keys("BackSpace", "z", "Return", "u", "d", "d")
        self.expect(lambda: [game["origin"] for game in self.history()],
                    ["random", "numbers", "code"])
        self.see("Final result")
        self.assertIsNone(self.app.find("New record"))

    def expect_streak(self, streak):
        self.expect(lambda: self.app.wait("Today, ").name.split(", ")[-1], f"Streak: {streak}")

    def open_daily_bridge(self):
        self.menu("Daily Puzzles")
        self.tab_to("Daily Bridge")
        self.press("Return")

    def test_daily_bridge(self):
        zone, today = zone_with_midnight_in(40000)
        self.put_slow_best(12)
        self.launch(TZ=zone)
        self.see("Journey, Cross by thinking")
        self.open_daily_bridge()
        for played in (1, 2):
            self.see("Step 1 of 12", f"Daily bridge of {today}")
            self.play(daily_path(today), gap_ms=60 // played)  # faster, yet no record
            self.expect(lambda: len(self.history()), 1 + played)
            self.see("Final result", f"Daily bridge of {today}")
            self.assertEqual(bool(self.app.find("New record")), played == 1)
            self.click("Share")
            self.expect(lambda: (str(today) in clipboard(), "Replay" in clipboard()),
                        (True, played == 2))
            self.click("Same Bridge")

        self.click("Leave Game")
        self.expect_streak(1)
        self.open_daily_bridge()
        self.see("New record")
        self.click("Share")
        self.expect(lambda: "Replay" in clipboard(), False)

        self.app.stop()
        self.launch("--daily", TZ=zone)
        self.see("New record")

    def test_paste_works_all_over_start_and_nowhere_else(self):
        self.launch(LSAN_OPTIONS="detect_leaks=0")  # GTK 4.8 leaks another program's clipboard
        source = self.config.parent / "copied.txt"
        source.write_text(UDD_CODE)
        owner = self.desk.spawn(["xclip", "-quiet", "-selection", "clipboard", str(source)])
        self.addCleanup(owner.stop)
        self.expect(clipboard, UDD_CODE)

        for show, sign in ((lambda: self.menu("Records"), "No Games Yet"),
                           (lambda: self.menu("About"), "Legal"),
                           (lambda: self.desk.keys("F10"), None)):
            show()
            self.assertTrue(self.app.wait(sign) if sign else
                            until(lambda: (now := self.focused()) and "menu item" in now.role))
            self.press("ctrl+v")
            self.press("Escape")
            self.expect(self.desk.title, "Bridge Crossing")
            self.look()
            self.catch_up()
            self.assertIsNone(self.commands(), sign)

        self.tab_to("Main Menu", 30)
        self.press("ctrl+v")
        self.see("Step 1 of 3")

        self.play("U")
        self.press("ctrl+v")
        self.catch_up()
        self.play("DD")
        self.expect_history("UDD")

    def test_midnight_in_daily_puzzles(self):
        for seconds in (8, 20, 45):  # until the page opens before midnight
            zone, today = zone_with_midnight_in(seconds)
            yesterday = today - timedelta(1)
            self.put("history.txt", f"bridge-crossing history 3\nbegun={yesterday} mode=logic "
                     f"players=1 origin=puzzle daily={yesterday} bridge=UUU id={1:016} "
                     "aid=no ms=1 commands=UUU\n")
            self.launch(TZ=zone)
            self.menu("Daily Puzzles")
            if self.app.wait("Streak: ").name == "Streak: 1":
                break
            self.app.stop()
        self.tab_to("2")  # a day, by its year
        self.see("Streak: 0")
        if (today + timedelta(1)).day > 1:
            self.assertTrue(self.app.wait(f"{today + timedelta(1)}, Not played").has("sensitive"))
        else:
            self.assertTrue(self.app.wait("Later Month").has("sensitive"))
        self.assertRegex(self.focus(), r"^\d{4}-")

    def test_midnight_in_an_open_window(self):
        for seconds in (5, 15, 35):  # until the window opens before midnight
            zone, today = zone_with_midnight_in(seconds)
            self.put("history.txt", f"bridge-crossing history 3\nbegun={today} mode=logic "
                     f"players=1 origin=puzzle daily={today} bridge=UUU id={1:016} "
                     "aid=no ms=1 commands=UUU\n")
            self.launch(TZ=zone)
            self.expect_streak(1)
            if "Crossed" in self.app.wait("Today, ").name:
                break
            self.app.stop()
        self.expect_gone("Today, ✓")
        self.expect_streak(1)
        self.open_daily_bridge()
        self.see(f"Daily bridge of {today + timedelta(1)}")

    def test_daily_resumed_after_midnight_keeps_its_day(self):
        zone, today = zone_with_midnight_in(40000)
        day = today - timedelta(1)
        path = daily_path(day)
        self.put("game-1.txt", f"bridge-crossing game 1\nbegun={day} mode=classic players=1 "
                 f"origin=daily daily={day} bridge={path} id={1:016}\n900 {path[0]}\n")
        self.launch(TZ=zone)
        self.see(f"Daily bridge of {day}")
        self.play(path[1:])
        self.click("New Game")
        self.expect_streak(1)

    def test_memory(self):
        self.launch(numbers("UDD"))
        self.desk.type("3")
        self.start_with("Memory")
        self.see("Step 1, upper: known to hold", "Step 3, lower: known to hold")
        self.play("DR")
        self.expect_commands("DR")
        for _ in ("after a retry", "after a resume"):
            self.see("Attempt 2")
            self.assertEqual([w.name for w in self.app.widgets() if "known to" in w.name], [])
            self.app.stop(signal.SIGKILL)
            self.launch()
        self.play("UDD")
        self.see("Outcome: success", "Memory slips: 1", "Unlucky guesses: 0")
        self.assertIsNone(self.app.find("Luckier"))

    def test_pass_and_play(self):
        self.launch(numbers("UDD"))
        self.desk.type("3")
        self.start_with("Pass and Play")
        self.click("3 players")
        self.see("Player 1’s turn")
        self.play("D")
        self.see("Player 2 is next", "Retry passes the turn")
        self.app.stop(signal.SIGKILL)
        self.launch()
        self.click("Retry")
        self.see("Player 2’s turn")
        self.play("UURDRDRUDD")
        self.see("Player 2 wins", "Total attempts: 5", "Unlucky guesses: 2", "Memory slips: 2",
                 "Player 1: 2 falls · Player 2: 1 fall · Player 3: 1 fall")
        self.click("Play Again")
        self.see("Player 2’s turn")
        self.app.stop(signal.SIGKILL)
        self.launch()
        self.see("Player 2’s turn")

    def test_pass_and_play_by_keyboard_in_korean(self):
        self.launch(numbers("UDDUU"), **KOREAN)
        self.tab_to("여럿이 하기")
        self.desk.keys("space", "Return", "8", *"drudduu")
        self.see("2번 플레이어 승리")
        self.expect(lambda: [game["players"] for game in self.history()], ["8"])

    def test_options_reach_the_open_window(self):
        self.launch(f"--code={UDD_CODE}")
        self.play("U")
        self.send(f"--code={UDD_CODE.lower()}")
        self.play("D")
        self.expect_commands("UD")
        self.send("--daily=2026-12-25")
        self.answer("Keep Playing")
        self.expect_commands("UD")
        self.send("--daily=2026-12-25")
        self.answer("Give Up")
        self.press(*"uudduuduuduu")
        self.expect_history("UDG", "UUDDUUDUUDUU")

    def test_option_closes_what_is_open(self):
        self.launch()
        self.menu("About")
        self.see("The Bridge Crossing developers")
        self.send("--daily=2026-12-25")
        self.expect_gone("The Bridge Crossing developers")
        self.expect(self.focus, "Up")
        self.assertTrue(until(self.desk.active_pid))
        self.play("U")
        self.expect_commands("U")

        self.menu("About")
        self.see("The Bridge Crossing developers")
        for day in (26, 27):
            self.send(f"--daily=2026-12-{day}")
        self.expect_gone("The Bridge Crossing developers")
        self.expect(lambda: [w.name for w in self.app.widgets() if w.role in ("dialog", "alert")],
                    ["Give Up This Crossing?"])
        self.answer("Give Up")
        self.see("Daily bridge of 2026-12-27")

    def test_todays_code_is_the_daily_bridge(self):
        zone, today = zone_with_midnight_in(40000)
        share = subprocess.run([os.environ["CLI"], f"--daily={today}", "--share"], text=True,
                               input="\n".join(daily_path(today)), capture_output=True).stdout
        self.launch(f"--code={share.split()[-1]}", TZ=zone)
        self.see(f"Daily bridge of {today}")
        self.play(daily_path(today)[:5])
        self.send(f"--daily={today}")
        self.play(daily_path(today)[5:])
        self.click("New Game")
        self.expect_streak(1)

    def test_option_asks_before_replacing_a_saved_game(self):
        self.put_fixture()
        self.launch(f"--code={UDD_CODE}")
        self.answer("Keep Playing")
        self.expect_commands("UURUDU")
        self.press("r")
        self.expect_commands("UURUDUR")


main()
