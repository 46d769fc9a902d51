// Downloading the save, and loading one from a desktop or a board.

import { base64Of, bytesOf, element } from "./dom.js";
import { tell } from "./note.js";

/** @import { Handheld } from "./handheld.js" */

const LARGEST_FILE = Number(document.documentElement.dataset.largestFile);

/**
 * @param {string} name
 * @param {string} base64
 */
function download(name, base64) {
  if (!base64) return tell("nothing has been saved yet; roll the dice first");
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytesOf(base64)], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * @param {Handheld} handheld
 * @param {File} file
 */
async function load(handheld, file) {
  /** @param {string} problem */
  const refuse = (problem) => tell(`the file “${file.name.slice(0, 40)}” ${problem}; nothing was changed`);
  if (file.size > LARGEST_FILE) return refuse(`is too large: the limit is ${LARGEST_FILE >> 10} KB`);
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return refuse("cannot be read");
  const found = handheld.runtime.examine(base64Of(new Uint8Array(bytes)));
  if ("problem" in found) return refuse(found.problem);
  if (!handheld.shelf) return refuse("cannot be loaded while the address has a seed");
  const question = `Load ${file.name} (${found.summary})? The present save is set aside.`;
  if (!confirm(question)) return;
  if (await handheld.replaceSave(found.save)) tell(`loaded “${file.name.slice(0, 40)}”`);
  else refuse("cannot be kept, since this browser's storage is full or switched off");
}

/** @param {Handheld} handheld */
export function offerTransfers(handheld) {
  const dialog = element("dialog", HTMLDialogElement);
  const chooser = element("file", HTMLInputElement);
  /** @type {(button: HTMLButtonElement, act: () => void) => HTMLButtonElement} */
  const on = (button, act) => {
    button.onclick = () => {
      dialog.close();
      act();
    };
    return button;
  };
  on(element("download", HTMLButtonElement), () => download("hs.dat", handheld.host.save()));
  on(element("load", HTMLButtonElement), () => chooser.click());
  element("more", HTMLButtonElement).addEventListener("click", () => {
    const buttons = (handheld.shelf?.aside() ?? []).map((save, at) => {
      const button = document.createElement("button");
      button.textContent = `Download set-aside save ${at + 1}`;
      return on(button, () => download(`hs-set-aside-${at + 1}.dat`, save));
    });
    element("set-aside", HTMLElement).replaceChildren(...buttons);
  });
  chooser.onchange = () => {
    const file = chooser.files?.[0];
    if (file) void load(handheld, file).finally(() => (chooser.value = ""));
  };
}
