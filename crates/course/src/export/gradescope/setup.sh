#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the autograder's image.
set -euo pipefail
cd "${AUTOGRADER_ROOT:-/autograder}/source"
# shellcheck source=/dev/null
source ./settings.sh

command -v python3 >/dev/null || packages+=(python3)
if ((${#packages[@]})); then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${packages[@]}"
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
