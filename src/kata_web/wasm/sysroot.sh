#!/usr/bin/env bash
# sysroot.sh COMPILER_PACKAGE LIBCXX_SOURCES GOOGLETEST_SOURCES FOLDER
# Gathers the headers and the C libraries that code in the browser is built with.
set -euo pipefail
package=$1 libcxx=$2 googletest=$3 sysroot=$4

unpacked=$(mktemp -d)
trap 'rm -rf "$unpacked"' EXIT
tar -xf "$package/gen/llvm-resources.tar" -C "$unpacked"

mkdir -p "$sysroot"/{lib,include/{c++,clang,libc,frameworks}}
cp -R "$libcxx/libcxx/include/." "$libcxx/libcxxabi/include/." "$sysroot/include/c++"
cp "$(dirname "$0")/../harness/assertion_handler.hpp" "$sysroot/include/c++/__assertion_handler"
cp -R "$googletest"/google{test,mock}/include/. "$sysroot/include/frameworks"
cp -R "$unpacked/include/wasm32-wasip1/." "$sysroot/include/libc"
rm -rf "$sysroot/include/libc/c++"
cp "$unpacked"/include/{std*,__std*,__float*,float,limits,inttypes,iso646,tgmath}.h "$sysroot/include/clang"
cp "$unpacked"/lib/wasm32-wasip1/{crt1-command.o,libc.a,libc-printscan-long-double.a,libwasi-emulated-*.a} \
    "$unpacked"/lib/wasm32-unknown-wasip1/*.a "$sysroot/lib"
