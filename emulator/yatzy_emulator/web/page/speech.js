// The live region. It holds all that the screen says, and a screen reader speaks the new lines.

import { element } from "./dom.js";

const region = element("speech", HTMLElement);
const ASLEEP = "The screen is asleep. Any button wakes it.";

/**
 * @param {() => string[]} spoken
 * @param {boolean} isLit
 */
export function speak(spoken, isLit) {
  const lines = isLit ? spoken() : [ASLEEP];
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
