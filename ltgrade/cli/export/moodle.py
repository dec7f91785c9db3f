"""`ltgrade export moodle`"""

from pathlib import Path

import click

from ltgrade.cli.export.quizzes import export_quiz, quiz_options
from ltgrade.lms.quizzes.moodle_xml import category_name, write_moodle
from ltgrade.lms.quizzes.quiz import Settings
from ltgrade.lms.quizzes.systems import MOODLE


@click.command("moodle")
@quiz_options
def command(
    assignment_path: Path, variants: int, out: Path, approximate: bool, omit_ungradable: bool
) -> None:
    """Write an assignment as a Moodle XML question bank.

    Each problem becomes a category of cloze questions. A part that Moodle cannot mark as ltgrade does is
    listed with the reason, and becomes an essay question for a TA.

    \b
    Examples:
      ltgrade export moodle hw1.yaml --variants 20 --out hw1.xml
      ltgrade export moodle hw1.yaml --approximate --omit-ungradable --out hw1.xml
    """
    settings = Settings(MOODLE, variants, omit_ungradable, approximate)
    quiz = export_quiz(assignment_path, out, settings, write_moodle)
    click.echo("Import it, then add to a quiz one random question from each category, and set its mark:")
    for number, group in enumerate(quiz.groups, 1):
        click.echo(f"  {category_name(number, group)}{', with its subcategories' * (len(group.pools) > 1)}")
