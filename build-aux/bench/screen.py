"""Watch the X screen for drawing, without polling it."""

from __future__ import annotations

import select
import time
from typing import Any

from Xlib import XK, X, display
from Xlib.ext import damage, xtest

# A blank window has a handful of colours. Smoothed text has dozens.
COLOURS_IN_TEXT = 24


def has_text(pixmap: Any, area: Any) -> bool:
    image = pixmap.get_image(0, 0, area.width, area.height, X.ZPixmap, 0xFFFFFF)
    return len(set(memoryview(image.data).cast("I"))) >= COLOURS_IN_TEXT


class Screen:
    def __init__(self) -> None:
        self.display = display.Display()
        self.root = self.display.screen().root
        self.pen = self.root.create_gc(subwindow_mode=X.IncludeInferiors, graphics_exposures=False)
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

    def keep(self, area: Any) -> Any:
        """Have the X server put a copy of that part of the screen aside."""
        copy = self.root.create_pixmap(area.width, area.height, self.display.screen().root_depth)
        copy.copy_area(self.pen, self.root, area.x, area.y, area.width, area.height, 0, 0)
        self.display.flush()
        return copy

    def wait_for_text(self) -> float:
        """The moment at which text was first drawn. Reading pixels is slow, and would hold up both
        the program and the timing, so that waits until the screen is still."""
        moments: list[float] = []
        while not moments:
            drawings: list[tuple[float, Any, Any]] = []
            while areas := self.next_drawing(0.3 if drawings else 20):
                drawn = time.perf_counter()
                drawings += [(drawn, area, self.keep(area)) for area in areas]
            if not drawings:
                raise TimeoutError("no text appeared")

            for drawn, area, copy in drawings:
                if not moments and has_text(copy, area):
                    moments.append(drawn)
                copy.free()
        return moments[0]

    def press(self, key: str) -> float:
        """Tap a key, and return the moment at which that was sent."""
        code = self.display.keysym_to_keycode(XK.string_to_keysym(key))
        xtest.fake_input(self.display, X.KeyPress, code)
        xtest.fake_input(self.display, X.KeyRelease, code)
        sent = time.perf_counter()
        self.display.flush()
        return sent
