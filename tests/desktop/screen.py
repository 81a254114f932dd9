"""Reads a program's windows over AT-SPI, as a screen reader does.

libatspi asks for each widget in turn, which takes a second for one window, and gives up on a busy
program. One call of Cache.GetItems tells of them all.
"""

from collections import defaultdict, namedtuple

import gi
from gi.repository import Gio, GLib

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi  # noqa: E402

State = Atspi.StateType
Box = namedtuple("Box", "x y width height")
Item = namedtuple("Item", "path parent index n_children name role description states")

ROOT = "/org/a11y/atspi/accessible/root"
PROPERTIES = "org.freedesktop.DBus.Properties"


def call(bus, name, path, method, signature="", *arguments):
    return bus.call_sync(name, path, *method.rsplit(".", 1),
                         GLib.Variant(f"({signature})", arguments), None, Gio.DBusCallFlags.NONE,
                         90_000)


def ask_bus(bus, method, *names):
    return call(bus, "org.freedesktop.DBus", "/", f"org.freedesktop.DBus.{method}",
                "s" * len(names), *names)[0]


def holds(states, state):
    return bool(states[state // 32] >> state % 32 & 1)


SESSION = Gio.bus_get_sync(Gio.BusType.SESSION)
BUS = Gio.DBusConnection.new_for_address_sync(
    call(SESSION, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus.GetAddress")[0],
    Gio.DBusConnectionFlags.AUTHENTICATION_CLIENT | Gio.DBusConnectionFlags.MESSAGE_BUS_CONNECTION)


class Node:
    """A widget. Its attributes are as Screen.read() found them, and its methods ask anew."""

    def __init__(self, screen, item, parent):
        self.screen, self.parent, self.children = screen, parent, []
        self.path, self.name, self.role = item.path, item.name, item.role
        self.description = item.description
        self.focused = holds(item.states, State.FOCUSED)

    def descend(self):
        """The node and everything in it."""
        yield self
        for child in self.children:
            yield from child.descend()

    def call(self, method, *arguments):
        return self.screen.call(self.path, f"org.a11y.atspi.{method}", *arguments)

    def get(self, interface, name):
        return self.screen.call(self.path, f"{PROPERTIES}.Get", "ss",
                                f"org.a11y.atspi.{interface}", name)[0]

    def has_state(self, state):
        return holds(self.call("Accessible.GetState")[0], state)

    def get_description(self):
        return self.get("Accessible", "Description")

    def get_box(self):
        return Box(*self.call("Component.GetExtents", "u", Atspi.CoordType.WINDOW)[0])

    def get_text(self):
        return self.call("Text.GetText", "ii", 0, self.get("Text", "CharacterCount"))[0]

    def set_text(self, text):
        self.call("EditableText.SetTextContents", "s", text)

    def get_value(self):
        return self.get("Value", "CurrentValue")

    def set_value(self, value):
        self.screen.call(self.path, f"{PROPERTIES}.Set", "ssv", "org.a11y.atspi.Value",
                         "CurrentValue", GLib.Variant("d", value))

    def activate(self):
        self.call("Action.DoAction", "i", 0)


class Screen:
    def __init__(self, bus_name):
        self.bus_name = bus_name
        self.unpacked = {}

    @classmethod
    def of_process(cls, pid):
        """None until the program has registered."""
        for name, _ in call(BUS, "org.a11y.atspi.Registry", ROOT,
                            "org.a11y.atspi.Accessible.GetChildren")[0]:
            try:
                if ask_bus(BUS, "GetConnectionUnixProcessID", name) == pid:
                    screen = cls(name)
                    # The registry lists it at once, but GTK makes the cache only on the reply.
                    screen.get_items()
                    return screen
            except GLib.Error:  # That is still to come, or it is an earlier program that has gone.
                continue
        return None

    def call(self, *arguments):
        return call(BUS, self.bus_name, *arguments)

    def unpack(self, variant):
        """Unpacking is the slow part of a reading, and few widgets change between two."""
        key = variant.get_data_as_bytes().get_data()
        if key not in self.unpacked:
            (_, path), _, (_, parent), index, n_children, _, name, role, *rest = variant.unpack()
            self.unpacked[key] = Item(path, parent, index, n_children, name,
                                      Atspi.role_get_name(Atspi.Role(role)), *rest)
        return self.unpacked[key]

    def get_items(self):
        items = self.call("/org/a11y/atspi/cache",
                          "org.a11y.atspi.Cache.GetItems").get_child_value(0)
        unpacked = (self.unpack(items.get_child_value(i)) for i in range(items.n_children()))
        return {item.path: item for item in unpacked}

    def get_children(self, path):
        try:
            return [child for _, child in
                    self.call(path, "org.a11y.atspi.Accessible.GetChildren")[0]]
        except GLib.Error as error:
            if not error.matches(Gio.dbus_error_quark(), Gio.DBusError.UNKNOWN_METHOD):
                raise
            return []  # The widget has just gone.

    def introduce(self, path):
        """GTK lists a widget only once somebody has asked its parent for it."""
        for child in self.get_children(path):
            self.introduce(child)

    def read(self):
        """The application's node, whose children are its windows."""
        while True:
            items = self.get_items()
            listed = defaultdict(list)
            for item in sorted(items.values(), key=lambda item: item.index):
                if item.index >= 0 and holds(item.states, State.VISIBLE):
                    listed[item.parent].append(item.path)
            strangers = []

            def grow(item, parent):
                node = Node(self, item, parent)
                paths = listed[item.path]
                if parent is None or len(paths) != item.n_children:
                    paths = self.get_children(item.path)
                strangers.extend(path for path in paths if path not in items)
                node.children = [grow(items[path], node) for path in paths if path in items]
                return node

            root = grow(items[ROOT], None)
            if not strangers:
                return root
            for path in strangers:
                self.introduce(path)
