"""Zips for tests."""

import io
import zipfile


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(stream := io.BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return stream.getvalue()


def receipt(name, login, date, typed="", files=("hw1.txt",)):
    """As Blackboard puts one beside each attempt."""
    listed = "".join(f"\tOriginal filename: {file}\n\tFilename: x_{file}\n" for file in files)
    return (
        f"Name: {name} ({login})\nAssignment: HW 1\nDate Submitted: {date}\nCurrent Grade: Needs Grading\n\n"
        f"Submission Field:\n{typed or 'There is no student submission text data for this assignment.'}\n\n"
        f"Comments:\nThere are no student comments for this assignment.\n\nFiles:\n{listed}"
    )


WORKSHEET_HEADER = (
    "Identifier,Full name,Email address,Status,Grade,Last modified (submission),Last modified (grade)\n"
)
