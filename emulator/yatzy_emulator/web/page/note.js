// One line from the page itself, above the screen.

import { element } from "./dom.js";

const note = element("note", HTMLElement);
const button = element("note-action", HTMLButtonElement);

/**
 * @param {string} sentence
 * @param {{label: string, act: () => void}} [offer]
 */
export function tell(sentence, offer) {
  const words = sentence[0].toUpperCase() + sentence.slice(1) + ".";
  element("note-words", HTMLElement).textContent = words;
  element("alert", HTMLElement).textContent = words;
  button.textContent = offer?.label ?? "";
  button.hidden = !offer;
  button.onclick = () => {
    dismiss();
    offer?.act();
  };
  note.hidden = false;
  dispatchEvent(new Event("resize")); // the screen has moved
}

export function dismiss() {
  element("alert", HTMLElement).textContent = "";
  note.hidden = true;
  dispatchEvent(new Event("resize"));
}

element("note-close", HTMLButtonElement).onclick = dismiss;
