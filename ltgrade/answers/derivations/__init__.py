"""Chains of equalities and inequalities: reading them, checking each step, and marking the whole."""

from typing import TYPE_CHECKING

from ltgrade.support.lazy import modules_on_demand

if TYPE_CHECKING:
    from ltgrade.answers.derivations import (
        chains as chains,
        lines as lines,
        marking as marking,
        reading as reading,
        routes as routes,
        task as task,
    )
else:
    __getattr__ = modules_on_demand(__name__)  # most papers have no derivation
