"""Desktops that are not set up as a developer's is."""

import os
import re
import shutil
import subprocess
import time
from collections import Counter
from pathlib import Path

from desktop import PATIENCE, until
from harness import KOREAN, WINDOW, WindowTest, main, numbers

ICONS = ("Minimize", "Maximize", "Close", "Main Menu", "Back", "Dismiss")


def colours(background, text):
    return (f"@define-color window_bg_color {background}; @define-color window_fg_color {text};"
            f"@define-color card_bg_color {background}; @define-color card_fg_color {text};")


def luminance(pixel):
    linear = [v / 3294 if v <= 10 else (v / 269 + 0.0521) ** 2.4 for v in pixel]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(pixels):
    """WCAG's ratio between the commonest colour and the one that differs most from it."""
    counts = Counter(pixels)
    ground = luminance(counts.most_common(1)[0][0]) + 0.05
    return max(max(ink / ground, ground / ink) for ink in (luminance(p) + 0.05 for p in counts))


class Setups(WindowTest):
    def faint_texts(self):
        widgets = [w for w in self.app.widgets() if w.name and w.box()[2] > 0
                   and w.role in ("label", "push button", "spin button")]
        off = [w.name for w in widgets if w.role == "push button" and not w.has("sensitive")]
        widgets = [w for w in widgets if w.name not in off]
        self.assertGreater(len(widgets), 4)
        buttons = [w.name for w in widgets if w.role == "push button"]
        widgets = [w for w in widgets if w.name not in ICONS
                   and (w.role != "label" or w.name not in buttons)]
        picture, (_, bottom) = self.desk.picture(), self.desk.size()
        ratios = {}
        for widget in widgets:
            x, y, width, height = widget.area(seconds=0)
            if width > 4 and y + height < bottom - 10:
                # Across the middle, clear of borders and focus rings.
                band = (x + 2, y + height // 4, width - 4, height // 2)
                ratios[widget.name] = contrast(picture.pixels(band))
        return {name: round(ratio, 1) for name, ratio in ratios.items() if ratio < 4.5}

    def check_contrast(self, **env):
        self.set_gtk("gtk-font-name=Sans 14")  # strokes wide enough to have their full colour
        self.launch(numbers("UDD"), "--logic", **env)
        for keys, name in (("", "Journey, Cross"), ("3 Return", "A sign"), ("d x", "[ERROR]"),
                           ("r u d d", "Final"), ("F1", "Rules")):
            self.desk.keys(*keys.split())
            self.app.wait(name).area()
            self.expect(self.faint_texts, {})

    def test_contrast_by_day(self):
        self.check_contrast()

    def test_contrast_by_night(self):
        self.check_contrast(ADW_DEBUG_COLOR_SCHEME="prefer-dark")

    def test_contrast_with_gtk_theme_dark(self):
        self.check_contrast(GTK_THEME="Adwaita:dark")

    def test_contrast_with_dark_colours_in_gtk_css(self):
        self.put_gtk("gtk.css", colours("#1d2021", "#ebdbb2"))
        self.check_contrast()

    def test_contrast_with_light_colours_on_a_dark_desktop(self):
        self.put_gtk("gtk.css", colours("#fbf1c7", "#282828"))
        self.check_contrast(ADW_DEBUG_COLOR_SCHEME="prefer-dark")

    def test_dark_theme_gets_the_night_scene(self):
        self.put_gtk("gtk.css", colours("#1d2021", "#ebdbb2"))
        self.launch()
        self.app.wait("Journey, Cross").area()
        self.expect(lambda: luminance(self.desk.picture().pixels((30, 20, 1, 1))[0]) < 0.1, True)

    def test_empty_gtk_theme_keeps_the_day_scene(self):
        self.launch(GTK_THEME="")
        self.app.wait("Journey, Cross").area()
        self.expect(lambda: luminance(self.desk.picture().pixels((30, 20, 1, 1))[0]) > 0.3, True)

    def test_columns_grow_with_the_font(self):
        for points, widths in ((11, range(500, 620)), (20, range(900, 1120))):
            self.set_gtk(f"gtk-font-name=Sans {points}")
            self.launch()
            self.resize(1260, 700)
            for page, row in (("How to Play", "Choose Up or Down"), ("Records", "No Games Yet")):
                self.menu(page)
                self.assertIn(self.app.wait(row).area()[2], widths)
                self.press("Escape")
                self.expect_gone(row)
            self.app.stop()

    def test_headings_grow_with_the_font(self):
        self.set_gtk("gtk-font-name=Sans 33")
        self.start()
        self.play("D")
        fall = self.app.wait("The lower pane", "label").area()[3]
        self.play("Q")
        *headings, text = (self.app.wait(name, "label").area()[3]
                           for name in ("The bridge wins", "Final result", "Outcome"))
        self.assertGreaterEqual(min(fall, *headings), text - 2)
        self.assertGreater(text, 40)

    def test_usual_text_loads_no_svg_library(self):
        if not os.environ["TOOLKIT_VERSION"].startswith("4.8."):
            self.skipTest("newer icon themes have only SVG icons")
        self.start()
        self.app.wait("Up", "push button").area()
        self.assertNotIn("librsvg", Path(f"/proc/{self.app.process.pid}/maps").read_text())

    def test_the_installed_icon_is_not_read_at_start_up(self):
        apps = self.folder.parent / "icons" / "hicolor" / "scalable" / "apps"
        apps.mkdir(parents=True)
        # Opening a pipe that has no writer never returns.
        os.mkfifo(apps / "io.github.bridge_crossing.BridgeCrossing.svg")
        self.launch()
        self.see("The bridge crossing game begins.")

    def test_letter_keys_show_the_focus(self):
        def blue():
            edge = self.desk.picture().pixels((x + width // 2, y - 10, 1, 20))
            return sum(blue - red > 60 for red, _, blue in edge)

        self.launch(numbers("UUUUU"))
        self.click("Start")
        x, y, width, _ = self.app.wait("Up", "push button").area()
        self.desk.park_pointer()
        [face] = until(lambda: (now := blue(), time.sleep(0.5)) and now == blue() > 0 and [now])

        # The ring fades after a few seconds, so each look follows a letter of its own.
        self.assertTrue(until(lambda: self.play("X") or blue() > face))

    def test_korean_with_no_font_for_it(self):
        latin = Path("/usr/share/fonts/truetype/dejavu")
        if not latin.is_dir():
            self.skipTest("needs the DejaVu fonts where Debian puts them")
        self.put_gtk("fonts.conf", f"<fontconfig><dir>{latin}</dir>"
                     f"<cachedir>{self.config}/cache</cachedir></fontconfig>")
        self.launch(numbers("UDD"), **KOREAN, LANGUAGE="ko",
                    FONTCONFIG_FILE=str(self.config / "gtk-4.0/fonts.conf"))
        self.see("No installed font can draw Korean, so the game is in English.")
        self.click("Dismiss")
        self.desk.type("3\nudd")
        self.see("Outcome: success")
        self.expect_gone("No installed font")
        self.assertEqual([w.name for w in self.app.widgets() if not w.name.isascii()], [])

    def test_relative_data_home_is_ignored(self):
        home = self.config.parent
        self.folder = home / ".local/share/bridge-crossing"
        self.launch(prefix=["env", "-C", home], HOME=str(home), XDG_DATA_HOME="relative")
        self.desk.keys("Return")
        self.expect_commands("")
        self.assertFalse((home / "relative/bridge-crossing").exists())

    def test_missing_schema_is_an_error(self):
        if list(Path("/usr/local/share/glib-2.0/schemas").glob("*BridgeCrossing*")):
            self.skipTest("the game is installed, so its schema cannot be missing")
        stray = shutil.copy(WINDOW, self.config.parent)
        done = subprocess.run([stray], env=os.environ | {"GSETTINGS_SCHEMA_DIR": "/nowhere"},
                              capture_output=True, text=True, timeout=60)
        self.assertEqual(done.returncode, 1, done.stderr)
        self.assertRegex(done.stderr, r"(?m)^\[ERROR\] The settings schema is missing")

    def test_schema_of_another_version_is_an_error_or_is_passed_over(self):
        if list(Path("/usr/local/share/glib-2.0/schemas").glob("*BridgeCrossing*")):
            self.skipTest("the game is installed, so its own schema is always found")
        [source] = (Path(WINDOW).parent.parent / "data").glob("*.gschema.xml")
        schema = source.read_text()
        build = self.config.parent
        for folder in ("meson-info", "data", "src"):
            (build / folder).mkdir()
        stray = shutil.copy(WINDOW, build / "src")
        keys = re.findall(r'(?s)(<key name="(.*?)".*?</key>)', schema)
        self.assertIn("grade", [name for _, name in keys])

        for key, name in keys:
            for other in ("", f'<key name="{name}" type="ay"><default>[]</default></key>'):
                (build / "data" / source.name).write_text(schema.replace(key, other))
                subprocess.run(["glib-compile-schemas", "--strict", build / "data"], check=True)
                done = subprocess.run([stray], env=os.environ | {"GSETTINGS_SCHEMA_DIR": "/none"},
                                      capture_output=True, text=True, timeout=PATIENCE)
                self.assertEqual(done.returncode, 1, f"{name}: {done.stderr}")
                self.assertRegex(done.stderr, r"(?m)^\[ERROR\] The settings schema")

        self.app = self.desk.launch([stray], **self.env)
        self.see("Bridge length")
        self.assertEqual(self.app.stop(), 0)


main()
