import subprocess
import sys

import pytest

from ltgrade import theory


def test_reading_answers_loads_only_the_exact_numbers():
    code = "import sys, ltgrade.answers; sys.exit('ltgrade.theory.geometry.svm' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_every_name_is_listed_before_any_is_used():
    code = "import sys, ltgrade.theory as t; sys.exit('max_margin' not in dir(t))"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_an_unknown_name_is_an_attribute_error():
    with pytest.raises(AttributeError, match="max_margins"):
        _ = theory.max_margins
