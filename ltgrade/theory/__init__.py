"""The mathematics of learning theory: pure, exact, no I/O."""

from ltgrade.theory.decomposition import (
    bias_variance,
    main_prediction,
    noise_factor,
    noise_loss,
    optimal_prediction,
    variance_factor,
)
from ltgrade.theory.exact import TheoryError
from ltgrade.theory.hyperplanes import (
    functional_margins,
    hyperplane_margin,
    margin_vc_bound,
    slacks,
    soft_margin_objective,
)
from ltgrade.theory.learners import learner_predictions
from ltgrade.theory.no_free_lunch import (
    agreements,
    average_off_training_accuracy,
    bit_vectors,
    consistent_targets,
    defeating_target,
    flip_unseen,
    off_training_accuracy,
)
from ltgrade.theory.real import sqrt
from ltgrade.theory.regression import learner_bias_variance, least_squares_fit
from ltgrade.theory.svm import (
    dual_multipliers,
    essential_support_vectors,
    kkt_conditions,
    leave_one_out_bound,
    leave_one_out_error,
    max_margin,
    support_vectors,
)

__all__ = [
    "TheoryError",
    "agreements",
    "average_off_training_accuracy",
    "bias_variance",
    "bit_vectors",
    "consistent_targets",
    "defeating_target",
    "dual_multipliers",
    "essential_support_vectors",
    "flip_unseen",
    "functional_margins",
    "hyperplane_margin",
    "kkt_conditions",
    "learner_bias_variance",
    "learner_predictions",
    "least_squares_fit",
    "leave_one_out_bound",
    "leave_one_out_error",
    "main_prediction",
    "margin_vc_bound",
    "max_margin",
    "noise_factor",
    "noise_loss",
    "off_training_accuracy",
    "optimal_prediction",
    "slacks",
    "soft_margin_objective",
    "sqrt",
    "support_vectors",
    "variance_factor",
]
