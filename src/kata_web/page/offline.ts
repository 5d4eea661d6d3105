import type { Notices } from "./views/notices";

/** Installs the service worker, which keeps the page for use offline. A release that is waiting takes over now. */
export async function keepForOffline(workers: ServiceWorkerContainer, notices: Notices): Promise<void> {
    const reload = () => location.reload();
    const offerReload = () =>
        notices.tell("release", "A new release of the course is ready. Your work stays as it is.", {
            label: "Reload",
            run: reload,
        });
    const wasInstalled = workers.controller !== null;
    const waiting = wasInstalled ? (await workers.getRegistration())?.waiting : undefined;
    if (wasInstalled) {
        workers.oncontrollerchange = waiting ? reload : offerReload;
    }
    waiting?.postMessage("take over");

    const registration = await workers.register("service_worker.js");
    const watchInstalling = () =>
        registration.installing?.addEventListener("statechange", () => {
            if (registration.waiting && workers.controller) {
                offerReload();
            }
        });
    registration.onupdatefound = watchInstalling;
    watchInstalling();
}
