// Replaces the theme's search, which treats the punctuation in `testing::NiceMock` or `--edges` as operators.
// This one looks for the characters that were typed. The theme defines the messages.
const [SETUP, READY, QUERY, RESULT] = [0, 1, 2, 3];
let sections = [];

const escaped = text => text.replace(/[&<>]/g, character => `&#${character.charCodeAt(0)};`);
const wordsIn = text => text.match(/[\p{L}\p{N}_]+/gu) ?? [];
const anyOf = (texts, flags) =>
  new RegExp(`(${texts.map(text => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|")})`, flags);

// A term is also found without its namespace, and in the singular.
const formsOf = term => [term, term.replace(/^(\w*::)+(?=.)/, "").replace(/^([a-z]{4,})s$/, "$1")];

function scoreFor(term, section) {
  const [exact, loose] = formsOf(term);
  const count = section.lowerText.split(loose).length - 1;
  if (count === 0) return 0;
  return 1 + Math.log(count) + (section.lowerText.includes(exact) ? 4 : 0) +
         (section.title.toLowerCase().includes(loose) ? 5 : 0) + (section.words.has(loose) ? 2 : 0);
}

// The sections that contain every term, with the best first.
function matches(terms) {
  return sections.flatMap(section => {
    const scores = terms.map(term => scoreFor(term, section));
    const bonus = terms.length > 1 && section.lowerText.includes(terms.join(" ")) ? 8 : 0;
    return scores.includes(0) ? [] : [{ section, score: scores.reduce((sum, score) => sum + score, bonus) }];
  }).sort((first, second) => second.score - first.score);
}

function marked(text, forms) {
  return text.split(anyOf(forms, "i")).map((part, index) =>
    index % 2 === 1 ? `<mark>${escaped(part)}</mark>` : escaped(part)).join("");
}

// The text around the best match. The theme cuts off anything over 320 characters, and counts the markup too.
function excerpt(text, forms) {
  const position = forms.map(form => text.toLowerCase().indexOf(form)).find(found => found >= 0) ?? 0;
  const start = position > 40 ? text.lastIndexOf(" ", position - 30) + 1 : 0;
  for (let length = 160; ; length -= 10) {
    const html = (start > 0 ? "… " : "") + marked(text.slice(start, start + length), forms);
    if (html.length < 315) return html + (start + length < text.length ? "…" : "");
  }
}

// One list for each page: its matching sections, and the page itself.
function resultsFor(query) {
  let terms = query.toLowerCase().split(/[\s`]+/).filter(Boolean);
  if (matches(terms).length === 0) terms = wordsIn(query.toLowerCase());
  if (terms.length === 0) return [];
  const forms = [terms.join(" "), ...terms.flatMap(formsOf)];
  const shown = ({ section, score }) => ({
    location: section.location, title: marked(section.title, forms), text: excerpt(section.text, forms), score,
    terms: Object.fromEntries(terms.flatMap(term => wordsIn(formsOf(term)[1])).map(word => [word, true])),
  });
  const pages = new Map();
  for (const match of matches(terms)) {
    const page = match.section.location.split("#")[0];
    pages.set(page, [...(pages.get(page) ?? []), shown(match)]);
  }
  return [...pages].map(([page, found]) => found.some(result => result.location === page)
    ? found : [...found, shown({ section: sections.find(section => section.location === page), score: 0 })]);
}

onmessage = ({ data: message }) => {
  if (message.type === SETUP) {
    sections = message.data.docs.map(section => {
      const lowerText = `${section.title} ${section.text}`.toLowerCase();
      return { ...section, lowerText, words: new Set(wordsIn(lowerText)) };
    });
    postMessage({ type: READY });
  } else if (message.type === QUERY) {
    postMessage({ type: RESULT, data: { items: resultsFor(message.data) } });
  }
};
