import pytest

from tests.lms.small_class import SmallClass


@pytest.fixture
def small(run, tmp_path):
    return SmallClass(run, tmp_path)
