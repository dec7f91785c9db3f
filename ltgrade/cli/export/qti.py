"""`ltgrade export qti`"""

from pathlib import Path

import click

from ltgrade.cli.export.outputs import print_notes
from ltgrade.cli.export.quizzes import export_quiz, quiz_options
from ltgrade.lms.quizzes.qti import cut_comments, marking_commands, write_qti
from ltgrade.lms.quizzes.quiz import Settings
from ltgrade.lms.quizzes.systems import CANVAS
from ltgrade.support.files import write_atomically


@click.command("qti")
@quiz_options
def command(
    assignment_path: Path, variants: int, out: Path, approximate: bool, omit_ungradable: bool
) -> None:
    """Write an assignment as a QTI 1.2 quiz for Canvas.

    Each part becomes a question group, whose questions stand alone. A part that Canvas cannot mark as
    ltgrade does is listed with the reason, and becomes an essay question for a TA.

    \b
    Examples:
      ltgrade export qti hw1.yaml --variants 20 --out hw1.zip
      ltgrade export qti hw1.yaml --approximate --omit-ungradable --out hw1.zip
    """
    settings = Settings(CANVAS, variants, omit_ungradable, approximate)
    quiz = export_quiz(assignment_path, out, settings, write_qti)
    cut = list(cut_comments(quiz))
    whole = (f"# {question.title}, version {question.drawn.number}\n{text}" for question, text in cut)
    if commands := "\n".join((*marking_commands(quiz), *whole)):
        guide = out.with_name(f"{out.stem}-marking.txt")
        write_atomically(guide, commands)
        click.echo(f"Wrote {guide}: the commands with which TAs have ltgrade judge an answer.")
        if titles := ", ".join(dict.fromkeys(question.title for question, _ in cut)):
            print_notes([f"Comments too long for Canvas were cut, and are whole in {guide}: {titles}."])
    click.echo("The quiz hides its results. Show them once it has closed, since they hold the solutions.")
