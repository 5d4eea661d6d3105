site_name: Life
docs_dir: ../../.build/site-pages
site_dir: ../../.build/site
use_directory_urls: false
extra_css: [life.css]

theme:
  name: material
  custom_dir: theme
  font: false
  features: [navigation.sections, navigation.top, search.highlight]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: teal
      toggle: {icon: material/weather-night, name: Switch to dark}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: teal
      toggle: {icon: material/weather-sunny, name: Switch to light}

markdown_extensions:
  - md_in_html
  - pymdownx.highlight
  - pymdownx.superfences
  - toc: {permalink: true}

nav:
  - Start here: README.md
  - Walkthrough:
      - docs/walkthrough/README.md
      - docs/walkthrough/01-first-test.md
      - docs/walkthrough/02-parts.md
      - docs/walkthrough/03-display.md
      - docs/walkthrough/04-input-reader.md
      - docs/walkthrough/05-game.md
      - docs/walkthrough/06-universe.md
      - docs/walkthrough/07-array.md
      - docs/walkthrough/08-edges.md
      - docs/walkthrough/09-list.md
      - docs/walkthrough/10-hash-map.md
      - docs/walkthrough/11-when-mocks-hurt.md
      - docs/reference.md
  - Lessons:
      - docs/course.md
      - docs/katas.md
      - docs/lessons/first-test/README.md
      - docs/lessons/rules/README.md
      - docs/lessons/display/README.md
      - docs/lessons/input-reader/README.md
      - docs/lessons/game/README.md
      - docs/lessons/cell/README.md
      - docs/lessons/list-store/README.md
      - docs/lessons/board/README.md
      - docs/lessons/edges/README.md
      - docs/lessons/hash-store/README.md
      - docs/lessons/brittle-mocks/README.md
      - docs/lessons/glider-frames/README.md
      - docs/lessons/ownership/README.md
      - docs/lessons/seams/README.md
      - docs/lessons/legacy-life/README.md
      - docs/lessons/from-scratch/README.md
      - docs/lessons/change-requests/README.md
      - docs/lessons/in-place/README.md
      - docs/lessons/two-bits/README.md
      - docs/lessons/neighbour-counter/README.md
      - docs/lessons/properties/README.md
      - docs/lessons/rle/README.md
      - docs/lessons/bit-rows/README.md
      - docs/lessons/hourglass/README.md
      - docs/lessons/sudoku/README.md
      - docs/lessons/matrix-zeroes/README.md
      - docs/lessons/transpose/README.md
      - docs/lessons/join-k/README.md
      - docs/lessons/smooth/README.md
      - docs/lessons/number-game/README.md
  - Instructors:
      - docs/classroom.md
      - docs/teaching.md
      - docs/retreat.md
      - docs/writing-lessons.md
  - Manual:
      - docs/game.md
      - docs/commands.md
      - docs/engines.md
      - docs/packed.md
      - docs/hashlife.md
      - docs/formats.md
      - docs/building.md
      - docs/architecture.md
      - docs/checks.md
      - docs/writing-docs.md
