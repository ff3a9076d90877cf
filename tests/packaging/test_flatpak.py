"""The real manifest, bundle and sandbox, on a stand-in for GNOME's runtime."""

import configparser
import functools
import gzip
import json
import os
import re
import shutil
import time
from pathlib import Path

from desktop import pump, until
from harness import WindowTest, main
from installs import APP_ID, KOREAN_SCREEN, LICENCE, TOP, TYPED, run
from sound_server import IS_INSTALLED, SoundServer, pitch

MANIFEST = json.loads((TOP / f"build-aux/{APP_ID}.json").read_text())


@functools.cache
def install():
    installation = Path.home() / "flatpak"
    os.environ["FLATPAK_USER_DIR"] = str(installation)
    os.environ["FLATPAK_SYSTEM_DIR"] = str(Path.home() / "no-system-flatpak")
    del os.environ["GSETTINGS_BACKEND"]  # the sandbox must find its own
    run(TOP / "tests/packaging/standin-runtime", MANIFEST["runtime-version"])
    run(TOP / "build-aux/flatpak")
    return installation


class Flatpak(WindowTest):
    def setUp(self):
        self.exports = install() / "exports/share"
        self.entry = self.exports / f"applications/{APP_ID}.desktop"
        self.files = Path(run("flatpak", "info", "--show-location", APP_ID).strip()) / "files"
        self.folder = Path.home() / ".var/app" / APP_ID / "data/bridge-crossing"

    def has_window(self):
        name = self.desk.xdotool("getactivewindow", "getwindowname")
        return name == "Bridge Crossing" and self.desk.takes_keys()

    def open_from_the_menu(self):
        self.app = self.desk.spawn(["gio", "launch", self.entry])
        self.assertTrue(until(self.has_window, 60), self.app.log.read_text())
        time.sleep(0.5)

    def test_asks_for_the_display_gpu_and_sound_only(self):
        permissions = configparser.ConfigParser()
        permissions.read_string(run("flatpak", "info", "--show-permissions", APP_ID))
        self.assertEqual(permissions.sections(), ["Context"])
        granted = {key: set(value.split(";")) - {""}
                   for key, value in permissions["Context"].items()}
        self.assertEqual(granted, {"shared": {"ipc"}, "devices": {"dri"},
                                   "sockets": {"x11", "wayland", "fallback-x11", "pulseaudio"}})

    def test_exports_icons_and_the_daily_action(self):
        entry = self.entry.read_text()
        self.assertIn("Name[ko]=다리 건너기", entry)
        self.assertRegex(entry, r"Exec=.*flatpak run .* --daily")
        self.assertRegex(entry, r"Exec=.*flatpak run .* --puzzle")
        self.assertEqual(len(list(self.exports.glob(f"icons/hicolor/*/apps/{APP_ID}*.svg"))), 2)

    def test_builds_on_an_sdk_without_appstream_compose(self):
        sdk = run("flatpak", "info", "--show-location", MANIFEST["sdk"]).strip()
        programs = os.listdir(f"{sdk}/files/bin")
        self.assertIn("meson", programs)
        self.assertNotIn("appstream-compose", programs)

    def test_a_new_builder_composes_the_catalogue_entry(self):
        version = re.search(r"\d+\.\d+\.\d+", run("flatpak-builder", "--version"))[0]
        if tuple(map(int, version.split("."))) < (1, 3, 4):
            self.skipTest(f"flatpak-builder {version} cannot compose on GNOME's SDK")
        catalogue = self.files / f"share/app-info/xmls/{APP_ID}.xml.gz"
        self.assertIn("다리 건너기", gzip.decompress(catalogue.read_bytes()).decode())

    def test_licence_is_where_flathub_looks(self):
        path = f"/app/share/licenses/{APP_ID}/LICENSE"
        self.assertEqual(run("flatpak", "run", "--command=cat", APP_ID, path), LICENCE)

    def test_korean_terminal_game(self):
        screen = run("flatpak", "run", "--command=bridge-crossing-cli", APP_ID, "--numbers=100",
                     typed=TYPED, env=os.environ | {"LANG": "ko_KR.UTF-8"})
        self.assertEqual(screen, KOREAN_SCREEN)

    def test_window_plays_resumes_and_remembers(self):
        self.open_from_the_menu()
        self.desk.type("4\n")
        self.expect_commands("")
        path = self.saved_game().split("bridge=")[1][:4]
        self.play(path[:2])
        self.expect_commands(path[:2])

        run("flatpak", "kill", APP_ID)
        self.expect(self.has_window, False)
        self.open_from_the_menu()
        self.play(path[2:])
        self.expect_history(path)

        self.desk.keys("ctrl+n", "Return")
        self.expect_commands("")
        self.assertRegex(self.saved_game(), r"bridge=[UD]{4} ")
        self.desk.keys("ctrl+q")
        self.expect(self.has_window, False)

    def test_window_sounds_through_the_sandbox(self):
        if not IS_INSTALLED:
            self.skipTest("PulseAudio is not installed")
        server = SoundServer(self.desk)
        self.addCleanup(server.stop)
        shutil.rmtree(self.folder, ignore_errors=True)  # another test may have left a game
        self.addCleanup(shutil.rmtree, self.folder)

        self.app = self.desk.spawn(["flatpak", "run", APP_ID, "--code=SMBD-A1CZ"])
        self.assertTrue(until(self.has_window, 60), self.app.log.read_text())
        self.expect(server.streams, ("resting",))
        self.play("U")
        self.assertEqual(pitch(server.take()), 784)
        self.desk.keys("ctrl+q")
        self.expect(self.has_window, False)

    def test_window_speaks_through_the_sandbox(self):
        version = run("pkg-config", "--modversion", "gtk4").strip()
        if tuple(map(int, version.split("."))) < (4, 14):
            self.skipTest(f"the stand-in has GTK {version}, which cannot announce")
        import pyatspi

        # The game announces only if it can learn from the bus that someone listens, as Orca does.
        heard = []

        def hear(event):
            heard.append(event.any_data)

        def refused():
            self.play("X")
            pump()
            return any("[ERROR] Unknown value." in text for text in heard)

        pyatspi.Registry.registerEventListener(hear, "object:announcement")
        self.open_from_the_menu()
        self.desk.keys("Return")
        self.assertTrue(until(refused), heard)
        self.desk.keys("ctrl+q")
        self.expect(self.has_window, False)


main()
