// The site's large files. Each is named by its content, so one that is in the cache is never fetched again.

import type { DownloadProgress } from "./commands";

export interface DataFile {
    /** From the course's folder. */
    path: string;
    bytes: number;
}

/** The file manifest.json. The sysroot and the packs are zips, and the others are gzipped. */
export interface Manifest {
    judge: DataFile;
    lessons: DataFile;
    compiler: DataFile;
    sysroot: DataFile;
    /** What a lesson's first check needs, already compiled. */
    packs: Record<string, DataFile>;
}

export function gunzipped(blob: Blob, type = ""): Response {
    return new Response(blob.stream().pipeThrough(new DecompressionStream("gzip")), {
        headers: { "Content-Type": type },
    });
}

export function compileModule(gzipped: Blob): Promise<WebAssembly.Module> {
    return WebAssembly.compileStreaming(gunzipped(gzipped, "application/wasm"));
}

async function fetched(url: URL): Promise<Response> {
    const response = await fetch(url).catch(() => undefined);
    if (!response?.ok) {
        throw new Error(
            response
                ? `The download failed, with status ${response.status}.`
                : "The download failed. Check your connection.",
        );
    }
    return response;
}

export class Downloads {
    private constructor(
        private readonly base: URL,
        readonly manifest: Manifest,
        private readonly cache: Cache | undefined,
    ) {}

    /** Removes from the cache what an earlier release needed, and this one does not. */
    static async open(base: URL): Promise<Downloads> {
        const manifest = (await (await fetched(new URL("manifest.json", base))).json()) as Manifest;
        const cache = await self.caches?.open(`life-data ${base.pathname}`).catch(() => undefined);
        const { packs, ...files } = manifest;
        const wanted = [...Object.values(files), ...Object.values(packs)].map(({ path }) => new URL(path, base).href);
        for (const request of (await cache?.keys()) ?? []) {
            if (!wanted.includes(request.url)) {
                await cache?.delete(request);
            }
        }
        return new Downloads(base, manifest, cache);
    }

    async get(files: DataFile[], onProgress: DownloadProgress = () => undefined): Promise<Blob[]> {
        const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
        let loaded = 0;
        onProgress(loaded, total);
        return Promise.all(files.map((file) => this.getOne(file, (bytes) => onProgress((loaded += bytes), total))));
    }

    private async getOne(file: DataFile, onBytes: (bytes: number) => void): Promise<Blob> {
        const url = new URL(file.path, this.base);
        const kept = await (await this.cache?.match(url))?.blob();
        if (kept?.size === file.bytes) {
            onBytes(kept.size);
            return kept;
        }
        const counter = new TransformStream<Uint8Array, Uint8Array>({
            transform(chunk, stream) {
                onBytes(chunk.length);
                stream.enqueue(chunk);
            },
        });
        const blob = await new Response((await fetched(url)).body?.pipeThrough(counter)).blob().catch(() => undefined);
        if (blob?.size !== file.bytes) {
            throw new Error("The download was cut short. Check your connection.");
        }
        await this.cache?.put(url, new Response(blob)).catch(() => undefined); // With no room it is fetched each time.
        return blob;
    }
}
