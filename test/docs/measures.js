// Measurements that the tests make on a page in the browser. Each one returns a list of faults.

// A colour that is still fading in would be measured wrongly.
document.head.insertAdjacentHTML("beforeend",
  "<style>*, ::placeholder { transition: none !important; animation: none !important; }</style>");

function paint(colour, below, opacity = 1) {
  const [red, green, blue, alpha = 1] = colour.match(/[\d.]+/g).map(Number);
  return [red, green, blue].map((value, index) => below[index] + (value - below[index]) * alpha * opacity);
}

// As WCAG 2 defines it.
function contrast(...colours) {
  const linear = value => value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  const luminances = colours.map(colour => colour.map(value => linear(value / 255)))
    .map(([red, green, blue]) => 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05);
  return Math.max(...luminances) / Math.min(...luminances);
}

function faintText() {
  const faults = new Set();
  const layers = new Map([[null, { background: [255, 255, 255], opacity: 1 }]]);
  for (const element of document.querySelectorAll("*")) {
    const style = getComputedStyle(element);
    const below = layers.get(element.parentElement);
    const background = paint(style.backgroundColor, below.background);
    const opacity = style.opacity * below.opacity;
    layers.set(element, { background, opacity });
    const hasText = [...element.childNodes].some(node => node.nodeType === Node.TEXT_NODE && node.data.trim());
    if (!(hasText || element.placeholder) || !element.checkVisibility({ opacityProperty: true })) continue;
    const { color } = element.placeholder ? getComputedStyle(element, "::placeholder") : style;
    const ratio = contrast(paint(color, background, opacity), background);
    if (ratio < 4.5) faults.add(`${element.localName}.${element.className}: ${color} has ${ratio.toFixed(2)}`);
  }
  return [...faults];
}

function cutOffListings() {
  return [...document.querySelectorAll("pre > code")]
    .filter(code => code.scrollWidth > code.clientWidth || code.getBoundingClientRect().right > innerWidth)
    .map(code => code.textContent.slice(0, 60));
}
