"""Installs Pipsum under a scratch folder and uses it from outside, as a person would: the desktop
entry starts it, xdotool types and clicks, and AT-SPI reads the screen."""

import os
import shutil
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

import pyatspi
from gi.repository import GLib

# Warnings are fatal for Pipsum only: libatspi may warn here while the program is starting.
GLib.log_set_always_fatal(GLib.LogLevelFlags.LEVEL_ERROR)

APP_ID = "io.github.pipsum.Pipsum"
PATIENCE_SECONDS = int(os.environ.get("PIPSUM_TEST_PATIENCE", 90))


def wait(condition, what):
    """The first true value of condition()."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"Gave up waiting for {what}")
        time.sleep(0.1)
    return value


def xdotool(*words):
    return subprocess.run(["xdotool", *words], capture_output=True, text=True).stdout


def find_window(title):
    return xdotool("search", "--onlyvisible", "--name", f"^{title}$").split()


def is_on_the_bus():
    return b"true" in subprocess.run(
        ["gdbus", "call", "--session", "--dest", "org.freedesktop.DBus", "--object-path", "/",
         "--method", "org.freedesktop.DBus.NameHasOwner", APP_ID],
        check=True, capture_output=True).stdout


def descend(node):
    """The node and everything in it."""
    yield node
    for child in node:
        if child is not None:
            yield from descend(child)


def install(stage):
    """Returns the prefix, which is not the one that was configured."""
    subprocess.run(["meson", "install", "-C", os.environ["PIPSUM_BUILD"], "--no-rebuild", "--quiet",
                    "--destdir", stage], check=True)
    configured = os.environ["PIPSUM_PREFIX"]
    prefix = Path(stage + configured)
    data = prefix / os.environ["PIPSUM_DATADIR"]

    # What an installation without --destdir does by itself.
    subprocess.run(["glib-compile-schemas", data / "glib-2.0/schemas"], check=True)
    entry = data / f"applications/{APP_ID}.desktop"
    entry.write_text(entry.read_text().replace(f'Exec="{configured}', f'Exec="{prefix}'))
    return prefix


class DesktopTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        stage = tempfile.mkdtemp(prefix="pipsum stage ")
        cls.addClassCleanup(shutil.rmtree, stage)
        prefix = install(stage)
        cls.programs = prefix / os.environ["PIPSUM_BINDIR"]
        cls.data = prefix / os.environ["PIPSUM_DATADIR"]

    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(prefix="pipsum-desktop-"))
        self.addCleanup(shutil.rmtree, self.folder)
        self.env = {
            **os.environ,
            "XDG_DATA_DIRS": f"{self.data}:{os.environ.get('XDG_DATA_DIRS') or '/usr/share'}",
            "XDG_DATA_HOME": str(self.folder / "data"),
            # GTK's own Save dialog leaks.
            "ASAN_OPTIONS": os.environ["ASAN_OPTIONS"] + ":detect_leaks=0",
        }
        del self.env["GSETTINGS_SCHEMA_DIR"]
        shutil.rmtree(Path(os.environ["XDG_CONFIG_HOME"], "glib-2.0"), ignore_errors=True)
        self.pid = None
        self.addCleanup(self.end_program)

    def end_program(self):
        if self.pid is not None:
            os.kill(self.pid, signal.SIGTERM)
            self.wait_for_end()

    def wait_for_end(self):
        status = Path(f"/proc/{self.pid}/stat")

        def ended():
            try:
                return status.read_text().rsplit(")", 1)[1].split()[0] == "Z"
            except OSError:
                return True

        wait(ended, "the program to end")
        # Its other threads outlive the first, and the next launch would hand over to them.
        wait(lambda: not is_on_the_bus(), "the program to leave the bus")
        self.pid = None

    def launch(self, **variables):
        """From the menu entry, found by its name as a desktop would find it."""
        subprocess.run(["gtk4-launch", APP_ID], env={**self.env, **variables}, cwd=self.folder,
                       check=True)
        self.window = wait(lambda: find_window("Pipsum"), "the window")[0]
        self.pid = int(xdotool("getwindowpid", self.window))
        xdotool("windowactivate", "--sync", self.window)
        self.root = wait(self.find_application, "the accessible tree")

    def find_application(self):
        for application in pyatspi.Registry.getDesktop(0):
            try:
                if application.get_process_id() == self.pid and application.childCount > 0:
                    return application
            except Exception:  # It is an earlier program, which has just gone.
                continue
        return None

    def quit(self):
        xdotool("key", "ctrl+q")
        self.wait_for_end()

    def find(self, name, role=None):
        def search():
            return [node for node in descend(self.root)
                    if node.name == name and role in (None, node.getRoleName())]
        return wait(search, f"“{name}” on screen")[0]

    def click(self, node, window):
        box = node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
        xdotool("mousemove", "--window", window, str(box.x + box.width // 2),
                str(box.y + box.height // 2), "click", "1")

    def act(self, action):
        """Does what a menu item does."""
        subprocess.run(["gdbus", "call", "--session", "--dest", APP_ID, "--object-path",
                        f"/{APP_ID.replace('.', '/')}/window/1", "--method",
                        "org.gtk.Actions.Activate", action, "[]", "{}"],
                       check=True, capture_output=True)

    def paste(self, target):
        command = ["xclip", "-o", "-selection", "clipboard", "-t", target]
        return wait(lambda: subprocess.run(command, capture_output=True).stdout, "the clipboard")

    def type_roll(self, text):
        xdotool("key", "ctrl+l")
        xdotool("type", text)

    def answer_dialog(self, title, path):
        dialog = wait(lambda: find_window(title), f"the {title} dialog")[0]
        xdotool("windowactivate", "--sync", dialog)
        time.sleep(0.5)  # The dialog fills in its folder and name after it appears.
        self.click(self.find("Name:", "text"), dialog)
        xdotool("key", "ctrl+a")
        xdotool("type", str(path))
        time.sleep(0.5)
        xdotool("key", "Return")
        wait(lambda: not find_window(title), "the dialog to close")
        xdotool("windowactivate", "--sync", self.window)

    def command(self, *words):
        return subprocess.run([self.programs / "pipsum-cli", *words], env=self.env, check=True,
                              capture_output=True).stdout
