// What must work even when the WebAssembly does not: saying so, and fetching a newer release.
"use strict";

function reportFailedStart() {
  const message = document.getElementById("splash-message");
  if (!message) return;
  message.setAttribute("role", "alert");
  message.replaceChildren(
    "Unmuddle could not start. Check your connection, and that your browser is up to date. ",
    button("Try again", () => location.reload()),
  );
}

/**
 * @param {string} label
 * @param {() => void} onclick
 * @returns {HTMLButtonElement}
 */
function button(label, onclick) {
  return Object.assign(document.createElement("button"), { textContent: label, onclick });
}

/** @param {ServiceWorker} waiting */
function offerUpdate(waiting) {
  const toast = Object.assign(document.createElement("aside"), { className: "toast" });
  toast.append(
    "A new version is ready.",
    button("Update", () => waiting.postMessage("take-over")),
    button("Later", () => toast.remove()),
  );
  document.querySelector(".toast")?.remove();
  document.body.append(toast);
}

/** @type {Promise<void>[]} */
const handovers = [];

/**
 * The app calls this for each model that it fetches. On a first visit the service worker finds the
 * model here, and need not download it again.
 * @param {Promise<Response>} download
 */
function keepForOffline(download) {
  if (!("serviceWorker" in navigator) || navigator.serviceWorker.controller) return;
  const keep = async () => {
    const response = (await download).clone();
    const cache = await caches.open(`unmuddle ${new URL(".", location.href)} first visit`);
    if (response.ok) await cache.put(response.url, response);
  };
  handovers.push(keep().catch(() => undefined));
}
Object.assign(window, { keepForOffline });

const loaded = new Promise((resolve) => addEventListener("load", resolve));
const appStarted = new Promise((resolve) => addEventListener("TrunkApplicationStarted", () => setTimeout(resolve)));

async function keepOfflineCopy() {
  const workers = navigator.serviceWorker;
  let running = workers.controller;
  workers.addEventListener("controllerchange", () => {
    // This page belongs to the old release, and must not go on with the new one's files.
    if (running) location.reload();
    running = workers.controller;
  });
  await loaded;
  if (!running) await appStarted.then(() => Promise.all(handovers));
  const registration = await workers.register("service-worker.js");
  const watchInstall = () => {
    const next = registration.installing;
    next?.addEventListener("statechange", () => {
      if (next.state === "installed" && running) offerUpdate(next);
    });
  };
  watchInstall();
  registration.addEventListener("updatefound", watchInstall);
  if (registration.waiting && running) {
    offerUpdate(registration.waiting);
    registration.waiting.postMessage("take-over-if-alone");
  }
}

addEventListener("error", reportFailedStart, true);
addEventListener("unhandledrejection", reportFailedStart);
// Without a service worker (plain HTTP, some private windows) the app still works online.
if ("serviceWorker" in navigator) keepOfflineCopy().catch(() => undefined);
