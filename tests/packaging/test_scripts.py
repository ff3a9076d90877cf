"""What the scripts install or suggest, with stubs in place of the package managers."""

import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from harness import main
from installs import TOP

TOOLS = """awk basename cat chmod cut dirname env grep head mkdir nice nproc paste realpath rm sed
           sh sort tee touch tr""".split()
# Those that ask for packages. GNOME's tests run only on a Debian of their own.
SCRIPTS = [path.relative_to(TOP) for folder in ("build-aux", "tests", ".ci")
           for path in (TOP / folder).rglob("*") if path.is_file() and path.suffix == ""
           and re.search(rb"\b(need|install)_packages ", path.read_bytes())
           and path.parent.name != "gnome"]

# Notes each package, and "installs" it as a program of the same name.
APT = """case "$*" in *--no-install-recommends*) ;; *) exit ;; esac
for package in $(echo "$*" | sed 's/.*--no-install-recommends//'); do
  echo "$package" >>"$HOME/asked"
  [ -e "$HOME/refuse" ] || [ -e "$PATH/$package" ] ||
    { echo '#!/bin/sh' >"$PATH/$package" && chmod +x "$PATH/$package"; }
done
[ ! -e "$HOME/refuse" ]"""

# Like the real tests, this one settles at configure time whether it can run.
PROJECT = """project('bridge-crossing')
verdict = find_program('orca', required: false).found() ? 'ok 1 spoken' : 'ok 1 # SKIP no Orca'
foreach suite, line : {'core': 'ok 1 rules', 'outside': verdict}
  test(suite, find_program('sh'), args: ['-c', f'echo "@line@"'], protocol: 'tap', suite: suite)
endforeach
"""


class Scripts(unittest.TestCase):
    def setUp(self):
        self.home = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.home)
        self.top, self.bin = self.home / "checkout", self.home / "bin"
        for folder in ("build-aux", "tests/packaging", ".ci"):
            shutil.copytree(TOP / folder, self.top / folder)
        self.bin.mkdir()
        self.link(*TOOLS)
        self.stub("sudo", body='[ "$1" != --non-interactive ] || shift; exec "$@"')

    def link(self, *tools):
        for tool in tools:
            (self.bin / tool).symlink_to(shutil.which(tool))

    def stub(self, *tools, body=""):
        for tool in tools:
            (self.bin / tool).unlink(missing_ok=True)
            (self.bin / tool).write_text(f"#!/bin/sh\n{body}\n")
            (self.bin / tool).chmod(0o755)

    def refusing_apt(self):
        """An apt that fails, which ends each script before it does any work."""
        self.stub("apt-get", body=APT)
        (self.home / "refuse").touch()

    def script(self, path, *arguments):
        return subprocess.run([self.top / path, *arguments], input="", capture_output=True,
                              text=True, env={"PATH": str(self.bin), "HOME": str(self.home)})

    def asked(self, path, *arguments):
        """The packages that a script asks apt for."""
        (self.home / "asked").write_text("")
        self.script(path, *arguments)
        return set((self.home / "asked").read_text().split())

    def suggests(self, command, **wanted):
        for name, packages in wanted.items():
            done = self.script(f"build-aux/{name}")
            line = re.search(rf"^  {command} (.*)$", done.stderr, re.MULTILINE)
            self.assertTrue(line, f"{name}: {done.stderr}")
            self.assertLessEqual(set(packages.split()), set(line[1].split()), name)
            self.assertNotRegex(line[1], r"-dev\b|-common\b|,")
            self.assertEqual(done.stdout, "")

    def test_suggests_a_dnf_line(self):
        self.stub("dnf")
        self.suggests("sudo dnf install", play="gcc libadwaita-devel",
                      check="xorg-x11-server-Xvfb setxkbmap", flatpak="flatpak-builder librsvg2",
                      lint="clang-tools-extra ShellCheck")

    def test_suggests_a_pacman_line(self):
        self.stub("pacman")
        self.suggests("sudo pacman -S --needed", play="ninja libadwaita glib2-devel",
                      check="xorg-server-xvfb python-atspi", flatpak="flatpak-builder librsvg",
                      lint="clang python-flake8")

    def test_names_debian_packages_elsewhere(self):
        done = self.script("build-aux/play")
        self.assertRegex(done.stderr, r"these Debian packages:\n .* libadwaita-1-dev ")
        self.assertEqual(done.returncode, 1)

    def test_every_package_has_other_names(self):
        self.refusing_apt()
        self.stub("unshare")
        named = set()
        for path in SCRIPTS:
            packages = self.asked(path, "some", "arguments")
            self.assertTrue(packages, f"{path} asked for nothing")
            named |= packages

        # The font is offered only once the game can be built.
        self.stub("cc", "meson", "ninja", "msgfmt", "pkg-config")
        named |= self.asked("build-aux/play")

        lines = (TOP / "build-aux/package-names.txt").read_text().splitlines()
        rows = [line.split() for line in lines if not line.startswith("#")]
        self.assertIn("libadwaita-1-dev", named)
        self.assertEqual(named - {row[0] for row in rows if len(row) == 3}, set())

    def test_flatpak_gets_an_svg_loader_for_a_builder_that_is_there(self):
        self.refusing_apt()
        self.stub("flatpak", "flatpak-builder", "eu-strip")
        self.assertIn("librsvg2-common", self.asked("build-aux/flatpak"))

    def test_pulseaudio_never_replaces_pipewire(self):
        self.refusing_apt()
        self.assertIn("pulseaudio", self.asked("build-aux/check"))
        self.stub("pipewire-pulse")
        for path in ("build-aux/check", "build-aux/benchmark", "tests/packaging/run"):
            self.assertNotIn("pulseaudio", self.asked(path, "flatpak"))

    def test_terminal_suites_need_no_desktop(self):
        self.refusing_apt()
        few = self.asked("build-aux/play") | {"locales"}
        for arguments in ("--suite core", "--suite=cli", "-v --suite core --suite cli rules"):
            self.assertEqual(self.asked("build-aux/check", *arguments.split()), few, arguments)
        for arguments in ("", "hands", "--suite core --suite outside", "--no-suite core"):
            self.assertLess({"orca", "ibus"}, self.asked("build-aux/check", *arguments.split()))

    def test_a_full_check_after_the_core_finds_the_new_tools(self):
        self.stub("apt-get", body=APT)
        self.link("meson", "ninja")
        (self.top / "meson.build").write_text(PROJECT)
        log = self.top / "_build/check/meson-logs/testlog.txt"

        self.assertNotIn("orca", self.asked("build-aux/check", "--suite", "core"))
        self.assertIn("ok 1 rules", log.read_text())
        self.assertIn("orca", self.asked("build-aux/check"))
        self.assertIn("ok 1 spoken", log.read_text())

    def ci_with_a_stage_that_prints(self, line, status=0):
        (self.top / "build-aux/check").write_text(f"#!/bin/sh\necho '{line}'\nexit {status}\n")
        done = self.script(".ci/run", "check")
        self.assertRegex(done.stdout, r"(?m)^check: \d+ s$")
        return done.returncode, done.stdout.splitlines()[-1]

    def test_ci_allows_only_named_skips(self):
        for line, verdict in (
                ("ok 1 test_keys", (0, "1 passed, 0 failed, 0 skipped")),
                ("ok 1 test_enter_finishes_a_unicode_sequence # SKIP old",
                 (0, "0 passed, 0 failed, 1 skipped")),
                ("ok 1 test_hangul_input_mode # SKIP named, but for another stage",
                 (1, "0 passed, 1 failed, 1 skipped")),
                ("1..0 # SKIP needs Xvfb", (1, "0 passed, 1 failed, 0 skipped"))):
            self.assertEqual(self.ci_with_a_stage_that_prints(line), verdict, line)

    def test_ci_fails_with_a_stage_that_has_no_test_to_blame(self):
        self.assertEqual(self.ci_with_a_stage_that_prints("ok 1 test_keys", status=3),
                         (1, "1 passed, 1 failed, 0 skipped"))

    def test_debian13_fails_where_mounting_is_refused(self):
        self.stub("unshare", body="echo 'unshare: Operation not permitted' >&2; exit 1")
        done = self.script(".ci/run", "debian13")
        self.assertIn("Operation not permitted", done.stdout)
        self.assertEqual(done.returncode, 1)

    def test_in_debian_leaves_other_folders_alone(self):
        self.stub("unshare")
        self.link("ls")
        for folder, reason in ((self.top / "system", "outside the checkout"),
                               (self.bin, "is not empty")):
            done = self.script("build-aux/in-debian", "--keep", folder, "trixie", "true")
            self.assertIn(reason, done.stderr)
            self.assertEqual(done.returncode, 1)


main()
