"""Install ltgrade as `pip install .` does, but go on without any font package that cannot be had.

Usage: python scripts/install.py [--editable]
"""

import subprocess
import sys
from importlib import invalidate_caches, metadata
from pathlib import Path

FONT_PACKAGES = ("fontpkg-", "ziamath")
PIP = (sys.executable, "-m", "pip", "install")


def main(options: list[str]) -> int:
    if status := subprocess.call([*PIP, "--no-deps", *options, Path(__file__).resolve().parent.parent]):
        return status
    invalidate_caches()
    required = [line for line in metadata.requires("ltgrade") or () if "extra ==" not in line]
    fonts = [line for line in required if line.startswith(FONT_PACKAGES)]
    if status := subprocess.call([*PIP, "--no-warn-conflicts", *sorted({*required} - {*fonts})]):
        return status
    missing = [font for font in fonts if subprocess.call([*PIP, "--no-warn-conflicts", font])]
    print("Installed ltgrade" + (f" without {', '.join(missing)}." if missing else "."))
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
