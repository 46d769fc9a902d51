// All that the screen says. A screen reader speaks the live region's new lines, and can read the rest.

import { element } from "./dom.js";

const ASLEEP = "The screen is asleep. Any button wakes it.";

/**
 * @param {() => [string[], string[]]} spoken
 * @param {boolean} isLit
 */
export function speak(spoken, isLit) {
  const [news, details] = isLit ? spoken() : [[ASLEEP], []];
  write(element("speech", HTMLElement), news);
  write(element("details", HTMLElement), details);
}

/**
 * Lines that are there already are left alone.
 * @param {HTMLElement} region
 * @param {string[]} lines
 */
function write(region, lines) {
  for (const old of [...region.children]) {
    if (!lines.includes(old.textContent ?? "")) old.remove();
  }
  lines.forEach((line, at) => {
    if (region.children[at]?.textContent === line) return;
    const paragraph = document.createElement("p");
    paragraph.textContent = line;
    region.insertBefore(paragraph, region.children[at] ?? null);
  });
  while (region.children.length > lines.length) region.lastElementChild?.remove();
}
