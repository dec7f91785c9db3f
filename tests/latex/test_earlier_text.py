"""Text that an earlier ltgrade took keeps working."""

import ltgrade
from tests.grading.course import SUM, Course


def generate(course, out, students):
    roster = course.root / "roster.csv"
    roster.write_text("id,email\n" + "".join(f"{name},{name}@example.edu\n" for name in students))
    return ltgrade.generate(course.root / "hw.yaml", roster=roster, out=out, formats="html")


def test_a_spaced_percent_sign_is_a_finding_but_stops_no_paper(tmp_path, run):
    course = Course(tmp_path, size=1, source=SUM.replace("Take the", "What % of them? Take the"))
    assert "may be a comment or a percent sign" in run("verify", course.problem, "--variants", "2").out
    generate(course, tmp_path / "new", course.ids)
    assert "What % of them?" in (tmp_path / "new/students/s001/hw.html").read_text(encoding="utf-8")


def test_a_late_student_can_join_a_release_whose_text_is_refused_today(tmp_path):
    course = Course(tmp_path, size=1, source=SUM.replace("Take the", "<b>Take</b> the"))
    assert generate(course, course.release, ["s001", "s002"]).new == 1
