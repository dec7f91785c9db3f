"""The answer file: written blank for each student, and read back however it was saved."""

from ltgrade.answers.answer_file.content import AnswerFile
from ltgrade.answers.answer_file.reader import MAX_BYTES, read_answer_file
from ltgrade.answers.answer_file.writer import Entry, write_answer_file

__all__ = ["MAX_BYTES", "AnswerFile", "Entry", "read_answer_file", "write_answer_file"]
