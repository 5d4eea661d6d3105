# shellcheck shell=bash
# Builds the parts of the course that runs in a browser, in .build/web. The caller sets $root.
: "${root:?}"

# shellcheck source=.scripts/build.sh
source "$root/.scripts/build.sh"

web="$root/.build/web"
web_source="$root/src/kata_web"
# We take only the sources of libc++ from it.
emscripten=4.0.9

# once NAME INPUT... -- COMMAND...: runs the command unless it has succeeded since the inputs last changed.
once() {
    local stamp="$web/$1.stamp" inputs=()
    shift
    while [[ $1 != -- ]]; do
        inputs+=("$1")
        shift
    done
    if [[ -f $stamp && $(cat "${inputs[@]}" | cksum) == "$(<"$stamp")" ]]; then return; fi
    quietly "$stamp.log" "${@:2}" || give_up "this failed: ${*:2}"
    cat "${inputs[@]}" | cksum >"$stamp"
}

install_web_tools() {
    install_packages "${program_packages[@]}" "${web_packages[@]}"
    command -v npm >/dev/null || install_packages nodejs npm
    command -v npm >/dev/null || give_up "please install Node.js 20 or later, with npm"
    mkdir -p "$web"
    # They are kept out of src/, which is copied whole into packages and bundles.
    cp "$web_source"/{package.json,package-lock.json} "$web"
    once npm "$web/package-lock.json" -- npm ci --prefix "$web" --ignore-scripts
    ln -sfn ../../.build/web/node_modules "$web_source/node_modules"
}

# build_web_parts TARGET...
build_web_parts() {
    local libcxx="$web/emscripten-$emscripten/lib/emscripten-$emscripten/system/lib" googletest=/usr/src/googletest
    install_web_tools
    command -v clang-22 >/dev/null || give_up "please install clang-22, lld-22 and llvm-22"
    if [[ ! -d $libcxx ]]; then
        command -v micromamba >/dev/null || give_up "please install micromamba, which fetches the sources of libc++"
        quietly "$web/emscripten.log" micromamba create --yes --no-deps --override-channels --channel conda-forge \
            --prefix "$web/emscripten-$emscripten" "emscripten=$emscripten" || give_up "libc++ could not be fetched"
    fi
    once sysroot "$web_source"/{wasm/sysroot.sh,harness/assertion_handler.hpp,package-lock.json} -- \
        "$web_source/wasm/sysroot.sh" "$web_source/node_modules/@yowasp/clang" "$libcxx" "$googletest" "$web/sysroot"
    say "compiling the judge and its libraries to WebAssembly"
    quietly "$web/log" cmake -S "$web_source/wasm" -B "$web/wasm" -G Ninja --toolchain toolchain.cmake \
        -DSYSROOT="$web/sysroot" -DLIBCXX="$libcxx" -DGOOGLETEST="$googletest" || give_up "CMake could not set up the build"
    quietly "$web/log" cmake --build "$web/wasm" --parallel "$cores" --target "$@" || give_up "the build failed"
}

# build_course FOLDER [--handouts FOLDER] [--lesson ID]...
build_course() {
    local script="$web_source/node_modules/.cache/build.mjs"
    "$web_source/node_modules/.bin/esbuild" "$web_source/site/build.ts" --bundle --platform=node --format=esm \
        --packages=external --log-level=warning --outfile="$script"
    node "$script" "$root" "$web" "$@"
}
