"""What a player expects of any program on the desktop."""

from harness import WindowTest, main

PUZZLE = ("--logic", "--code=SMBD-A1CZ")
Z, N = "52", "57"  # by their places on the keyboard


class Habits(WindowTest):
    def test_three_ways_back(self):
        # GTK 4.18 says this when a page goes after any side button, even one that nothing handles.
        self.known_warnings = (*self.known_warnings, "Broken accounting of active state")
        self.launch("--level=1")
        self.see("Step 1, upper")
        for back in (("key", "alt+Left"), ("click", "8")):
            self.desk.keys("ctrl+question")
            self.desk.click(self.app.wait("Step on the upper pane"))
            self.desk.xdotool(*back)
            self.expect_gone("Step on the upper pane")

        self.tab_to("Leave Game")
        self.desk.keys("alt+Left")
        self.see("Level 2: open")

    def test_full_screen(self):
        self.launch()
        usual = self.desk.size()
        self.desk.keys("95")  # F11
        self.expect(self.desk.size, (1280, 800))
        self.desk.keys("95")
        self.expect(self.desk.size, usual)

    def test_shortcuts_on_a_russian_only_layout(self):
        self.launch(*PUZZLE)
        self.press("Up", "space")
        self.see("Step 1, upper: pencilled in")
        self.desk.spawn(["setxkbmap", "ru"]).process.wait()
        self.addCleanup(lambda: self.desk.spawn(["setxkbmap", "us"]).process.wait())

        self.desk.keys(f"37+{Z}")
        self.see("Step 1, upper: can be chosen")
        self.desk.keys(f"37+50+{Z}")
        self.see("Step 1, upper: pencilled in")
        self.desk.keys(f"37+{N}")
        self.see("Give Up This Crossing?")

    def test_a_clue_is_no_stray_label(self):
        """Orca 48 would read every such label on entering the deck."""
        self.launch(*PUZZLE)
        self.assertTrue(self.app.wait("Steps 1 to 3", "label").call("Accessible", "GetRelationSet"))

    def is_night(self):
        return sum(self.desk.picture().pixels((200, 20, 1, 1))[0]) < 384

    def test_style_is_chosen_in_the_menu_and_remembered(self):
        self.launch(GSETTINGS_BACKEND="keyfile")
        self.see("Bridge length")
        self.expect(self.is_night, False)
        self.menu_to("Style")
        self.press("Right")
        self.tab_to("Night")
        self.press("Return")
        self.expect(self.is_night, True)

        self.app.stop()
        self.launch(GSETTINGS_BACKEND="keyfile")
        self.see("Bridge length")
        self.expect(self.is_night, True)

    def menu_to(self, name):
        """By the items' own names, which GTK 4.18 would not give them."""
        self.desk.keys("F10")
        self.expect(self.focus, "New Game")
        self.tab_to(name)


main()
