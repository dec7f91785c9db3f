"""The systems that ltgrade knows. A new one is a module that defines `SYSTEM`, and an entry here."""

from ltgrade.lms import blackboard, brightspace, canvas, gradescope, moodle

# Where two fit a roster or a file's name equally well, the earlier wins.
SYSTEMS = {
    module.SYSTEM.name: module.SYSTEM for module in (brightspace, blackboard, moodle, canvas, gradescope)
}
