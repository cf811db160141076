"""A client that sends JSON requests to a long-running `bestmove batch` process."""

import contextlib
import json
import os
import shutil
import subprocess
import threading
import weakref
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

Json = dict[str, Any]
Command = str | os.PathLike[str] | Sequence[str]


class BestmoveError(Exception):
    """Raised when bestmove answers a request with an error.

    `kind`, `message`, `field`, `line` and `column` come from the protocol's error object. The last three may be None.
    """

    def __init__(self, error: Mapping[str, Any]) -> None:
        super().__init__(dict(error))
        self.kind: str = error["kind"]
        self.message: str = error["message"]
        self.field: str | None = error.get("field")
        self.line: int | None = error.get("line")
        self.column: int | None = error.get("column")

    def __str__(self) -> str:
        place = [self.field, self.line and f"line {self.line}", self.column and f"column {self.column}"]
        return ": ".join(filter(None, [", ".join(str(part) for part in place if part), self.message]))


def _launcher() -> str:
    checkout = Path(__file__).resolve().parent.parent.parent.parent
    found = os.environ.get("BESTMOVE") or shutil.which("bestmove") or shutil.which("bestmove", path=checkout)
    if not found:
        raise FileNotFoundError("bestmove was not found: put it on the PATH, or set BESTMOVE to its launcher")
    return found


def _plain(value: object) -> object:
    """Convert a NumPy number or array to plain Python values that JSON can encode."""
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"a request cannot hold a {type(value).__name__}")


def _stop(process: "subprocess.Popen[bytes]", owner: int) -> None:
    if os.getpid() == owner:
        process.terminate()
        process.wait()
    for pipe in filter(None, [process.stdin, process.stdout]):
        with contextlib.suppress(OSError):
            pipe.close()


class Client:
    """Sends requests to bestmove and waits for the replies. Threads may share a client, one request at a time.

    `command` is the bestmove launcher. The default is `$BESTMOVE`, then `bestmove` on the PATH, then the launcher in
    this checkout.

    The first request starts the process. The process keeps no state between requests, so after an interruption, a fork
    or `close`, the next request simply starts a new one.
    """

    def __init__(self, command: Command | None = None) -> None:
        given = _launcher() if command is None else command
        self._command = [os.fspath(given)] if isinstance(given, (str, os.PathLike)) else list(given)
        self._lock = threading.RLock()
        self._process: subprocess.Popen[bytes] | None = None
        self._owner = 0
        self._stop: Any = lambda: None

    def call(self, op: str, fields: Mapping[str, object] | None = None, /, **more: object) -> Json:
        """Run an operation and return its reply, or raise `BestmoveError`.

        Give the request's fields as a mapping, as keywords, or both. Write `from_` for the field `from`. A field whose
        value is None is left out.
        """
        given = {**(fields or {}), **{name.rstrip("_"): value for name, value in more.items()}}
        request = {name: value for name, value in given.items() if value is not None} | {"op": op}
        line = json.dumps(request, separators=(",", ":"), allow_nan=False, default=_plain).encode() + b"\n"
        with self._lock:
            try:
                reply: Json = json.loads(self._exchange(line))
            except BaseException:
                # End the process, or its pending reply would be mistaken for the reply to the next request.
                self.close()
                raise
        if "error" in reply:
            raise BestmoveError(reply["error"])
        return reply

    def _exchange(self, line: bytes) -> bytes:
        if self._process is None or self._owner != os.getpid():
            pipe = subprocess.PIPE
            self._process = subprocess.Popen([*self._command, "batch"], stdin=pipe, stdout=pipe, bufsize=1 << 20)
            self._owner = os.getpid()
            self._stop = weakref.finalize(self, _stop, self._process, self._owner)
        assert self._process.stdin and self._process.stdout
        with contextlib.suppress(BrokenPipeError):
            self._process.stdin.write(line)
            self._process.stdin.flush()
        reply: bytes = self._process.stdout.readline()
        if not reply.endswith(b"\n"):
            raise ConnectionError(f"{self._command[0]} ended with code {self._process.wait()} before it replied")
        return reply

    def level(self, path: str | os.PathLike[str]) -> Json:
        """Read a match-3 level from a UTF-8 file, have bestmove check it, and return it as a dict."""
        try:
            level: Json = self.call("match3.level", file=Path(path).read_text(encoding="utf-8-sig"))["level"]
        except BestmoveError as error:
            error.field = os.fspath(path)
            raise
        except UnicodeDecodeError as error:
            raise ValueError(f"{os.fspath(path)}: this is not UTF-8 text: save as UTF-8") from error
        return level

    def close(self) -> None:
        """End the process. A later request starts a new one."""
        with self._lock:
            self._stop()
            self._process = None

    def __enter__(self) -> "Client":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __reduce__(self) -> tuple[type["Client"], tuple[list[str]]]:
        return type(self), (self._command,)
