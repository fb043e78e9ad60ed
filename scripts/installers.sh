# Ways to install a program, for the install-* scripts. Source it from the project's root.
PATH="$PWD/.tools/conda/bin:$PWD/.tools/bin:$PATH"
CONDA_FOLDER=.tools/conda

has() {
    for program in "$@"; do
        command -v "$program" >/dev/null 2>&1 && return 0
    done
    return 1
}

with_apt() {
    has apt-get || return 1
    if [ "$(id -u)" = 0 ]; then as_root=""; elif sudo -n true 2>/dev/null; then as_root="sudo -n"; else return 1; fi
    $as_root apt-get update -qq &&
        $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

with_brew() {
    has brew && brew install "$@"
}

with_conda() {
    for conda in micromamba mamba conda; do
        if has "$conda"; then
            if [ -d "$CONDA_FOLDER" ]; then action=install; else action=create; fi
            "$conda" "$action" -y -q -p "$PWD/$CONDA_FOLDER" --override-channels -c conda-forge "$@"
            return
        fi
    done
    return 1
}

missing() {
    printf '\n*** %s is missing and could not be installed. ITS TESTS WILL NOT RUN. ***\n\n' "$1" >&2
    [ -z "${CI:-}" ] || exit 1
}
