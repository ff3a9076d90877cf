"""The Journey and the daily puzzle, from Start to the result."""

from datetime import timedelta

from harness import DATA, KOREAN, WindowTest, clipboard, main, puzzle_path, zone_with_midnight_in

LINES = (DATA.parent.parent / "data" / "levels.txt").read_text().splitlines()
PATHS = {int(line.split()[0]): line.split()[1] for line in LINES if line[:1].isdigit()}
GRADES = ["", "", " grade=fog", " grade=hard", " grade=expert", " grade=expert"]
WEEK = ["Normal · 12", "Fog · 14", "Hard · 14", "Fog · 20", "Hard · 18", "Expert · 14",
        "Expert · 18"]


class Journey(WindowTest):
    def put_levels(self, last):
        self.put("history.txt", "bridge-crossing history 3\n" + "".join(
            f"begun=2026-01-01 mode=logic players=1 origin=level daily=- bridge={PATHS[n]}"
            f"{GRADES[(n - 1) // 8]} level={n} id={n:016} aid=no ms=1 commands={PATHS[n]}\n"
            for n in range(1, last + 1)))

    def levels(self, count):
        return " ".join([w.name.split()[-1] for w in self.app.widgets()
                         if w.role == "push button" and w.name.startswith("Level")][:count])

    def test_a_new_player_is_invited_and_goes_from_level_to_level(self):
        self.start()
        self.play("UDD")
        self.click("Cross by thinking")
        self.see("Level 1 · The Green Gorge", "A sign says")
        self.click("Got It")
        self.see("Count: one pane holds at each step")
        self.play(PATHS[1])
        self.expect(self.focus, "Next Level")
        self.press("Return")
        self.see("Level 2 ·")
        self.play("UR" + PATHS[2])
        self.see("Level 2 is done!", "Play Again", "Falls: 1", "Time played")
        self.assertIsNone(self.app.find("Total attempts"))

        self.click("Leave Game")
        self.expect(lambda: self.levels(7), "clean done open open open locked locked")
        self.expect(self.focus, "Level 3: open")
        self.press("Escape")
        self.see("Journey, Level 3, The Green Gorge")
        self.send("--code=SMBD-A1CZ")
        self.play("UDD")
        self.see("Final result")
        self.assertIsNone(self.app.find("Cross by thinking"))

    def test_a_level_is_set_aside_with_no_question(self):
        self.launch()
        self.click("Journey, Cross by thinking")
        self.click("Level 2: open")
        self.click("Step 3, upper", "table cell")
        self.play("D")
        self.click("Leave Game")
        self.see("Set aside")
        self.click("Level 3: open")
        self.see("Level 3 ·")
        self.press("ctrl+n")
        self.see("Bridge length")
        self.app.stop()

        self.launch()
        self.see("Bridge length")
        self.send("--level=2")
        self.see("Step 2 of 5", "Step 3, upper: pencilled in")
        self.assertEqual(self.history(), [])

    def test_tab_goes_round_the_map(self):
        self.launch()
        self.click("Journey, Cross by thinking")
        self.expect(self.focus, "Level 1: open")
        for name in ("Level 2", "Level 3", "Level 1", "Level 2"):
            self.tab_to(name, 3)

    def test_stars_open_the_last_chapter(self):
        self.put_levels(38)
        self.launch("--level=40")
        self.play(PATHS[40])
        self.see("You have reached the far side")
        self.click("Next Level")
        self.see("Level 41 ·")
        self.play(PATHS[41][0])
        self.menu("Journey")
        self.see("Level 39: open", "Level 41: begun", "Level 47: open", "Level 48: locked")

    def test_a_puzzle_that_was_not_crossed_comes_again(self):
        zone, today = zone_with_midnight_in(40000)
        tomorrow = today + timedelta(1)
        path = puzzle_path(tomorrow)
        self.launch(f"--puzzle={tomorrow}", TZ=zone)
        self.play("DQ" if path[0] == "U" else "UQ")
        self.see("Outcome: failure")
        self.assertFalse(self.app.find("Key trick") or self.app.find("Explain"))
        self.click("Play Again")
        self.see("Step 1 of")
        self.play(path)
        self.see("Outcome: success", f"Puzzle of {tomorrow}", "Played before its day")

    def test_the_last_level_has_an_ending(self):
        self.put_levels(47)
        self.launch()
        self.resize(360, 648)
        self.click("Journey, Level 48")
        self.expect(lambda: 0 < self.app.wait("Level 48: open").box()[1] < 590, True)
        self.press("Return")
        self.play(PATHS[48])
        self.see("The end of the Journey!", "Every level is done")
        self.expect(self.focus, "Journey")
        self.press("Return")
        self.see("Done: 48 of 48")

        self.press("Escape")
        self.menu("Records")
        self.tab_to("Clear History", 60)
        self.press("Return")
        self.expect(lambda: any("your progress on the Journey" in w.name
                                for w in self.app.widgets()), True)
        self.answer("Clear")
        self.see("No Games Yet")
        self.press("ctrl+n")
        self.see("Journey, Cross by thinking")

    def test_each_chapter_has_its_own_scenery_by_day_and_by_night(self):
        def sky():
            return self.desk.picture().pixels((200, 10, 1, 1))[0]

        skies = set()
        for scheme in ("prefer-light", "prefer-dark"):
            self.launch(ADW_DEBUG_COLOR_SCHEME=scheme)
            for level in (1, 9, 17, 25, 33):
                self.send(f"--level={level}")
                self.see(f"Level {level} ·")
                self.look()
                self.expect(lambda: sky() in skies, False)
                skies.add(sky())
            self.app.stop()

    def test_todays_puzzle_is_one_press_away_and_keeps_the_streak(self):
        zone, today = zone_with_midnight_in(40000)
        self.launch(TZ=zone)
        self.click(f"Today, {WEEK[today.weekday()]} steps")
        self.play(puzzle_path(today))
        self.see(f"Streak: 1\nTomorrow: {WEEK[(today + timedelta(1)).weekday()]} steps")
        self.look()
        share, again = (self.app.wait(name, "push button").area() for name in ("Share", "Play"))
        self.assertLess(share[0], again[0])
        self.click("Share")
        self.expect(lambda: f"📅 {today}" in clipboard(), True)
        text = clipboard()

        self.click("New Game")
        self.click("Today, ✓ Crossed, Streak: 1")
        self.see("Final result")
        self.app.stop()

        self.setUp()
        self.launch(f"--code={text}", TZ=zone)
        self.see("To beat", "Step 1 of")
        self.expect(lambda: f"origin=puzzle daily={today}" in self.saved_game(), True)

    def test_calendar_opens_a_puzzle_with_no_history(self):
        zone, today = zone_with_midnight_in(40000)
        self.launch(TZ=zone)
        self.menu("Daily Puzzles")
        self.click(f"{today.replace(day=1)}, Not played", None)
        self.expect(lambda: f"daily={today.replace(day=1)}" in (self.saved_game() or ""), True)

    def test_a_begun_puzzle_shows_and_a_crossed_one_leads_to_another_day(self):
        zone, today = zone_with_midnight_in(40000)
        path, last_week = puzzle_path(today), today - timedelta(7)
        self.put("history.txt", f"bridge-crossing history 3\nbegun={last_week} mode=logic "
                 f"players=1 origin=puzzle daily={last_week} bridge=UUU id={1:016} "
                 "aid=no ms=130000 commands=UUU\n")
        self.launch("--puzzle", TZ=zone)
        self.play(path[0])
        self.press("ctrl+n")
        self.see("Today, Begun")
        self.menu("Daily Puzzles")
        self.see(f"{today}, Begun")
        self.click("Today’s Puzzle")
        self.see("Step 2 of")
        self.play(path[1:])
        self.see("Your usual time for this weekday: 2:10", "Key trick", "Explain")
        self.click("Daily Puzzles")
        self.see(f"{today}, Clean, Crossed on the day", "Streak: 1")
        self.click("Catch Up")
        self.expect(lambda: f"daily={today - timedelta(1)}" in (self.saved_game() or ""), True)

    def test_the_level_that_completes_a_chapter_shows_its_stars(self):
        self.put_levels(6)
        self.launch("--level=8")
        self.play(PATHS[8])
        self.see("The end of chapter 1!", "7 stars of 8")
        self.send("--level=7")
        self.see("Level 7 ·")
        self.play(PATHS[7])
        self.see("Chapter 1 is complete!", "8 stars of 8", "Ahead: ")

    def test_start_fits_360_by_640(self):
        for name, env in (("Journey", {}), ("여정", KOREAN)):
            self.launch("--logic", **env)
            self.resize(360, 640)
            self.expect(lambda: sum(self.app.wait(name, "push button").area()[1::2]) < 630, True)
            self.app.stop()


main()
