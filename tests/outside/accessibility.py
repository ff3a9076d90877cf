"""A program's widgets, as a screen reader finds them over AT-SPI."""

from __future__ import annotations

import functools
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, Gio, GLib  # noqa: E402

ROOT = "/org/a11y/atspi/accessible/root"
BUS = ("org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus")
LABELLED_BY = int(Atspi.RelationType.LABELLED_BY)

# Newer toolkits have other names for these roles.
ROLES = {"button": "push button", "toggle button": "push button", "grouping": "panel"}


@functools.cache
def connect() -> Any:
    """The accessibility bus of the first session that this process sees."""
    session = Gio.bus_get_sync(Gio.BusType.SESSION)
    session.set_exit_on_close(False)
    address, = session.call_sync("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress",
                                 None, None, 0, -1).unpack()
    flags = Gio.DBusConnectionFlags
    return Gio.DBusConnection.new_for_address_sync(
        address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION)


def call(program: str, path: str, interface: str, method: str, types: str = "",
         *values: object) -> Any:
    name = interface if "." in interface else f"org.a11y.atspi.{interface}"
    return connect().call_sync(program, path, name, method, GLib.Variant(f"({types})", values),
                               None, 0, -1).unpack()[0]


def find_program(pid: int) -> str | None:
    """A process's name on the bus, once it has joined the registry."""
    for name, _ in call("org.a11y.atspi.Registry", ROOT, "Accessible", "GetChildren"):
        if call(*BUS, "GetConnectionUnixProcessID", "s", name) == pid:
            return str(name)
    return None


@dataclass
class Node:
    role: str
    name: str
    states: int = field(repr=False)
    program: str = field(repr=False)
    path: str = field(repr=False)

    def has(self, state: str) -> bool:
        return bool(self.states >> int(getattr(Atspi.StateType, state.upper())) & 1)

    def call(self, interface: str, method: str, types: str = "", *values: object) -> Any:
        return call(self.program, self.path, interface, method, types, *values)


class Item(NamedTuple):
    node: Node
    n_children: int


class Tree:
    """Asking each widget in turn takes ten times as long as asking for the program's cache of
    them. But a widget is cached only once someone has asked its parent for it."""

    def __init__(self, program: str) -> None:
        self.program = program
        self.items: dict[str, Item] = {}
        self.children: dict[str, list[tuple[int, str]]] = defaultdict(list)
        self.is_whole = True

        for ((_, path), _, (_, parent), index, n_children, _, name, role, _,
             (low, high)) in call(program, "/org/a11y/atspi/cache", "Cache", "GetItems"):
            role_name = Atspi.role_get_name(Atspi.Role(role))
            node = Node(ROLES.get(role_name, role_name), name, high << 32 | low, program, path)
            self.items[path] = Item(node, n_children)
            self.children[parent].append((index, path))

    def ask_for_children(self, path: str) -> list[str]:
        return [child for _, child in call(self.program, path, "Accessible", "GetChildren")]

    def get_children(self, path: str) -> list[str]:
        """GTK 4.8 can cache a stack's hidden page in place of the one on show. A stack looks like
        any panel with one child, so those are asked."""
        if path == ROOT:
            return self.ask_for_children(path)

        node, n_children = self.items[path]
        known = sorted(self.children[path])
        may_be_stack = node.role == "panel" and n_children == 1
        if may_be_stack or [index for index, _ in known] != [*range(n_children)]:
            return self.ask_for_children(path)
        return [child for _, child in known]

    def have_cached(self, path: str) -> None:
        self.is_whole = False
        for child in self.ask_for_children(path):
            self.have_cached(child)

    def walk(self, parent: str = ROOT) -> Iterator[Node]:
        """The visible widgets. If some were not cached, `is_whole` is then false."""
        for path in self.get_children(parent):
            if path not in self.items:
                self.have_cached(path)
            elif (node := self.items[path].node).has("visible"):
                yield node
                if node.role != "table cell":
                    yield from self.walk(path)


def read(pid: int) -> list[Node]:
    """Every visible widget of a process, or none if they cannot be read just now."""
    try:
        program = find_program(pid)
        for _ in range(3 if program else 0):
            tree = Tree(str(program))
            nodes = list(tree.walk())
            if tree.is_whole:
                return nodes
    except GLib.Error:  # a widget or a program went away during the reading
        pass
    return []
