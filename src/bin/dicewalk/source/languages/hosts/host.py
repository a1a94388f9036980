"""Compiles and runs copies of a program, one after another. `bulk/host.rs` has the protocol."""

import _thread
import builtins
import io
import os
import signal
import sys
import threading
import time
from types import CodeType
from typing import IO, Any

FILE = "main.py"
MOST_OUTPUT = 1 << 16

requests = os.fdopen(os.dup(0), "rb")
replies = os.fdopen(os.dup(1), "wb")
real_open = builtins.open
# By this process's own CPU clock, so that a busy machine stops no copy.
deadline = float("inf")


class Stopped(BaseException):
    """The copy hung or flooded."""


class Output(io.BytesIO):
    def write(self, data: Any) -> int:
        if self.tell() > MOST_OUTPUT:
            raise Stopped
        return super().write(data)

    def close(self) -> None:
        """What a copy printed is read after it has closed its stream."""


def stop_if_late(*_: object) -> None:
    if time.process_time() > deadline:
        raise Stopped


def watch() -> None:
    while True:
        time.sleep(0.01)
        if time.process_time() > deadline:
            _thread.interrupt_main()


def crash_line(error: BaseException) -> int:
    line, trace = 0, error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == FILE:
            line = trace.tb_lineno
        trace = trace.tb_next
    return line


def run(code: CodeType, given: bytes, seconds: float) -> "tuple[str, bytes]":
    global deadline
    output = Output()
    stdout = io.TextIOWrapper(output, "utf-8", newline="\n")
    stdin = io.TextIOWrapper(io.BytesIO(given), "utf-8")

    def open_here(file: Any, mode: str = "r", *rest: Any, **named: Any) -> IO[Any]:
        if file in (0, "/dev/stdin"):
            return stdin.buffer if "b" in mode else stdin
        if file in (1, "/dev/stdout"):
            return output if "b" in mode else stdout
        return real_open(file, mode, *rest, **named)

    sys.stdin, sys.stdout, sys.stderr = stdin, stdout, io.StringIO()
    names = {"__name__": "__main__", "__file__": FILE, "open": open_here}
    status = "ok"
    try:
        try:
            deadline = time.process_time() + seconds
            exec(code, names)  # noqa: S102 (running it is the point)
        finally:
            deadline = float("inf")
    except Stopped:
        return "0", b""
    except BaseException as error:  # noqa: BLE001 (a copy may raise anything)
        if not isinstance(error, SystemExit) or error.code:
            status = str(crash_line(error))
    try:
        stdout.flush()
    except (Stopped, ValueError):
        return "0", b""
    return status, output.getvalue()


def serve() -> None:
    # A copy that goes past `sys.stdin` and `sys.stdout` finds nothing there.
    nothing = os.open(os.devnull, os.O_RDWR)
    os.dup2(nothing, 0)
    os.dup2(nothing, 1)
    signal.signal(signal.SIGINT, stop_if_late)
    threading.Thread(target=watch, daemon=True).start()
    code = compile("", FILE, "exec")
    for line in requests:
        words = line.split()
        body = requests.read(int(words[-1]))
        if words[0] == b"run":
            status, output = run(code, body, int(words[1]) / 1000)
        else:
            status, output = "ok", b""
            try:
                code = compile(body.decode(), FILE, "exec")
            except (SyntaxError, ValueError, RecursionError):
                status = "refused"
        replies.write(b"\x1e%s %d\n%s" % (status.encode(), len(output), output))
        replies.flush()


serve()
