// Installing the site's files for use offline, and taking up a new build.

import { element } from "./dom.js";
import { tell } from "./note.js";

/**
 * Whether a reload would bring another build. A worker drops the older one as it activates.
 * @param {ServiceWorker | null} worker
 */
async function isOutOfDate(worker) {
  if (worker?.state === "activating") {
    await new Promise((done) => worker.addEventListener("statechange", done, { once: true }));
  }
  const page = worker && (await (await caches.match("./"))?.text());
  return page && !page.includes(import.meta.url.split("/").at(-2) ?? "");
}

/** @param {() => boolean} isInUse */
export async function keepOffline(isInUse) {
  const line = element("offline", HTMLElement);
  line.textContent = "It is not yet ready for offline play, which needs HTTPS.";
  try {
    const workers = navigator.serviceWorker;
    const takeUpNewBuild = async () => {
      if (!(await isOutOfDate(workers.controller))) return;
      if (!isInUse()) location.reload();
      else tell("a new version is ready", { label: "Restart", act: () => location.reload() });
    };
    workers.addEventListener("controllerchange", takeUpNewBuild);
    await takeUpNewBuild(); // it may have come while the game was loading
    const registration = await workers.register("worker.js");
    await workers.ready;
    line.textContent = "It works offline, and can be installed from the browser's menu.";
    await registration.update();
  } catch {
    // It is offline now, or the browser keeps no workers. The game plays all the same.
  }
}
