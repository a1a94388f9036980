"""Starts the tool where pip's folder for commands is not on PATH, as is usual on Windows."""

import os
import signal
import subprocess
import sys
from importlib.metadata import files

program = next(
    str(file.locate())
    for file in files("dicewalk") or []
    if file.name in ("dicewalk", "dicewalk.exe")
)
if os.name != "nt":
    os.execv(program, [program, *sys.argv[1:]])
# Ctrl-C reaches the tool too, which has to clean up before the prompt comes back.
signal.signal(signal.SIGINT, lambda *_: None)
sys.exit(subprocess.call([program, *sys.argv[1:]]))
