#!/usr/bin/env bash
# The last step of action.yml, which sets the variables: find the base, fetch it, and check.
set -eo pipefail

head=$(git rev-parse HEAD)

is_shallow() {
    [ "$(git rev-parse --is-shallow-repository)" = true ]
}

# Prints the commit that $1 names, once the clone has enough history to compare with it.
fetch_base() {
    local depth commit
    commit=$(git rev-parse --quiet --verify "$1^{commit}" || true)
    for depth in 100 2147483647; do
        if [ -n "$commit" ] && git merge-base "$commit" "$head" >/dev/null; then
            break
        fi
        if is_shallow; then
            git fetch --quiet --no-tags --depth="$depth" -- origin "${commit:-${1#origin/}}" "$head" || return
        else
            git fetch --quiet --no-tags -- origin "${commit:-${1#origin/}}" || return
        fi
        commit=$(git rev-parse --verify "FETCH_HEAD^{commit}") || return
    done
    echo "$commit"
}

cannot_fetch() {
    echo "::error::naming-lint cannot fetch the base to compare with." \
        "Check out with 'fetch-depth: 0', or set the input 'base' to a branch or to 'none'."
    exit 2
}

base=$INPUT_BASE
if [ -z "$base" ] && [ "$GITHUB_EVENT_NAME" = pull_request ] && [ "$head" = "$GITHUB_SHA" ]; then
    # The default checkout: a merge commit, whose first parent is the base.
    if ! git rev-parse --quiet --verify "HEAD^1" >/dev/null; then
        git fetch --quiet --no-tags --depth=2 origin "$head" || cannot_fetch
    fi
    base="HEAD^1"
elif [ -z "$base" ]; then
    base=${EVENT_BASE:-none}
    # The push of a new branch or tag has only zeros for what came before.
    [ -n "${base//0/}" ] || base=$DEFAULT_BRANCH
fi

read -r -d '' -a arguments <<<"$INPUT_ARGS" || true
if [ "$base" != none ]; then
    commit=$(fetch_base "$base") || cannot_fetch
    arguments=(--diff "$commit" "${arguments[@]}")
fi
if [ "$INPUT_FAIL" = false ]; then
    arguments=(--exit-zero "${arguments[@]}")
fi
# Without -P, a file in the checked repository could be imported in place of a library.
exec "$PYTHON" -P -m naming_lint check --format github "${arguments[@]}"
