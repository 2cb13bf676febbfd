"""The program's entry point."""

import gc
import io
import os
import sys


def run() -> None:
    # A command lives for a moment and makes no cycles to speak of, so collecting only costs time.
    gc.disable()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        from spyledger.cli.menu import root

        root()(prog_name="spyledger", windows_expand_args=False)
    except KeyboardInterrupt:
        sys.exit(130)
    except Exception as error:
        if os.environ.get("SPYLEDGER_DEBUG"):
            raise
        sys.exit(
            f"spyledger met a fault that it did not expect: {error!a}\n"
            "Check the campaign with spyledger verify. SPYLEDGER_DEBUG=1 shows the details."
        )
    finally:
        gc.freeze()  # spares the interpreter a last collection on its way out
