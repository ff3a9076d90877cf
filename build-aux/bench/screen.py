"""Watch the X screen for drawing, without polling it."""

from __future__ import annotations

import select
import time
from typing import Any

from Xlib import XK, X, display
from Xlib.ext import damage, xtest

# A blank window has a handful of colours. Smoothed text has dozens.
COLOURS_IN_TEXT = 24


class Screen:
    def __init__(self) -> None:
        self.display = display.Display()
        self.root = self.display.screen().root
        self.display.damage_query_version()
        self.root.damage_create(damage.DamageReportRawRectangles)
        self.display.sync()

    def next_drawing(self, seconds: float) -> list[Any]:
        """The rectangles of the next drawing, or none if the screen stays still."""
        deadline = time.perf_counter() + seconds
        while True:
            events = [self.display.next_event() for _ in range(self.display.pending_events())]
            areas = [event.area for event in events if hasattr(event, "area")]
            left = deadline - time.perf_counter()
            if areas or left <= 0:
                return areas
            select.select([self.display], [], [], left)

    def wait_until_still(self, seconds: float = 0.15) -> None:
        while self.next_drawing(seconds):
            pass

    def wait_for_text(self) -> float:
        """The moment at which text was first drawn."""
        while areas := self.next_drawing(20):
            drawn = time.perf_counter()
            for area in areas:
                image = self.root.get_image(area.x, area.y, area.width, area.height, X.ZPixmap,
                                            0xFFFFFF)
                if len(set(memoryview(image.data).cast("I"))) >= COLOURS_IN_TEXT:
                    return drawn
        raise TimeoutError("no text appeared")

    def press(self, key: str) -> float:
        """Tap a key, and return the moment at which that was sent."""
        code = self.display.keysym_to_keycode(XK.string_to_keysym(key))
        xtest.fake_input(self.display, X.KeyPress, code)
        xtest.fake_input(self.display, X.KeyRelease, code)
        sent = time.perf_counter()
        self.display.flush()
        return sent
