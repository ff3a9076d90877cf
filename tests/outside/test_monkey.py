"""A seeded storm of keys and clicks. It proves most under the sanitizers."""

import random

from desktop import spell
from harness import TOOLKIT_WARNINGS, TRACE_LEAKS, WindowTest, main

N_EVENTS = 5000
KEYS = [*"uuuuuuddddddrrrrrq", *"x359", "Up", "Down", "Left", "Right", "Return", "Return", "space",
        "Escape", "Escape", "Tab", "Tab", "shift+Tab", "BackSpace", "ctrl+a", "ctrl+v", "ctrl+n",
        "ctrl+h", "ctrl+h", "ctrl+z", "ctrl+y", "ctrl+t", "ctrl+k", "ctrl+r", "ctrl+o", "ctrl+e",
        "equal"]
RARE_KEYS = ["F1", "F10"]


class Monkey(WindowTest):
    # GTK 4.18 says this in any program that lags while clicks race a menu's opening and closing.
    known_warnings = (*TOOLKIT_WARNINGS, "Broken accounting of active state")

    def disarm_links(self):
        """About has a link to the licence, which must open nothing."""
        applications = self.folder.parent / "applications"
        applications.mkdir(parents=True)
        (applications / "nothing.desktop").write_text(
            "[Desktop Entry]\nType=Application\nName=Nothing\nExec=true %u\n")
        self.config.mkdir()
        (self.config / "mimeapps.list").write_text(
            "[Default Applications]\nx-scheme-handler/http=nothing.desktop\n"
            "x-scheme-handler/https=nothing.desktop\n")

    def test_random_keys_and_clicks(self):
        rng = random.Random(2026)
        self.disarm_links()
        self.launch(**TRACE_LEAKS)
        window = self.desk.xdotool("getactivewindow")

        for batch in range(N_EVENTS // 50):
            if batch % 25 == 0:
                width, height = (360, 480) if batch % 50 else (900, 620)
                self.desk.xdotool("windowsize", window, str(width), str(height))
            if batch % 5 == 0:  # a game every so often, whatever the keys have done
                grade = rng.choice(["normal", "fog", "hard", "expert"])
                self.send(f"--daily=2026-01-{batch // 5 + 1:02}",
                          *[f"--grade={grade}"] * (batch % 2))
            if batch % 15 == 7:
                self.send(f"--level={rng.randint(1, 40)}")
            words = []
            for _ in range(50):
                if rng.random() < 0.2:  # below the header bar, and its Close button
                    words += ["mousemove", "--window", window, str(rng.randrange(20, width - 20)),
                              str(rng.randrange(60, height - 20)), "click", "--delay", "0", "1"]
                else:
                    words += ["key", "--delay", "0",
                              spell(rng.choice(RARE_KEYS if rng.random() < 0.01 else KEYS))]
                words += ["sleep", "0.008"]
            self.desk.xdotool(*words)
            self.assertIsNone(self.app.process.poll(), self.app.log.read_text())

        self.close(self.app)
        self.assertGreater(len(self.history()), 0)


main()
