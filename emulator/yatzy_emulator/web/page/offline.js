// Installing the site's files for use offline, and taking up a new build.

import { element } from "./dom.js";
import { tell } from "./note.js";

/** @param {() => boolean} isInUse */
export async function keepOffline(isInUse) {
  const line = element("offline", HTMLElement);
  line.textContent = "It is not yet ready for offline play, which needs HTTPS.";
  try {
    const workers = navigator.serviceWorker;
    const hadWorker = Boolean(workers.controller);
    workers.addEventListener("controllerchange", async () => {
      const isOutOfDate = hadWorker && !(await caches.match(import.meta.url));
      if (!isOutOfDate) return;
      if (!isInUse()) location.reload();
      else tell("a new version is ready", { label: "Restart", act: () => location.reload() });
    });
    const registration = await workers.register("worker.js");
    await workers.ready;
    line.textContent = "It works offline, and can be installed from the browser's menu.";
    await registration.update();
  } catch {
    // It is offline now, or the browser keeps no workers. The game plays all the same.
  }
}
