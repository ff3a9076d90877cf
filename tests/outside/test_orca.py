"""What the real Orca says, by its own log."""

import os
import re
import shutil
from collections import Counter

from desktop import until
from harness import WINDOW, WindowTest, main, numbers

# Older Orcas buffer their log. This runs any of them with the buffering off.
ORCA = """
import builtins, runpy, sys
log, real_open = sys.argv[1], open
builtins.open = lambda f, *a, **k: real_open(f, "w", 1) if f == log else real_open(f, *a, **k)
sys.argv = ["orca", "--debug-file", log]
runpy.run_path("/usr/bin/orca", run_name="__main__")
"""

# Orca greets before it listens. It logs one of these, by its version, once it does.
LISTENING = re.compile("ORCA: Starting (registry|Atspi main event loop)")

UNKNOWN = "[ERROR] Unknown value."

# GTK 4.8 to 4.18, at least, dies of SIGSEGV in any program if a screen reader asks for the root's
# Parent before the registry has answered Embed (gtkatspiroot.c). It logs this first. No way round
# it is known, and on a busy machine Orca can ask that soon.
ASKED_TOO_SOON = "g_variant_new_string: assertion 'string != NULL' failed"


class Orca(WindowTest):
    def setUp(self):
        super().setUp()
        if not shutil.which("orca"):
            self.skipTest("Orca is not installed")

        # Orca looks for another of its kind with pgrep. On this desktop, there is none.
        self.log = self.config.parent / "orca.log"
        (self.log.parent / "pgrep").symlink_to(shutil.which("true"))
        self.start_orca()

    def start_orca(self):
        """Orca starts before the game, as it does for its users. Later, it would hide faults."""
        self.log.write_text("")
        self.expected = Counter()
        self.opening = ()
        self.orca = self.desk.spawn(["/usr/bin/python3", "-c", ORCA, str(self.log)], G_DEBUG="",
                                    PATH=f"{self.log.parent}:{os.environ['PATH']}")
        self.addCleanup(self.orca.stop, 9)
        until(lambda: LISTENING.search(self.log.read_text()) or self.orca.process.poll())
        self.assertRegex(self.log.read_text(), LISTENING, self.orca.log.read_text())

    def start_over(self):
        """Orca 43 can hang when the desktop's last window closes, so each launch has a new one."""
        self.orca.stop(9)
        self.app.stop()
        self.start_orca()

    def launch(self, *options):
        """A launch that GTK ends in that way, before a word is said of it, gets one more try."""
        before = self.speech()
        # GTK 4.8 leaks when Orca asks for a widget's actions.
        env = self.env | {"LSAN_OPTIONS": "detect_leaks=0"}
        self.app = self.desk.spawn([WINDOW, *options], **env)
        until(lambda: self.speech() != before or self.app.process.poll() is not None)

        if ASKED_TOO_SOON in self.app.log.read_text():
            print("# GTK was asked too soon, so the game is launched again")
            self.start_over()
            self.app = self.desk.spawn([WINDOW, *options], **env)

        self.addCleanup(self.close, self.app)
        self.assertTrue(until(lambda: self.desk.active_pid() == self.app.process.pid),
                        self.app.log.read_text())

    def speech(self):
        lines = re.findall(r"SPEECH OUTPUT: '(.*)'", self.log.read_text(errors="replace"))
        return "\n".join(re.sub(r"' ?\{.*", "", line).strip() for line in lines)

    def hear(self, keys, *phrases):
        self.desk.keys(*keys.split(), gap_ms=200)
        for phrase in phrases:
            self.expected[phrase] += 1
            heard = until(lambda: self.speech().count(phrase) >= self.expected[phrase])
            self.assertTrue(heard, f"Orca never said {phrase!r}:\n{self.speech()}")

    def hear_opening_news(self, *phrases):
        self.opening = phrases
        self.hear("", *phrases)

    def said_opening_before_told(self):
        """Whether Orca read the opening news in a description before the event for it came.

        A slow Orca 43 then says it twice: see compat/speech.h. It logs only an event's first words.
        """
        order = re.findall(rf"(SPEECH OUTPUT|accessible-description).*{re.escape(self.opening[0])}",
                           self.log.read_text(errors="replace"))
        return order[:2] == ["SPEECH OUTPUT", "accessible-description"]

    def heard_each_once(self, help_starts="Each step has two panes"):
        self.hear("F1", help_starts)  # by which time it has said all the rest
        speech = self.speech()
        print("# " + speech.replace("\n", " | "))
        for phrase in self.opening:
            if speech.count(phrase) == 2 and self.said_opening_before_told():
                self.expected[phrase] = 2
        self.assertEqual([phrase for phrase, times in self.expected.items()
                          if speech.count(phrase) != times], [], speech.replace("\n", " | "))

    def test_says_each_step_error_and_result_once(self):
        path = "UUUUUDDDDDU"
        self.launch(numbers(path))
        self.hear("", "Bridge length")
        self.hear("2 Return", "[ERROR] The bridge length must be")
        self.hear("1 1 Return", "Attempt 1")
        self.hear("d", "Step 1, lower: X", "The lower pane broke", "Do you want to try again?")
        self.hear("x", UNKNOWN)
        self.hear("r", "Attempt 2")
        for step, move in enumerate(path[:-1], 1):
            self.hear(move.lower(), f"Step {step}, {'upper' if move == 'U' else 'lower'}: O")
        self.hear("x", UNKNOWN)
        self.hear("x", UNKNOWN)
        self.hear("u", "Step 11, upper: O", "Final result. Outcome: success. Total attempts: 2")
        self.heard_each_once()

    def test_hears_every_launch(self):
        """Whether Orca finds a new window comes down to a race, so this runs several."""
        for _ in range(3):
            self.launch(numbers("UDD"))
            self.hear("", "Bridge length")
            self.hear("3 Return", "Attempt 1")
            self.hear("u", "Step 1, upper: O")
            self.start_over()
            self.launch()
            self.hear("", "Step 1, upper: O")
            self.hear("d", "Step 2, lower: O")
            self.hear("d", "Outcome: success")
            self.start_over()

    def test_says_a_resumed_fall_and_the_warnings_once(self):
        self.put_fixture()
        self.put("game-1.txt", "not a game")
        self.launch()
        self.hear_opening_news("Step 3, upper: X", "[ERROR] A saved game is damaged.")
        self.hear("ctrl+n", "It will count as a failure.")
        self.hear("alt+g", "Bridge length")
        self.hear("F10", "New Game")
        self.hear("Escape")
        del self.expected["New Game"]  # a quick Orca says it again as the menu reopens
        self.menu("Records")
        self.hear("", "Games played: 7. Bridges crossed: 4.")
        self.heard_each_once()

    def test_says_the_path_and_a_step_from_the_deck_once(self):
        self.launch(numbers("UDD"))
        self.hear("", "Bridge length")
        self.hear("3 Tab Tab Tab Tab space", "Memory")
        del self.expected["Memory"]
        self.hear("Return", "Remember the path: Up, Down, Down")
        self.hear("shift+Tab", "Step 1, upper: known to hold")
        self.hear("Return", "Step 1, upper: O")
        self.hear("d", "Step 2, lower: O")
        self.menu("Records")
        self.hear("", "No Games Yet")
        del self.expected["No Games Yet"]  # which Orca 48 also reads as the page's own text
        self.heard_each_once()

    def test_says_clues_marks_and_hints_once(self):
        self.launch("--logic", "--code=SMBD-A1CZ")
        self.hear_opening_news("Attempt 1. Step 1 of 3.", "U and D pencil a mark")
        self.hear("ctrl+h", "Look at what is lit")
        self.hear("ctrl+h", "No Room: the steps that are alike")

        # The hint has named the clues once. Entering the deck must not have read them all.
        self.assertEqual(self.speech().count("Steps 2 and 3: same side"), 1)
        self.expected["Steps 2 and 3: same side"] = 1
        self.hear("Tab", "Step 1, upper: can be chosen. Clues: Steps 1 to 3")
        self.hear("Tab", "Between steps 1 and 2: blank")
        self.hear("Tab Right", "Steps 2 and 3: same side")
        self.hear("ctrl+h", "Step 2 is down. Step 3 is down.")
        self.hear("u", "Step 1, upper: O")
        self.hear("u", "That went against the lit clue")
        self.heard_each_once("Joints and ropes carry a known side")


main()
