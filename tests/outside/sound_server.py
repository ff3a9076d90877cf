"""A real PulseAudio on a private desktop, with no sound card, and a recording of what it plays."""

from __future__ import annotations

import cmath
import math
import operator
import os
import shutil
import signal
import subprocess
import threading
import time
from array import array
from collections.abc import Sequence

from desktop import Desktop, until

RATE = 48000
FULL_SCALE = 32768
IS_INSTALLED = all(map(shutil.which, ("pulseaudio", "pactl", "parec")))


def strength(samples: Sequence[int], hertz: float) -> float:
    """The greatest level that one frequency has in any twentieth of a second."""
    turns = [cmath.exp(1j * math.tau * hertz * n / RATE) for n in range(RATE // 20)]
    levels = (abs(sum(map(operator.mul, turns, samples[at:at + len(turns)])))
              for at in range(0, len(samples), len(turns)))
    return float(max(levels, default=0)) * 2 / len(turns)


def pitch(samples: Sequence[int]) -> int:
    """The frequency of the strongest piano key at the start of a sound."""
    keys = (440 * 2 ** (semitones / 12) for semitones in range(-12, 25))
    _, hertz = max((strength(samples[:RATE // 10], key), key) for key in keys)
    return round(hertz)


class Recording:
    """What the sink named "out" plays."""

    def __init__(self, latency_ms: int = 10) -> None:
        self.samples = array("h")
        self.blocks: list[tuple[float, int]] = []  # when each came, and its first sample
        self.taken = 0
        self.recorder = subprocess.Popen(
            ["parec", "--device=out.monitor", "--raw", "--format=s16ne", f"--rate={RATE}",
             "--channels=1", f"--latency-msec={latency_ms}"],
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.reader = threading.Thread(target=self.read, daemon=True)
        self.reader.start()
        assert until(lambda: self.samples), "nothing can be recorded"

    def read(self) -> None:
        assert self.recorder.stdout
        with self.recorder.stdout as pipe:
            while data := os.read(pipe.fileno(), 1 << 16):
                self.blocks.append((time.perf_counter(), len(self.samples)))
                self.samples.frombytes(data)

    def stop(self) -> None:
        self.recorder.kill()
        self.recorder.wait()
        self.reader.join()

    def ask(self, kind: str) -> str:
        return subprocess.run(["pactl", "list", kind], capture_output=True, text=True).stdout

    def streams(self) -> tuple[str, ...]:
        """Whether each program's stream is "playing" or "resting"."""
        return tuple("resting" if "Corked: yes" in stream else "playing"
                     for stream in self.ask("sink-inputs").split("Sink Input #")[1:])

    def is_silent(self) -> bool:
        return not any(self.samples[-RATE // 8:])

    def heard(self) -> Sequence[int]:
        """What has not been taken yet, without silences, such as a busy machine leaves."""
        return array("h", filter(None, self.samples[self.taken:]))

    def take(self, seconds: float = 0.3) -> Sequence[int]:
        """Wait for at least so much sound, and for its end."""
        assert until(lambda: len(self.heard()) >= seconds * RATE), \
            f"only {len(self.heard()) / RATE:.2f} s of sound"
        assert until(self.is_silent), "the sound never ends"
        sound, self.taken = self.heard(), len(self.samples)
        return sound


class SoundServer(Recording):
    def __init__(self, desk: Desktop) -> None:
        # With rewinds, the sink could take back what the recorder has already been given.
        self.server = desk.spawn([
            "pulseaudio", "-n", "--daemonize=no", "--use-pid-file=no", "--exit-idle-time=-1",
            "--realtime=no", "--high-priority=no",
            "--load", f"module-null-sink sink_name=out rate={RATE} channels=1 norewinds=1",
            "--load", f"module-native-protocol-unix socket={desk.sound_socket} auth-anonymous=1"])
        assert until(lambda: self.ask("sinks")), self.server.log.read_text()
        super().__init__()

    def stop(self) -> None:
        self.server.stop(signal.SIGKILL)
        super().stop()
