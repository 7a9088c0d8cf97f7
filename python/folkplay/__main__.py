"""The `folkplay` command."""

import signal
import sys

from . import _native


def main() -> None:
    # Python's own handler would only note Ctrl-C, for after the command.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    name = "folkplay" if __name__ == "__main__" else sys.argv[0]
    launcher = [sys.executable, "-m", "folkplay"]
    sys.exit(_native.main([name, *sys.argv[1:]], launcher, _native.__file__))


if __name__ == "__main__":
    main()
