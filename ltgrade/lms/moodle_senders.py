"""Which of Moodle's participants each student is, going by the files that were graded."""

import re
from collections import Counter, defaultdict

from ltgrade.grading.marks import Grades
from ltgrade.lms.identities import same_name
from ltgrade.lms.moodle import Participant, participant_in


def senders_of(grades: Grades) -> dict[str, Participant]:
    """By student id, where one participant sent all the student's work and nobody else's.

    A file may have been graded for someone other than its sender, so a name that Moodle shows must agree.
    """
    senders: dict[str, dict[str, Participant]] = defaultdict(dict)
    for file in grades.files:
        sender = participant_in(re.split("/|: ", file.source))
        if sender and file.student and file.outcome != "ignored":
            senders[file.student][sender.number] = sender
    uses = Counter(number for numbers in senders.values() for number in numbers)
    return {
        student.id: sender
        for student in grades.students
        for number, sender in senders[student.id].items()
        if len(senders[student.id]) == uses[number] == 1
        if not sender.name or same_name(sender.name, student.name)
    }
