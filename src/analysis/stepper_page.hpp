#pragma once

namespace life {

/// The word EXPLANATION stands where the data goes.
constexpr const char* stepper_page = R"html(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>One generation of Life</title>
<style>
  :root { color-scheme: light dark; font: 20px/1.4 system-ui, sans-serif; }
  body { max-width: 52rem; margin: 1rem auto; padding: 0 1rem; }
  h1 { font-size: 1.3rem; }
  nav { display: flex; flex-wrap: wrap; gap: .6rem; align-items: center; }
  button { font: inherit; padding: .2rem .9rem; }
  input { flex: 1; }
  #text { min-height: 4.2em; }
  #boards { display: flex; flex-wrap: wrap; gap: 2rem; overflow-x: auto; }
  table { border-collapse: collapse; align-self: start; }
  td { width: var(--cell); height: var(--cell); padding: 0; border: 1px solid #888; text-align: center; }
  .v1 { background: #0f766e; color: #fff; }
  .v2 { background: #b45309; color: #fff; }
  .v3 { background: #1d4ed8; color: #fff; }
  .neighbour { box-shadow: inset 0 0 0 3px #eab308; }
  .in-hand { box-shadow: inset 0 0 0 5px #e11d48; font-weight: bold; }
  ol { font: .8rem/1.6 monospace; padding: 0; list-style-position: inside; }
  [aria-current] { background: #fde68a; color: #000; }
</style>
<h1 id="title"></h1>
<nav>
  <button id="back">Back</button><button id="next">Next</button>
  <input id="slider" type="range" min="0" value="0" aria-label="Step"><span id="place"></span>
</nav>
<p id="text" aria-live="polite"></p>
<div id="boards"></div>
<ol id="code"></ol>
<p><small>Red is the cell in hand, and yellow its neighbours. The arrow keys step.</small></p>
<script>
const { engine, sideName, pseudocode, steps } = EXPLANATION;
const element = id => document.getElementById(id);
let index = 0;

function tableOf(name, matrix, step) {
  const table = document.createElement("table");
  table.createCaption().textContent = name;
  table.style.setProperty("--cell", matrix.length > 10 ? "1.5rem" : "2.6rem");
  matrix.forEach((values, y) => {
    const row = table.insertRow();
    values.forEach((value, x) => {
      const cell = row.insertCell();
      const isHere = at => at !== null && at[0] === x && at[1] === y;
      cell.textContent = value;
      cell.className = name === "counts" ? "" : "v" + value;
      cell.classList.toggle("neighbour", step.neighbours.some(isHere));
      cell.classList.toggle("in-hand", isHere(step.cell));
    });
  });
  return table;
}

function show(wanted) {
  index = Math.max(0, Math.min(steps.length - 1, wanted));
  const step = steps[index];
  element("title").textContent = `The ${engine} engine: ${step.phase}`;
  element("place").textContent = `${index + 1} of ${steps.length}`;
  element("text").textContent = step.text;
  element("slider").value = index;
  element("boards").replaceChildren(
    tableOf("board", step.board, step), ...(step.side ? [tableOf(sideName, step.side, step)] : []));
  element("code").replaceChildren(...pseudocode.map((text, line) => {
    const item = document.createElement("li");
    item.textContent = text;
    if (line + 1 === step.line) item.setAttribute("aria-current", "step");
    return item;
  }));
}

element("slider").max = steps.length - 1;
element("slider").oninput = event => show(Number(event.target.value));
element("back").onclick = () => show(index - 1);
element("next").onclick = () => show(index + 1);
document.onkeydown = event => {
  const targets = { ArrowLeft: index - 1, PageUp: index - 1, ArrowRight: index + 1, PageDown: index + 1,
                    Home: 0, End: steps.length };
  if (event.key in targets && !event.altKey) {
    event.preventDefault();
    show(targets[event.key]);
  }
};
show(0);
</script>
</html>
)html";

}  // namespace life
