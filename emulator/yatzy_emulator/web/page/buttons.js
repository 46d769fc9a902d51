// The handheld's buttons. One is down while any finger, key or gamepad holds it down.

import { element } from "./dom.js";

const TAP_MS = 40;

/** @param {EventTarget | null} target */
export function buttonAt(target) {
  const cap = target instanceof Element ? target.closest("[data-button]") : null;
  return cap?.getAttribute("data-button") ?? undefined;
}

export class Buttons {
  /** @type {Map<string, string>} */
  #holding = new Map();
  #report;

  /** @param {(name: string, down: boolean) => void} report */
  constructor(report) {
    this.#report = report;
    const handheld = element("case", HTMLElement);
    handheld.addEventListener("pointerdown", (event) => {
      if (!event.button) this.hold(`pointer ${event.pointerId}`, buttonAt(event.target));
    });
    for (const kind of /** @type {const} */ (["pointerup", "pointercancel"])) {
      addEventListener(kind, (event) => this.hold(`pointer ${event.pointerId}`, undefined));
    }
    // A screen reader or a voice clicks with no pointer.
    handheld.addEventListener("click", (event) => {
      const name = buttonAt(event.target);
      if (name && !event.detail) this.#tap(name);
    });
    // A click leaves the focus alone, or Space would then mean that button.
    handheld.addEventListener("mousedown", (event) => event.preventDefault());
    handheld.addEventListener("contextmenu", (event) => event.preventDefault());
    // Left down, a press would become a hint or an undo.
    addEventListener("blur", () => this.letGo(""));
  }

  /**
   * @param {string} source
   * @param {string | undefined} name the button that it holds now
   */
  hold(source, name) {
    const before = new Set(this.#holding.values());
    if (name) this.#holding.set(source, name);
    else this.#holding.delete(source);
    const after = new Set(this.#holding.values());
    for (const button of new Set([...before, ...after])) {
      const down = after.has(button);
      if (down === before.has(button)) continue;
      document.querySelector(`[data-button="${button}"]`)?.classList.toggle("down", down);
      this.#report(button, down);
    }
  }

  /** @param {string} kind how their sources' names start */
  letGo(kind) {
    for (const source of this.#holding.keys()) {
      if (source.startsWith(kind)) this.hold(source, undefined);
    }
  }

  /** @param {string} name */
  #tap(name) {
    this.hold("click", undefined);
    this.hold("click", name);
    setTimeout(() => this.letGo("click"), TAP_MS);
  }
}
