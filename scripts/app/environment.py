"""Runs first in each of the app's programs, and keeps the app's libraries from what they start."""

import ctypes
import os
import sys

# A browser that loaded the app's libraries in place of the system's would not start.
if "LD_LIBRARY_PATH_ORIG" in os.environ:
    os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG")
else:
    os.environ.pop("LD_LIBRARY_PATH", None)
if sys.platform == "win32":
    _startfile = os.startfile

    def _start_without_our_dlls(*arguments: str) -> None:
        ctypes.windll.kernel32.SetDllDirectoryW(None)
        try:
            _startfile(*arguments)
        finally:  # the app may still have libraries of its own to load
            ctypes.windll.kernel32.SetDllDirectoryW(sys._MEIPASS)

    os.startfile = _start_without_our_dlls  # which is how `webbrowser` opens a page
# The app's own programs then have to set themselves up afresh.
os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
