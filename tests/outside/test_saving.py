"""Resuming, records, preferences, and each way that storage can fail."""

import os
import random
import shutil
import signal
import subprocess
import time
from pathlib import Path

from desktop import until
from harness import DATA, WindowTest, main, numbers


class Saving(WindowTest):
    def restart(self, *options, sig=signal.SIGKILL):
        self.app.stop(sig)
        self.launch(*options)

    def cross_a_random_bridge(self):
        self.see("Journey, Cross")  # so the history is read, and the result will be whole
        self.desk.type("3\n")
        self.expect_commands("")
        self.play(self.saved_game().split("bridge=")[1][:3])
        self.see("Outcome: success")

    def test_resumes_after_a_kill(self):
        self.start()
        self.play("UU")
        self.expect_commands("UU")
        self.restart(numbers("DDD"))
        self.expect(self.marks, "U:O U:X")
        self.expect(self.focus, "Retry")
        self.play("RUDD")
        self.see("Total attempts: 2")
        self.restart()
        self.see("Enter the length of the bridge.")
        self.expect_history("UURUDD")

    def test_a_kill_that_no_test_asked_for_is_a_failure(self):
        self.launch().process.kill()
        self.app.process.wait()
        with self.assertRaisesRegex(AssertionError, "status -9"):
            self.close(self.app)
        self.app.was_killed = True

    def test_killed_at_random_moments(self):
        rng = random.Random(5)
        self.launch(numbers("UDD"))
        for _ in range(8):
            self.desk.type("3\n")
            self.expect_commands("")
            typist = self.desk.spawn(["xdotool", "key", "--delay", "10", "u", "d", "d"])
            time.sleep(rng.uniform(0, 0.05))
            self.app.stop(signal.SIGKILL)
            typist.process.wait()
            rest = "UDD"[len(self.commands() or ""):] if self.commands() is not None else ""
            self.launch(numbers("UDD"))
            if rest:
                self.play(rest)
                self.see("Final result")
                self.desk.keys("ctrl+n")
            self.expect_commands(None)
        self.expect_history(*["UDD"] * 8)

    def test_opens_version_1(self):
        self.put_fixture()
        self.launch()
        self.see("The upper pane broke at step 3", "Player 3 is next")
        self.menu("Records")
        self.see("Games played: 6. Bridges crossed: 4.", "3 steps, Memory slips: 0, 0:06",
                 "4 steps, Memory slips: 1, 0:05", "12 steps, Memory slips: 0, 0:21")

    def test_clock_stops_while_closed(self):
        self.put_fixture()
        born = time.monotonic()
        self.launch()
        time.sleep(1)
        self.app.stop()
        time.sleep(2)
        self.launch()
        self.play("Q")
        self.expect(lambda: len(self.history()), 7)
        played = (int(self.history()[-1]["ms"]) - 7250) / 1000
        self.assertTrue(1 <= played <= time.monotonic() - born - 2, played)

    def test_records_and_clearing(self):
        self.launch()
        self.menu("Records")
        self.see("No Games Yet")
        self.desk.keys("Escape")
        self.cross_a_random_bridge()
        self.assertIsNone(self.app.find("New record"))  # there was none to beat
        self.menu("Records")
        self.see("Games played: 1.", "3 steps", "Classic · 3 steps, Memory slips: 0")
        for response, left in (("Cancel", 1), ("Clear", 0)):
            self.tab_to("Clear History")
            self.press("Return")
            self.see("Clear the History?")
            self.expect(self.focus, "Cancel")
            self.tab_to(response)
            self.desk.keys("Return")
            self.expect_gone("Clear the History?")
            self.expect(lambda: len(self.history()), left)
        self.see("No Games Yet")

    def test_beating_a_best_is_a_new_record(self):
        self.put_slow_best(3)
        self.launch()
        self.cross_a_random_bridge()
        self.assertIsNotNone(self.app.find("New record"))

    def test_aid_marks_known_panes_and_sets_no_record(self):
        self.put_slow_best(3)
        self.start()
        self.play("UUR")
        self.see("Attempt 2", "Step 2, lower: not stepped on")
        self.menu("Mark Known Panes")
        self.see("Step 1, upper: known to hold", "Step 2, lower: known to hold",
                 "Step 3, lower: not stepped on")
        self.press(*"udd")
        self.expect(lambda: len(self.history()), 2)
        self.restart(sig=signal.SIGTERM)
        self.cross_a_random_bridge()
        self.expect(lambda: [game["aid"] for game in self.history()], ["no", "yes", "yes"])
        self.assertIsNone(self.app.find("New record"))

    def test_remembers_length_and_size(self):
        self.start("UUUUUUU")
        self.resize(700, 500)
        self.play("DQ")
        self.expect_history("DQ")
        self.restart(sig=signal.SIGTERM)
        self.assertEqual(self.app.wait("Bridge length", "spin button").text(), "7")
        self.assertEqual(self.desk.size(), (700, 500))

    def test_damaged_game(self):
        self.put("game-1.txt", "not a game")
        self.launch(numbers("UDD"))
        self.see("[ERROR] A saved game is damaged.")
        self.desk.type("3\nudd")
        self.expect_history("UDD")
        self.assertEqual((self.folder / "game-1.txt.damaged-1").read_text(), "not a game")

    def test_damaged_history_line(self):
        self.put("history.txt", (DATA / "format-1/history.txt").read_text().replace("UDQ", "UDU"))
        self.launch()
        self.see("[ERROR] 1 line of the history is damaged.")
        self.menu("Records")
        self.see("Games played: 5.")

    def test_two_warnings_outlast_a_passing_toast(self):
        self.put("game-1.txt", "not a game")
        self.put("history.txt", "bridge-crossing history 5\n")
        self.start()
        self.play("X")
        self.see("[ERROR] Unknown value.")
        self.play("U")
        self.see("[ERROR] A saved game is damaged.")
        self.click("Dismiss")
        self.see("[ERROR] The history is from a newer version")

    def test_records_say_why_they_cannot_be_shown(self):
        self.put("history.txt", "bridge-crossing history 5\n")
        self.launch()
        self.menu("Records")
        self.see("Records Cannot Be Shown")
        self.assertEqual([self.app.find(name) for name in ("No Games", "Clear")], [None, None])

        self.put("history.txt", "")
        os.truncate(self.folder / "history.txt", 2 ** 28 + 1)
        self.desk.keys("Escape")
        self.expect(self.focus, "Bridge length")
        self.menu("Records")
        self.click("Clear History")
        self.see("Clear the History?")
        self.expect(self.focus, "Cancel")
        self.tab_to("Clear")
        self.desk.keys("Return")
        self.see("No Games Yet")

    def test_newer_history(self):
        self.put("history.txt", "bridge-crossing history 5\n")
        self.start()
        self.play("UDD")
        self.see("[ERROR] The history is from a newer version", "Outcome: success")
        self.app.stop()
        self.assertEqual((self.folder / "history.txt").read_text(), "bridge-crossing history 5\n")
        self.assertEqual(self.commands(), "UDD")

    def play_without_saving(self, prefix):
        self.launch(numbers("UDD"), prefix=prefix, GSETTINGS_BACKEND="memory")
        self.desk.type("3\n")
        self.see("[ERROR] Games cannot be saved")
        self.click("Dismiss")
        self.play("UURUDD")
        self.see("Outcome: success")
        self.menu("Records")
        self.see("Games played: 1.")
        self.assertIsNone(self.app.find("[ERROR]"))

    def test_read_only_folder(self):
        self.folder.mkdir(parents=True)
        self.folder.chmod(0o500)
        self.play_without_saving(["setpriv", "--bounding-set=-dac_override"]
                                 if os.geteuid() == 0 else [])

    def mount_small_disk(self):
        """Put the data folder on a small disk that only the returned command prefix sees."""
        self.folder.mkdir(parents=True)
        script = 'mount -t tmpfs -o size=64k none "$0" && echo && cat'
        holder = subprocess.Popen(["unshare", "--mount", "sh", "-c", script, self.folder],
                                  stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                  stderr=subprocess.DEVNULL)
        self.addCleanup(holder.communicate)
        if not holder.stdout.readline():
            self.skipTest("mounting is not allowed here")
        self.mount_point = self.folder
        self.folder = Path(f"/proc/{holder.pid}/root{self.folder}")
        return ["nsenter", "--mount", "--root", "--wd", f"--target={holder.pid}"]

    def test_win_on_a_really_full_disk(self):
        inside = self.mount_small_disk()
        for ending in ("closing", "playing on"):
            with self.assertRaises(OSError):
                self.put("ballast", "x" * 100_000)
            self.play_without_saving(inside)
            self.assertEqual([path.name for path in self.folder.iterdir()], ["ballast"])

            (self.folder / "ballast").unlink()
            if ending == "playing on":
                self.desk.keys("ctrl+n", "Return")
                self.expect_history("UURUDD")
            self.app.stop()
            self.expect_history("UURUDD")
            (self.folder / "history.txt").unlink()

    def test_win_on_a_really_read_only_disk(self):
        inside = self.mount_small_disk()
        self.launch(numbers("UDD"), prefix=inside)
        self.desk.type("3\nu")
        self.expect_commands("U")
        self.app.stop()

        subprocess.run([*inside, "mount", "-o", "remount,ro", self.mount_point], check=True)
        self.launch(prefix=inside)
        self.play("DD")
        self.see("[ERROR] Games cannot be saved", "Outcome: success")
        subprocess.run([*inside, "mount", "-o", "remount,rw", self.mount_point], check=True)
        self.app.stop()

        self.launch(prefix=inside)
        self.see("Enter the length of the bridge.")
        self.expect_history("UDD")

    def test_folder_deleted_in_mid_game(self):
        self.start()
        self.play("UUR")
        self.expect_commands("UUR")
        shutil.rmtree(self.folder)
        self.play("U")
        self.expect_commands("UURU")
        self.restart()
        self.see("Attempt 2", "Step 2 of 3")

    def test_file_size_limit(self):
        self.launch()  # the toolkit writes its caches now
        self.app.stop()
        self.play_without_saving(["prlimit", "--fsize=0"])

    def test_two_copies_with_no_session_bus(self):
        # GTK 4.8 leaks when two programs pass the X selection between them.
        alone = {"DBUS_SESSION_BUS_ADDRESS": "disabled:", "GTK_A11Y": "none",
                 "LSAN_OPTIONS": "detect_leaks=0"}
        self.start(**alone)
        self.play("U")
        first = self.app
        self.launch(numbers("DDD"), **alone)
        self.desk.type("3\nddd")
        self.expect_history("DDD")
        self.app.stop()
        until(lambda: self.desk.active_pid() == first.process.pid)
        self.press("d", "d")
        self.expect_history("DDD", "UDD")


main()
