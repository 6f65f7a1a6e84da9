// The workers share memory, which a browser allows only under two headers. A plain host sends
// neither, so the service worker adds them, and the first visit reloads once to get them.

const RELOADED = "?again";

/** Says whether the page can go on. If not, it is about to reload. */
export async function isolate() {
  if (!isSecureContext) throw new Error("This page works only at an address that begins with https://.");
  if (!navigator.serviceWorker)
    throw new Error("This window cannot run Python. If it is a private one, use an ordinary one.");
  const hasReloaded = location.search === RELOADED;
  history.replaceState(null, "", location.pathname + location.hash);
  const registering = navigator.serviceWorker.register("offline.js");
  if (crossOriginIsolated && navigator.serviceWorker.controller) {
    // Offline, the look for a newer version fails, and the one in hand serves.
    registering.catch(() => {});
    return true;
  }
  if (hasReloaded) {
    throw new Error("This page cannot run Python here. Open it in a tab of its own, in a recent browser.");
  }
  const { installing } = await registering;
  await new Promise((resolve, reject) => {
    navigator.serviceWorker.ready.then(resolve);
    installing?.addEventListener("statechange", () => {
      if (installing.state === "redundant") reject(new Error("A part of this page did not arrive. Reload it."));
    });
  });
  // After `location.reload()`, Chromium would bring this first page back at the student's next reload.
  location.replace(RELOADED + location.hash);
  return false;
}
