# Sourced by .ci/run: the browsers that the tests drive, from Debian's packages.
if ! command -v chromium >/dev/null || ! command -v firefox-esr >/dev/null; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        chromium firefox-esr fonts-dejavu-core >/dev/null
fi
