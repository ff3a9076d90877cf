"""Installing from a tarball and from a clone, and playing once the source is gone."""

import functools
import os
import shutil
import time
from pathlib import Path

from desktop import until
from harness import WindowTest, main
from installs import APP_ID, KOREAN_SCREEN, LICENCE, TOP, TYPED, run


@functools.cache
def install(kind):
    work, prefix = Path.home() / f"{kind}-work", Path.home() / f"{kind} prefix"
    source = work / "clone"
    run("git", "-c", "safe.directory=*", "clone", TOP.as_uri(), source)

    if kind == "tarball":
        run("meson", "setup", work / "dist", source)
        run("meson", "dist", "--no-tests", "-C", work / "dist")
        run("tar", "-C", work, "-xf", next(work.glob("dist/meson-dist/*.tar.xz")))
        source = next(work.glob("bridge-crossing-*"))

    run("meson", "setup", f"--prefix={prefix}", work / "build", source)
    run("meson", "install", "-C", work / "build")
    shutil.rmtree(work)
    return prefix


@functools.cache
def korean():
    run(TOP / "tests/make-locale", Path.home() / "locales")
    return {"LOCPATH": str(Path.home() / "locales"), "LC_ALL": "ko_KR.UTF-8"}


class Source(WindowTest):
    def plays_in_both_languages(self, prefix):
        cli = (prefix / "bin/bridge-crossing-cli", "--numbers=100")
        self.assertIn("Outcome: success", run(*cli, typed=TYPED))
        self.assertEqual(run(*cli, typed=TYPED, env=os.environ | korean()), KOREAN_SCREEN)

        for env, outcome in (({}, "Outcome: success"), (korean(), "게임 성공 여부: 성공")):
            self.app = self.desk.launch([prefix / "bin/bridge-crossing", "--numbers=100"],
                                        **self.env, **env)
            self.desk.type("3\nudd")
            self.see(outcome)
            self.assertEqual(self.app.stop(), 0)

    def test_from_a_clone(self):
        self.plays_in_both_languages(install("clone"))

    def test_from_a_tarball(self):
        self.plays_in_both_languages(install("tarball"))

    def test_desktop_files_are_in_place(self):
        share = install("clone") / "share"
        for name in (f"metainfo/{APP_ID}.metainfo.xml", f"icons/hicolor/scalable/apps/{APP_ID}.svg",
                     f"icons/hicolor/symbolic/apps/{APP_ID}-symbolic.svg"):
            self.assertTrue((share / name).is_file(), name)
        for program in ("bridge-crossing", "bridge-crossing-cli"):
            self.assertIn("--daily", run("man", "--local-file", share / f"man/man6/{program}.6"))

    def test_licence_is_installed(self):
        path = install("tarball") / f"share/licenses/{APP_ID}/LICENSE"
        self.assertEqual(path.read_text(), LICENCE)

    def test_menu_entry_opens_a_matching_window(self):
        entry = install("clone") / f"share/applications/{APP_ID}.desktop"
        self.app = self.desk.spawn(["gio", "launch", entry], **self.env)
        self.assertTrue(until(self.desk.active_pid), self.app.log.read_text())
        xprop = ["xprop", "-id", self.desk.xdotool("getactivewindow"), "WM_CLASS", "_NET_WM_ICON"]
        until(lambda: "not found" not in run(*xprop))  # the icon follows the first frame
        properties = run(*xprop)
        self.press("ctrl+q")
        self.assertIn(f'"{APP_ID}"', properties)
        self.assertNotIn("not found", properties)
        self.expect(self.desk.active_pid, 0)

    def test_on_wayland(self):
        program = install("clone") / "bin/bridge-crossing"
        weston = self.desk.spawn(["weston", "--backend=x11-backend.so", "--use-pixman",
                                  "--shell=kiosk-shell.so", "--socket=nested", "--no-config"])
        self.addCleanup(weston.stop)
        self.assertTrue(until((self.desk.home / "run/nested").exists), weston.log.read_text())

        self.app = self.desk.spawn([program, "--numbers=110"], **self.env, GDK_BACKEND="wayland",
                                   WAYLAND_DISPLAY="nested", WAYLAND_DEBUG="client")
        self.addCleanup(self.close, self.app)
        self.see("Enter the length of the bridge.")
        time.sleep(1)
        self.desk.type("3\n")
        self.desk.hold("u")
        self.expect_commands("U")
        self.play("DRUUD")
        self.expect_history("UDRUUD")
        self.assertIn(f'set_app_id("{APP_ID}")', self.app.log.read_text())


main()
