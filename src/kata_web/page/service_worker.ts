// Keeps one release of the page for use offline. The engine keeps its own downloads, which are under data/.

/** The build defines these two. The paths start from this file's folder. */
declare const SHELL_FILES: string[];
declare const SHELL_VERSION: string;

// TypeScript cannot load a page's types and a service worker's together, so these are the few that are used here.
interface WorkerEvent {
    request: Request;
    waitUntil(work: Promise<unknown>): void;
    respondWith(response: Promise<Response>): void;
}

interface WorkerScope {
    registration: ServiceWorkerRegistration;
    clients: { claim(): Promise<void> };
    skipWaiting(): Promise<void>;
    addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
}

const worker = self as unknown as WorkerScope;
const folder = worker.registration.scope;
// Other copies of the site may be on the same host, and their caches are not ours to delete.
const cachePrefix = `life-shell ${folder} `;
const cacheName = cachePrefix + SHELL_VERSION;
const shellUrls = SHELL_FILES.map((path) => new URL(path, folder).href);

async function keepShell(): Promise<void> {
    const cache = await caches.open(cacheName);
    await cache.addAll(shellUrls.map((url) => new Request(url, { cache: "no-cache" })));
}

async function takeOver(): Promise<void> {
    const earlier = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
    await Promise.all(earlier.map((name) => caches.delete(name)));
    await worker.clients.claim();
}

async function answerFromShell(url: string, request: Request): Promise<Response> {
    const kept = await caches.match(url, { cacheName });
    // Some hosts redirect index.html to its folder, and a browser will not open a response that was redirected.
    return kept ? new Response(kept.body, kept) : fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepShell()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

// A new release waits until a page that is loading asks for it, so that a page at work keeps one set of files.
worker.addEventListener("message", (event) => event.waitUntil(worker.skipWaiting()));

worker.addEventListener("fetch", (event) => {
    const { origin, pathname } = new URL(event.request.url);
    const url = origin + pathname.replace(/\/$/, "/index.html");
    if (event.request.method === "GET" && shellUrls.includes(url)) {
        event.respondWith(answerFromShell(url, event.request));
    }
});

export {};
