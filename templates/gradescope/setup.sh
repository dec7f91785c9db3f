#!/usr/bin/env bash
# Gradescope runs this once, when it builds the image.
# To try it elsewhere, set AUTOGRADER_ROOT, and AUTOGRADER_PYTHON if python3 is not the one to use.
set -euo pipefail

root=${AUTOGRADER_ROOT:-/autograder}
python=${AUTOGRADER_PYTHON:-python3}

# Ubuntu's Python cannot make an environment until python3-venv is installed.
if ! "$python" -c 'import ensurepip' 2>/dev/null; then
    if [ -n "${AUTOGRADER_ROOT:-}" ]; then
        echo "$python is missing, or has no venv module. Set AUTOGRADER_PYTHON to another." >&2
        exit 1
    fi
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends python3 python3-venv
fi
if ! "$python" -c 'import sys; sys.exit(sys.version_info < (3, 10))'; then
    echo "ltgrade needs Python 3.10 or later. Choose Ubuntu 22.04 or later as the base image." >&2
    exit 1
fi

"$python" -m venv "$root/venv"
cd "$root"
venv/bin/python -m pip install --no-cache-dir --disable-pip-version-check --requirement source/requirements.txt
cd source
../venv/bin/python -m compileall -q ltgrade

# A broken installation should fail the build, and not a student's submission.
../venv/bin/python -E -m ltgrade.gradescope check
