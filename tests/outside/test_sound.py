"""What a real sound server plays, and that the game needs none."""

import signal
import time

from desktop import until
from harness import LONG_PATH, WindowTest, main
from sound_server import FULL_SCALE, IS_INSTALLED, RATE, SoundServer, pitch, strength

NOTES = {"U": 784, "D": 523}
TOP_OF_FANFARE = 1047
TOP_OF_FLAWLESS = 1568


class Sound(WindowTest):
    def serve(self):
        if not IS_INSTALLED:
            self.skipTest("PulseAudio is not installed")
        self.server = SoundServer(self.desk)
        self.addCleanup(self.server.stop)

    def start_with_sound(self, path):
        """The game connects before it has anything to play, so that its first note is on time."""
        self.serve()
        self.start(path)
        self.expect_rest()

    def expect_rest(self):
        self.expect(self.server.streams, ("resting",))

    def expect_tune(self, path):
        for move in path:
            self.play(move)
            self.assertEqual(pitch(self.server.take()), NOTES[move])

    def expect_fanfare(self, top):
        def last_note():
            ending = self.server.heard()[-RATE * 3 // 4:]
            return max([*NOTES.values(), TOP_OF_FANFARE, TOP_OF_FLAWLESS],
                       key=lambda hertz: strength(ending, hertz))

        self.expect(lambda: self.server.is_silent() and last_note(), top)

    def test_a_path_is_a_tune_with_up_above_down(self):
        self.start_with_sound("UDDUU")
        self.expect_tune("UDDU")
        self.expect_rest()

    def test_glass_breaks_and_the_crossing_has_a_fanfare(self):
        self.start_with_sound("UDD")
        self.play("D")
        glass = self.server.take(0.5)
        swings = sum(before < 0 < after for before, after in zip(glass, glass[1:]))
        self.assertGreater(swings * RATE / len(glass), 2000)

        self.play("R")
        self.expect_tune("UD")
        self.play("D")
        self.expect_fanfare(TOP_OF_FANFARE)

    def test_twenty_keys_a_second_stay_quiet_up_to_a_flawless_fanfare(self):
        self.start_with_sound(LONG_PATH)
        self.play(LONG_PATH, gap_ms=50)
        self.expect_history(LONG_PATH)
        self.expect_fanfare(TOP_OF_FLAWLESS)
        self.assertLess(max(map(abs, self.server.take())), FULL_SCALE * 0.7)
        self.expect_rest()

    def test_the_menu_turns_it_off_and_on_and_that_is_remembered(self):
        self.start_with_sound("UUDD")
        self.menu("Sound")
        self.expect(self.server.streams, ())
        self.play("U")
        self.expect_commands("U")
        self.assertEqual(self.app.stop(), 0)

        self.launch()
        self.play("U")
        self.expect_commands("UU")
        time.sleep(1)  # nothing tells when a note would have come
        self.assertEqual((self.server.streams(), len(self.server.heard())), ((), 0))

        self.menu("Sound")
        self.expect_rest()
        self.expect_tune("D")

    def test_no_server_is_no_error(self):
        self.start("UDD")
        self.play("DRUDD")
        self.expect_history("DRUDD")
        self.see("Outcome: success")
        self.assertNotRegex(self.app.log.read_text(), "(?i)pulse|sound|connect| WARNING ")

    def test_a_server_that_comes_late_or_restarts_is_found(self):
        self.start("UDUDUU")
        self.catch_up()
        self.serve()
        self.expect_tune("U")

        self.play("D")
        self.assertTrue(until(self.server.heard))
        self.server.stop()  # in the middle of the note
        self.serve()
        self.expect_tune("UD")
        self.expect_commands("UDUD")

    def test_a_hung_server_holds_up_neither_play_nor_closing(self):
        self.start_with_sound("UDUDUU")
        self.server.server.process.send_signal(signal.SIGSTOP)
        self.play("UD")
        self.expect_commands("UD")
        self.assertEqual(self.app.stop(), 0)

        self.launch()  # and now it hangs from the start
        self.play("U")
        self.expect_commands("UDU")
        self.catch_up()
        self.server.server.process.send_signal(signal.SIGCONT)
        self.play("D")
        self.assertTrue(until(lambda: strength(self.server.heard(), NOTES["D"]) > 500))
        self.expect_rest()


main()
