"""Assignments as quizzes that an LMS marks by itself.

`marking` says how a system could mark a part, `quiz` draws the variants and arranges them, `wording` writes
their HTML, and `moodle_xml` and `qti` write the files.
"""
