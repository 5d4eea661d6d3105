"""Checks that the docs tell the truth, and then builds the site."""

import argparse
import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from .builds import Builds
from .check import Setting, problems_in
from .pages import Drift, all_pages
from .projects import chapter_project, find_chapter, write_project
from .site_course import lessons_in
from .website import build_site

ROOT = Path(__file__).resolve().parents[3]
DAY = 24 * 60 * 60


def main() -> int:
    parser = argparse.ArgumentParser(prog="./life docs", description=__doc__)
    parser.add_argument("pages", nargs="*", type=Path, metavar="PAGE", help="check only these, and build no site")
    parser.add_argument("--draw", action="store_true", help="draw the boards and the diagrams again")
    export = parser.add_mutually_exclusive_group()
    for option, when in (("--start", "start"), ("--code", "end")):
        export.add_argument(option, nargs=2, metavar=("CHAPTER", "FOLDER"),
                            help=f"check nothing, and write a project with the code at the {when} of that chapter")
    parser.add_argument("--program", type=Path, default=ROOT / ".build/release/bin/life", help=argparse.SUPPRESS)
    # These two are for './life web', which checks nothing.
    parser.add_argument("--beside-course", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--no-archive", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.beside_course:
        build_site(ROOT, lessons_in(options.beside_course), not options.no_archive)
        return 0
    if options.start or options.code:
        if options.pages or options.draw:
            parser.error("--start and --code take a chapter and a folder, and nothing else")
        chapter, folder = options.start or options.code
        write_project(chapter_project(ROOT, find_chapter(ROOT, chapter), bool(options.start)), Path(folder))
        print(f"The project is in {folder}. Its README.md says how to build and run it.")
        return 0
    pages = [page.resolve() for page in options.pages] or all_pages(ROOT)
    if missing := [str(page) for page in pages if not page.is_file()]:
        parser.error(f"there is no page {missing[0]}")

    setting = Setting(Builds(ROOT, ROOT / ".build/listings"), options.program.resolve(), options.draw)
    count = 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for page, problems in zip(pages, pool.map(lambda page: problems_in(page, setting), pages)):
            name = os.path.relpath(page, ROOT)
            print(f"{'FAILED' if problems else 'ok':6} {name}", flush=True)
            for line, cause in problems:
                print(f"{name}:{line}: {cause}", file=sys.stderr, flush=True)
            count += len(problems)
    if count > 0:
        return 1
    if not options.pages:
        setting.builds.forget_unused(since=time.time() - DAY)
        print(f"The site is at {os.path.relpath(build_site(ROOT))}")
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except Drift as error:
        sys.exit(str(error))
