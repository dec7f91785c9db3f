"""Tables of answers with the verdict that the policy gives each. The labels are model-labelled."""

import pytest


def table(reference, kind, *, correct="", incorrect="", invalid="", variables=None, rtol=None):
    """Answers are separated by `¦` or by a line break; `⏎` is a line break within one."""
    return [
        pytest.param(response.strip().replace("⏎", "\n"), reference, kind, variables, rtol, status,
                     id=f"{reference} <- {response.strip()}")
        for status, responses in (("correct", correct), ("incorrect", incorrect), ("invalid", invalid))
        for response in responses.replace("\n", "¦").split("¦")
        if response.strip()
    ]  # fmt: skip


COLUMNS = ("response", "reference", "kind", "variables", "rtol", "status")
