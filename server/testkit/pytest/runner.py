"""Runs scripts in one warm process: a JSON request on each line, a JSON reply on each line.

The first argument is the source of a module that starts an engine. It defines the context
manager around(folder, scope), which each script runs in.
"""

import contextlib
import io
import json
import os
import sys
import traceback
import warnings
from typing import Any


def run(folder: str, code: str) -> dict[str, str]:
    stdout, error = io.StringIO(newline=""), ""
    os.chdir(folder)
    scope = {"__name__": "__main__"}
    try:
        with engine["around"](folder, scope), contextlib.redirect_stdout(stdout):
            exec(compile(code, "script.py", "exec"), scope)
    except SystemExit as stop:
        error = str(stop.code or "")
    except Exception:
        error = traceback.format_exc()
    os.chdir(os.sep)
    return {"stdout": stdout.getvalue(), "error": error}


# Replies get their own descriptor, so that what an engine prints cannot be taken for one.
replies = os.fdopen(os.dup(1), "w")
os.dup2(2, 1)
warnings.simplefilter("ignore")
engine: dict[str, Any] = {}
exec(sys.argv[1], engine)
print("true", file=replies, flush=True)
for line in sys.stdin.buffer:
    print(json.dumps(run(**json.loads(line))), file=replies, flush=True)
