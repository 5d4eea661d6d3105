"""Drives headless Chromium through its DevTools protocol, over a pair of pipes."""

import json
import os
import shutil
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

CHROMIUM = shutil.which("chromium")
FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
         "--disable-component-update", "--disable-sync", "--remote-debugging-pipe"]
KEY_CODES = {"Tab": 9, "Enter": 13, " ": 32, "End": 35, "Home": 36, "ArrowLeft": 37, "ArrowRight": 39}
MEASURES = Path(__file__).with_name("measures.js").read_text()


class Browser:
    def __init__(self):
        self.profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
        # Chromium reads commands from descriptor 3, and answers on descriptor 4.
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null', "sh", CHROMIUM, *FLAGS, *as_root,
             f"--user-data-dir={self.profile.name}"],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, start_new_session=True)
        self.received = b""
        self.count = 0
        self.session = {}
        target = self.send("Target.createTarget", url="about:blank")
        self.session = self.send("Target.attachToTarget", flatten=True, **target)
        self.send("Emulation.setFocusEmulationEnabled", enabled=True)

    def close(self):
        with self.process:
            os.killpg(self.process.pid, signal.SIGKILL)
        self.profile.cleanup()

    def receive(self):
        while b"\0" not in self.received:
            if not (more := self.process.stdout.read1()):
                raise RuntimeError("Chromium has ended")
            self.received += more
        message, _, self.received = self.received.partition(b"\0")
        return json.loads(message)

    def send(self, method, **parameters):
        self.count += 1
        command = {"id": self.count, "method": method, "params": parameters, **self.session}
        self.process.stdin.write(json.dumps(command).encode() + b"\0")
        self.process.stdin.flush()
        while (answer := self.receive()).get("id") != self.count:
            pass
        if "error" in answer or "exceptionDetails" in answer["result"]:
            raise RuntimeError(answer)
        return answer["result"]

    def value_of(self, script):
        return self.send("Runtime.evaluate", expression=script, returnByValue=True, awaitPromise=True,
                         userGesture=True)["result"].get("value")

    def wait_for(self, script):
        deadline = time.monotonic() + 60
        while not (value := self.value_of(script)):
            if time.monotonic() > deadline:
                raise AssertionError(f"this never became true: {script}")
            time.sleep(0.05)
        return value

    def resize(self, width):
        self.send("Emulation.setDeviceMetricsOverride", width=width, height=768, deviceScaleFactor=1, mobile=False)

    def open(self, page, query="", scheme="light"):
        """Opens the file in a window of 1366x768, and loads measures.js into it."""
        self.resize(1366)
        self.send("Emulation.setEmulatedMedia", features=[{"name": "prefers-color-scheme", "value": scheme}])
        self.value_of("window.isOld = true; try { localStorage.clear(); } catch {}")
        self.send("Page.navigate", url=page.as_uri() + query)
        self.wait_for("!window.isOld && document.readyState === 'complete'")
        self.value_of(MEASURES)

    def press(self, *keys):
        for key in keys:
            text = {"Enter": "\r"}.get(key, key if len(key) == 1 else "")
            code = KEY_CODES.get(key, 0)
            self.send("Input.dispatchKeyEvent", type="keyDown", key=key, text=text, windowsVirtualKeyCode=code)
            self.send("Input.dispatchKeyEvent", type="keyUp", key=key, windowsVirtualKeyCode=code)


@unittest.skipUnless(CHROMIUM, "Chromium is not installed")
class BrowserTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.browser = Browser()
        cls.addClassCleanup(cls.browser.close)
