"""`python -m ltgrade.gradescope grade|check`, run in the folder where the zip was unpacked."""

import sys
from pathlib import Path

from ltgrade.gradescope.running import check, grade

if __name__ == "__main__":
    if sys.argv[1:] == ["grade"]:
        grade(Path.cwd().parent)
    elif faults := check(Path.cwd().parent):
        sys.exit("\n".join(faults))
    else:
        print("ltgrade is installed, and the keys earn full marks.")
