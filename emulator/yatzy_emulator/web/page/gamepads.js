// Gamepads send no events, so they are read at each frame, while one is plugged in.

/** @import { Buttons } from "./buttons.js" */

/** @type {Record<number, string>} */
const STANDARD = {
  0: "roll",
  1: "score",
  3: "hold3",
  4: "hold2",
  5: "hold4",
  6: "hold1",
  7: "hold5",
  9: "menu",
  12: "up",
  13: "down",
  14: "left",
  15: "right",
};
// For a pad whose layout the browser does not know.
const PLAIN = ["roll", "score", "hold1", "hold2", "hold3", "hold4", "hold5", "menu"];
const AXES = [
  ["left", "right"],
  ["up", "down"],
];
// Letting go takes a smaller lean than pressing, so a trembling thumb is one press.
const PRESSING = 0.6;
const LETTING_GO = 0.3;

/** @param {Buttons} buttons */
export function listenToGamepads(buttons) {
  /** @type {Set<string>} */
  const leaning = new Set();
  let frame = 0;
  let wasOurs = true;

  function read() {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const isOurs = document.hasFocus() && !document.querySelector("dialog[open]");

    /** @type {(source: string, amount: number, name: string | undefined) => void} */
    const follow = (source, amount, name) => {
      const was = leaning.has(source);
      if (amount > (was ? LETTING_GO : PRESSING) === was) return;
      if (was) {
        leaning.delete(source);
        buttons.hold(source, undefined);
        return;
      }
      leaning.add(source);
      if (!(isOurs && wasOurs)) return; // it went down for another window
      document.body.dataset.using = "gamepad";
      buttons.hold(source, name);
    };

    for (const pad of pads) {
      const names = pad.mapping === "standard" ? STANDARD : PLAIN;
      pad.buttons.forEach(({ value }, at) => follow(`pad ${pad.index} ${at}`, value, names[at]));
      AXES.forEach(([low, high], at) => {
        follow(`pad ${pad.index} ${low}`, -(pad.axes[at] ?? 0), low);
        follow(`pad ${pad.index} ${high}`, pad.axes[at] ?? 0, high);
      });
    }
    wasOurs = isOurs;
    frame = pads.length ? requestAnimationFrame(read) : 0; // a hidden tab gets no frames
  }

  addEventListener("gamepadconnected", () => frame || read());
  addEventListener("gamepaddisconnected", () => {
    leaning.clear();
    buttons.letGo("pad");
  });
  addEventListener("blur", () => (wasOurs = false));
}
