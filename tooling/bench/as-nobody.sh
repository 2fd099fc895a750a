#!/bin/sh
# Runs the Chromium named by $CHROMIUM as the user "nobody", whose home is the profile folder that Playwright made.
set -eu
for argument; do
  case $argument in --user-data-dir=*) profile=${argument#*=} ;; esac
done
chown 65534:65534 "$profile"
HOME=$profile exec setpriv --reuid=65534 --regid=65534 --clear-groups "$CHROMIUM" "$@"
