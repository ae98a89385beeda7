# shellcheck shell=bash
# Installs what building Twinscope needs. Sourced by ./run and .ci/run. Everything it says goes to
# standard error, which keeps the output of `./run cli` clean.

cache_dir="${XDG_CACHE_HOME:-$HOME/.cache}/twinscope"

# shellcheck disable=SC2034  # ./run installs them.
build_packages=(
    g++ cmake ninja-build ccache mold ca-certificates curl
    qt6-base-dev qt6-charts-dev qt6-svg-dev libqt6opengl6-dev libgl-dev qt6-qpa-plugins libqcustomplot-dev
    qt6-l10n-tools
    pkg-config libyaml-cpp-dev libboost-dev libeigen3-dev libxlsxwriter-dev libzip-dev libxml2-dev poppler-utils
    libsqlite3-dev nlohmann-json3-dev zlib1g-dev libssl-dev qtkeychain-qt6-dev fonts-inter fonts-dejavu-core
)

# Later versions on conda-forge need a newer libstdc++ than Debian 12 has.
onnxruntime_version=1.20.1
onnxruntime_dir="$cache_dir/onnxruntime-$onnxruntime_version"
# The SHA-256 of the makers' x64 archive, as two unrelated projects pin it.
onnxruntime_sha256=67db4dc1561f1e3fd42e619575c82c601ef89849afc7ea85a003abbac1a1a105

# Later versions on conda-forge need its own ICU and OpenSSL. models/tables/DuckDb.cpp looks in this folder.
duckdb_version=1.0.0
duckdb_dir="$cache_dir/duckdb-$duckdb_version"
# The SHA-256 of the makers' x86-64 archive, as one unrelated project pins it.
duckdb_sha256=e5561d9ee2f0d8cc375c21da84778ced19d0c4854a1c921f3fa87bb81e39c2d2

say() { printf 'twinscope: %s\n' "$*" >&2; }
fail() { say "$*"; exit 1; }
have() { command -v "$1" >/dev/null 2>&1; }

install_packages() {
    if ! have dpkg-query; then
        say "This is not Debian, so nothing is installed for you. The build needs: $*"
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    say "Installing these packages: ${missing[*]}"
    if ((EUID != 0)); then
        have sudo || fail "That needs sudo, which is missing. Ask an administrator to install them."
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq >&2 </dev/null || say "Some package lists could not be updated."
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null ||
        fail "The packages could not be installed. Check the network and the messages above, then try again."
}

system_has_onnxruntime() {
    local prefix folder
    for prefix in /usr/include /usr/local/include; do
        for folder in . onnxruntime onnxruntime/core/session; do
            [[ -f $prefix/$folder/onnxruntime_cxx_api.h ]] && return 0
        done
    done
    return 1
}

# keep_licences FETCHED NAME KEPT: conda leaves them in its cache, and a maker's archive has them at the top.
keep_licences() {
    local package
    package=$(sed -n 's/.*"extracted_package_dir": "\(.*\)".*/\1/p' "$1/conda-meta/$2"-[0-9]*.json 2>/dev/null) || true
    mkdir -p "$3/licences"
    cp -R "$package"/info/licenses/. "$3/licences" 2>/dev/null ||
        find "$1" -maxdepth 1 \( -name LICENSE -o -name '*Notices*' \) -exec cp {} "$3/licences" \;
}

# from_conda FOLDER PACKAGE
from_conda() {
    local tool
    for tool in micromamba conda; do
        have "$tool" || continue
        say "Installing $2 from conda-forge with $tool."
        "$tool" create -y -q -p "$1" --override-channels -c conda-forge "$2" >&2 </dev/null && return 0
    done
    return 1
}

onnxruntime_from_makers() {
    [[ $(uname -m) == x86_64 ]] || return 1
    local release="https://github.com/microsoft/onnxruntime/releases/download/v$onnxruntime_version"
    say "Downloading ONNX Runtime $onnxruntime_version from its makers."
    curl -fsSL --retry 2 -o "$1.tgz" "$release/onnxruntime-linux-x64-$onnxruntime_version.tgz" &&
        sha256sum --check --quiet <<<"$onnxruntime_sha256  $1.tgz" >&2 &&
        mkdir -p "$1" && tar -xzf "$1.tgz" --strip-components=1 -C "$1"
}

install_onnxruntime() {
    if [[ -d $onnxruntime_dir || -n ${OnnxRuntime_ROOT:-} ]] || system_has_onnxruntime; then
        return
    fi
    mkdir -p "$cache_dir"
    local work
    work=$(mktemp -d "$cache_dir/download.XXXXXX")
    if ! from_conda "$work/whole" "onnxruntime-cpp=$onnxruntime_version=*cpu" &&
        ! onnxruntime_from_makers "$work/whole"; then
        rm -rf "$work"
        fail "ONNX Runtime could not be fetched. Check the network, install micromamba, or set" \
            "OnnxRuntime_ROOT to a folder that holds its include and lib folders."
    fi
    # Only the library itself is kept: conda's own libstdc++ must stay off the search path.
    mkdir -p "$work/kept/lib"
    cp -RL "$work/whole/include" "$work/kept/"
    cp -P "$work/whole"/lib/libonnxruntime.so* "$work/kept/lib/"
    keep_licences "$work/whole" onnxruntime-cpp "$work/kept"
    mv "$work/kept" "$onnxruntime_dir"
    rm -rf "$work"
}

duckdb_from_makers() {
    [[ $(uname -m) == x86_64 ]] || return 1
    local release="https://github.com/duckdb/duckdb/releases/download/v$duckdb_version"
    say "Downloading DuckDB $duckdb_version from its makers."
    curl -fsSL --connect-timeout 10 -o "$1.zip" "$release/libduckdb-linux-amd64.zip" &&
        sha256sum --check --quiet <<<"$duckdb_sha256  $1.zip" >&2 &&
        mkdir -p "$1/lib" && (cd "$1/lib" && cmake -E tar xf "$1.zip")
}

# Only Parquet needs it, and it is loaded when needed, so a failure here stops nothing.
install_duckdb() {
    if [[ -d $duckdb_dir || -n ${TWINSCOPE_DUCKDB:-} || -e /usr/lib/libduckdb.so ||
        -e /usr/local/lib/libduckdb.so ]]; then
        return
    fi
    mkdir -p "$cache_dir"
    local work
    work=$(mktemp -d "$cache_dir/download.XXXXXX")
    if from_conda "$work/whole" "libduckdb=$duckdb_version" || duckdb_from_makers "$work/whole"; then
        mkdir "$work/kept"
        cp -L "$work/whole/lib/libduckdb.so" "$work/kept/"
        keep_licences "$work/whole" libduckdb "$work/kept"
        mv "$work/kept" "$duckdb_dir"
    else
        say "DuckDB could not be fetched, so Parquet files cannot be read yet. Check the network, install" \
            "micromamba, or set TWINSCOPE_DUCKDB to its library."
    fi
    rm -rf "$work"
}

# python_env NAME REQUIREMENTS: prints the path of a virtual environment that holds those packages.
python_env() {
    local env="$cache_dir/python-$1"
    if ! cmp -s "$2" "$env/requirements.txt"; then
        install_packages python3 python3-venv
        say "Installing the Python packages in $2."
        { python3 -m venv "$env" && "$env/bin/pip" install -q -r "$2"; } >&2 ||
            fail "The Python packages could not be installed. Check the network, then try again."
        cp "$2" "$env/requirements.txt"
    fi
    echo "$env"
}
