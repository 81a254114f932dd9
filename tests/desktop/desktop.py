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

from gi.repository import GLib

from screen import SESSION, Screen, State, ask_bus, call

APP_ID = "io.github.pipsum.Pipsum"
PATIENCE_SECONDS = int(os.environ.get("PIPSUM_TEST_PATIENCE", 90))


def wait(condition, what):
    """The first true value of condition()."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"Gave up waiting for {what}")
        time.sleep(0.02)
    return value


def xdotool(*words):
    return subprocess.run(["xdotool", *words], capture_output=True, text=True).stdout


def keys(*names):
    xdotool("key", *names)


def find_window(title):
    return xdotool("search", "--onlyvisible", "--name", f"^{title}$").split()


def box_of(node):
    def laid_out():
        box = node.get_box()
        return box if box.width > 0 else None
    return wait(laid_out, f"the layout of “{node.name}”")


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
        self.log = self.enterContext(tempfile.TemporaryFile("w+"))
        self.addCleanup(self.check_log)
        self.addCleanup(self.end_program)

    def check_log(self):
        """The program is no child of the test, so only its words tell of a crash at the end."""
        self.log.seek(0)
        self.assertNotRegex(self.log.read(), r"-(CRITICAL|ERROR)|GObject-WARNING|Sanitizer")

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
        wait(lambda: not ask_bus(SESSION, "NameHasOwner", APP_ID), "the program to leave the bus")
        self.pid = None

    def launch(self, **variables):
        """From the menu entry, found by its name as a desktop would find it."""
        subprocess.run(["gtk4-launch", APP_ID], env={**self.env, **variables}, cwd=self.folder,
                       stderr=self.log, check=True)
        self.window = wait(lambda: find_window("Pipsum"), "the window")[0]
        self.pid = int(xdotool("getwindowpid", self.window))
        xdotool("windowactivate", "--sync", self.window)
        self.screen = wait(lambda: Screen.of_process(self.pid), "the accessible tree")

    def quit(self):
        keys("ctrl+q")
        self.wait_for_end()

    def read(self, window=None):
        """Every node, or those of the window with this title."""
        return [node for top in self.screen.read().children if window in (None, top.name)
                for node in top.descend()]

    def find(self, name, role=None, window=None):
        def search():
            return [node for node in self.read(window)
                    if node.name == name and role in (None, node.role)]
        return wait(search, f"“{name}” on screen")[0]

    def see(self, words):
        """Waits until the Experiment page's chart says this of itself to a screen reader."""
        chart = self.find("Chart of the rolls")
        wait(lambda: words in chart.get_description(), f"“{words}”")

    def click_at(self, x, y, window=None):
        xdotool("mousemove", "--window", window or self.window, str(x), str(y), "click", "1")

    def click(self, node, window=None):
        box = box_of(node)
        self.click_at(box.x + box.width // 2, box.y + box.height // 2, window)

    def tab_around(self):
        """Presses Tab, and yields the nodes with the focus, until it is back at one of them."""
        def get_focus():
            return {node.path: node for node in self.read() if node.focused}

        def moved():
            now = get_focus()
            return now if now.keys() != focus.keys() else None

        focus, stops = get_focus(), []
        while focus.keys() not in stops:
            stops.append(focus.keys())
            yield from focus.values()
            keys("Tab")
            focus = wait(moved, f"Tab to leave {[node.name for node in focus.values()]}")

    def act(self, action, target=None):
        """Does what a menu item does."""
        call(SESSION, APP_ID, f"/{APP_ID.replace('.', '/')}/window/1", "org.gtk.Actions.Activate",
             "sava{sv}", action, [] if target is None else [GLib.Variant("s", target)], {})

    def paste(self, target):
        command = ["xclip", "-o", "-selection", "clipboard", "-t", target]
        return wait(lambda: subprocess.run(command, capture_output=True).stdout, "the clipboard")

    def type_roll(self, text):
        keys("ctrl+l")
        xdotool("type", text)

    def await_dialog(self, title):
        dialog = wait(lambda: find_window(title), f"the {title} dialog")[0]
        xdotool("windowactivate", "--sync", dialog)
        return dialog

    def answer_dialog(self, title, path):
        dialog = self.await_dialog(title)
        entry = self.find("Name:", "text", title)
        wait(entry.get_text, "the suggested name")
        self.click(entry, dialog)
        self.enter_path(title, entry, path)

    def enter_path(self, title, entry, path):
        """All at once: the dialog would complete a half-typed path whenever it had looked it up."""
        wait(lambda: entry.has_state(State.FOCUSED), "the focus in the dialog")
        entry.set_text(str(path))
        dialog = find_window(title)[0]  # the next one may have the same title
        keys("Return")
        wait(lambda: dialog not in find_window(title), "the dialog to close")
        xdotool("windowactivate", "--sync", self.window)

    def command(self, *words):
        return subprocess.run([self.programs / "pipsum-cli", *words], env=self.env, check=True,
                              capture_output=True).stdout
