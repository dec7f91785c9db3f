#!/bin/sh
# Usage: install-system.sh PYTHON NEED...
# Installs each missing system program where that needs no password, and otherwise prints the line to type.
set -eu
python=$1
shift

has() { command -v "$1" >/dev/null 2>&1; }

is_present() {
    case $1 in
        venv) "$python" -c 'import ensurepip, venv' ;;
        pango) "$python" -c 'import weasyprint' ;;
        harfbuzz) "$python" -c 'from ctypes.util import find_library; assert find_library("harfbuzz-subset")' ;;
        chromium | firefox) "$python" -m tests.browser "$1" ;;
        python3.10) "$python" -m tests.oldest_python ;;
        pdflatex) has pdflatex && kpsewhich booktabs.sty ;;
    esac >/dev/null 2>&1
}

debian_packages() {
    case $1 in
        venv) echo python3-venv ;;
        pango) echo libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 ;;
        harfbuzz) echo libharfbuzz-subset0 ;;
        chromium) echo chromium ;;
        firefox) echo firefox-esr ;;
        pdflatex) echo texlive-latex-base texlive-latex-recommended ;;
    esac
}

brew_packages() {
    case $1 in
        venv) echo python ;;
        pango) echo pango ;;
        harfbuzz) echo harfbuzz ;;
        firefox) echo firefox ;;
        python3.10) echo python@3.10 ;;
        pdflatex) echo texlive ;;
    esac
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else has sudo && sudo -n "$@"; fi
}

try_installing() {
    if has apt-get && [ -n "$(debian_packages "$1")" ]; then
        # shellcheck disable=SC2046
        as_root apt-get update -qq &&
            as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $(debian_packages "$1")
    elif has brew && [ -n "$(brew_packages "$1")" ]; then
        brew install "$(brew_packages "$1")"
    fi
}

# Ubuntu's and Homebrew's Chromium are not plain programs, and Debian has a single Python.
try_fetching() {
    case $1 in
        chromium) "$python" -m playwright install chromium ;;
        python3.10)
            if has micromamba; then
                micromamba create --quiet --yes --prefix "$PWD/.venv/python3.10" --channel conda-forge python=3.10
            else
                "$python" -m uv python install 3.10
            fi
            ;;
    esac
}

line_to_type() {
    if has apt-get && [ -n "$(debian_packages "$1")" ]; then
        echo "sudo apt-get install $(debian_packages "$1")"
    elif [ "$(uname)" = Darwin ] && [ -n "$(brew_packages "$1")" ]; then
        echo "brew install $(brew_packages "$1")"
    elif [ "$1" = python3.10 ]; then
        echo "$python -m uv python install 3.10"
    else
        echo "(your package manager's install command) $1"
    fi
}

"$python" -c 'import sys; sys.exit(sys.version_info < (3, 10))' || {
    echo "ltgrade needs Python 3.10 or later. Name one: make demo PYTHON=python3.12" >&2
    exit 1
}

for need in "$@"; do
    is_present "$need" && continue
    echo "Installing $need ..."
    try_installing "$need" >/dev/null || true
    is_present "$need" || try_fetching "$need" || true
    if is_present "$need"; then
        continue
    elif [ "$need" = harfbuzz ]; then
        printf 'PDFs will be slower to make until you type:\n  %s\n' "$(line_to_type "$need")" >&2
    else
        printf 'Could not install %s. Type this, then run make again:\n  %s\n' "$need" "$(line_to_type "$need")" >&2
        exit 1
    fi
done
