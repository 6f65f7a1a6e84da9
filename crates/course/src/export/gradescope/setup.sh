#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the autograder's image.
set -euo pipefail
cd "${AUTOGRADER_ROOT:-/autograder}/source"
python_packages=()
# shellcheck source=/dev/null
source ./settings.sh

command -v python3 >/dev/null || packages+=(python3)
if ((${#python_packages[@]})) && ! python3 -m pip --version >/dev/null 2>&1; then
    packages+=(python3-pip)
fi
if ((${#packages[@]})); then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${packages[@]}"
fi
if ((${#python_packages[@]})); then
    # Each run has a user of its own, who must be able to read them.
    (umask 022 && PIP_BREAK_SYSTEM_PACKAGES=1 python3 -m pip install "${python_packages[@]}")
fi

chmod go= .
chmod u+x grader
./grader doctor

# If the lab cannot be graded here, the build should fail, and not the first submission.
empty=$(mktemp -d)
status=0
./grader check "$empty" "${options[@]:?}" >/dev/null || status=$?
rmdir "$empty"
((status <= 1))
