"""Export and Import, through the real file chooser."""

import fcntl
from pathlib import Path

from desktop import pump
from gi.repository import Gio, GLib
from harness import DATA, WindowTest, main

# GTK's file chooser leaks.
CHOOSING = {"LSAN_OPTIONS": "detect_leaks=0"}

PORTAL = "org.freedesktop.portal.Desktop"
CHOOSER = """<node><interface name="org.freedesktop.portal.FileChooser">
<property name="version" type="u" access="read"/>
<method name="OpenFile"><arg type="s"/><arg type="s"/><arg type="a{sv}"/>
<arg type="o" direction="out"/></method></interface></node>"""


class Transfer(WindowTest):
    def test_export_and_import_on_another_machine(self):
        self.put("history.txt", (DATA / "format-2/history.txt").read_text())
        exported = self.config.parent / "my records.txt"
        self.launch(**CHOOSING)
        self.menu("Records")
        self.see("Games played: 12.")
        self.desk.keys("alt+e")
        self.desk.choose_file("Export Records", exported)
        self.see("Exported 12 games.")
        self.app.stop()

        self.setUp()
        self.launch(**CHOOSING)
        self.menu("Records")
        self.click("Import")
        self.desk.choose_file("Import Records", exported)
        self.see("Imported 12 new games.", "Games played: 12. Bridges crossed: 10.")

    def test_import_shows_a_bar_until_it_is_done(self):
        self.put("history.txt", "")
        self.launch(**CHOOSING)
        self.menu("Records")
        self.see("No Games Yet")
        self.assertIsNone(self.app.find("Importing games"))
        self.click("Import")
        with (self.folder / "history.txt").open("r+") as history:
            fcntl.flock(history, fcntl.LOCK_EX)  # which holds the import up
            self.desk.choose_file("Import Records", DATA / "format-2/history.txt")
            self.app.wait("Importing games", "progress bar")
        self.see("Imported 12 new games.")
        self.expect_gone("Importing games")

    def test_a_file_that_is_no_history_changes_nothing(self):
        self.put("notes <b>.txt", "milk")
        self.launch(**CHOOSING)
        self.menu("Records")
        self.click("Import")
        self.desk.choose_file("Import Records", self.folder / "notes <b>.txt")
        self.see("[ERROR] “notes <b>.txt” is not a history", "No Games Yet")
        self.assertFalse((self.folder / "history.txt").exists())

    def test_a_flatpak_with_no_chooser_says_so(self):
        if Path(f"/usr/share/dbus-1/services/{PORTAL}.service").exists():
            self.skipTest("a portal is installed, so it cannot be missing")
        for button in ("alt+e", "alt+i"):
            self.launch(FLATPAK_ID="test")
            self.menu("Records")
            self.see("No Games Yet")
            self.press(button)
            self.see("[ERROR] This desktop’s file chooser could not be opened.")
            self.app.stop()

    def test_a_flatpak_with_a_chooser_opens_it(self):
        self.launch(FLATPAK_ID="test", **CHOOSING)
        self.menu("Records")
        bus = Gio.bus_get_sync(Gio.BusType.SESSION)
        [interface] = Gio.DBusNodeInfo.new_for_xml(CHOOSER).interfaces
        asked = []  # some GTKs ask this portal, and the others open a chooser of their own
        portal = bus.register_object("/org/freedesktop/portal/desktop", interface,
                                     lambda *call: asked.append(call[5:]),
                                     lambda *_: GLib.Variant("u", 3), None)
        self.addCleanup(bus.unregister_object, portal)
        self.addCleanup(Gio.bus_unown_name, Gio.bus_own_name_on_connection(bus, PORTAL, 0))
        self.click("Import")
        self.expect(lambda: pump() or (asked[0][0][1] if asked else self.desk.title()),
                    "Import Records")

    def test_the_chooser_can_be_cancelled_or_left_open(self):
        self.launch(**CHOOSING)
        self.menu("Records")
        for then in ("Escape", None):
            self.click("Import")
            self.expect(self.desk.title, "Import Records")
            if then:
                self.press(then)
                self.expect(self.desk.title, "Bridge Crossing")
                self.assertIsNone(self.app.find("[ERROR]"))
        self.assertEqual(self.app.stop(), 0)


main()
