#!/usr/bin/env bash
# Builds the manual and the course as one site, and serves it on this machine.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=.scripts/web_build.sh
source "$root/.scripts/web_build.sh"

usage="usage: ./life web [-o FOLDER] [--course FOLDER] [--lesson ID]... [--port NUMBER]"
output="" course="" port=8000 choices=()
while (($# > 0)); do
    if [[ $1 == -h || $1 == --help ]]; then echo "$usage" && exit; fi
    (($# > 1)) || give_up "$usage"
    case $1 in
    -o | --out) output=$2 ;;
    --course) course=$2 ;;
    --lesson) choices+=(--lesson "$2") ;;
    --port) port=$2 ;;
    *) give_up "$usage" ;;
    esac
    shift 2
done

site=${output:-$web/site}
if [[ -n $(ls -A "$site" 2>/dev/null) && ! -f $site/course/manifest.json && -n $output ]]; then
    give_up "$site has other files in it: name a new folder, or one that './life web' made"
fi
[[ -z $course || -d $course ]] || give_up "there is no folder $course"

if [[ -n $course ]]; then
    # Whole lessons are turned into hand-outs here, so that no answer can reach the site.
    rm -rf "$web/handouts"
    mkdir -p "$web"
    "$root/life" kata handout "$course" -o "$web/handouts" >/dev/null
    choices+=(--handouts "$web/handouts")
fi

build_web_parts all
build_course "$web/course" ${choices[@]+"${choices[@]}"}
say "building the manual"
# An instructor's repository may hold their answers, so their site offers no archive of it.
PYTHONPATH="$root/.scripts/docs" python3 -m checker --beside-course "$web/course" ${course:+--no-archive}

# An earlier build in this folder may have offered the archive that this one withholds.
rm -rf "$site/course" "$site/life.tar.gz"
mkdir -p "$site"
cp -R "$root/.build/site/." "$site"
mv "$web/course" "$site/course"
touch "$site/.nojekyll"

if [[ -n $output ]]; then
    say "the site is in $output, and the course is at course/index.html"
else
    say "the course is at http://localhost:$port/course/ (Ctrl-C stops the server)"
    exec python3 -m http.server --bind 127.0.0.1 --directory "$site" "$port" 2>"$web/server.log"
fi
