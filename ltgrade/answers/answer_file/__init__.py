"""The answer file: written blank for each student, and read back however it was saved."""

from ltgrade.answers.answer_file.content import AnswerFile as AnswerFile
from ltgrade.answers.answer_file.formats import format_of as format_of
from ltgrade.answers.answer_file.reader import (
    MAX_BYTES as MAX_BYTES,
    MAX_TEXT_BYTES as MAX_TEXT_BYTES,
    read_answer_file as read_answer_file,
)
from ltgrade.answers.answer_file.writer import Entry as Entry, write_answer_file as write_answer_file
