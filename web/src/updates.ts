// Working offline, and moving to a new version. The state is kept through the reload.

import { signal } from "@preact/signals";

/** A new version that is ready to take over. */
export const update = signal<ServiceWorker | undefined>(undefined);

export async function workOffline(): Promise<void> {
  const workers = navigator.serviceWorker;
  let hadOne = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    if (hadOne) location.reload();
    hadOne = true;
  });
  const registration = await workers.register("offline.js");
  const look = (): void => {
    update.value = (hadOne && registration.waiting) || undefined;
    registration.installing?.addEventListener("statechange", look);
  };
  registration.addEventListener("updatefound", look);
  look();
}
