#!/bin/sh
# Starts Fish Classroom from wherever this folder is.
set -e
here=$(dirname -- "$(readlink -f -- "$0")")
program=$here/program
export FISH_CLASSROOM_PORTABLE="$here/data"

# A FAT stick keeps no executable bit, and some systems run nothing from a stick.
# Then a copy in the user's cache runs, and the data still goes to the stick.
if [ ! -x "$program/@PYTHON@" ]; then
    cache=${XDG_CACHE_HOME:-${HOME:?}/.cache}/fish-classroom
    program=$cache/@BUILD@
    if [ ! -d "$program" ]; then
        mkdir -p -- "$cache"
        draft=$(mktemp -d -- "$cache/draft.XXXXXX")
        trap 'rm -rf -- "$draft"' EXIT
        cp -R -- "$here/program/." "$draft"
        chmod -R u+w -- "$draft"
        chmod u+x -- "$draft/@PYTHON@"
        # After two quick double clicks, the other copy may be in place already.
        mv -T -- "$draft" "$program" 2>/dev/null || rm -rf -- "$draft"
    fi
fi
exec "$program/@PYTHON@" "$program/packages/start.pyc" "$@"
