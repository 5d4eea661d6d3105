// Reads clang's coverage data, since our LLVM has no llvm-cov. LLVM's manual gives the layout, under "Code Coverage
// Mapping Format" and "Instrumentation Profile Format".

import { ByteReader, sectionsOf } from "./wasm_file";

/** The path, the line and column of the start, those of the end, and whether it was run. */
export type CodeRegion = [string, number, number, number, number, boolean];

/** The counters of each function, by the hashes of its name and of its code. */
type Profile = Map<string, number[]>;

const profileVersion = 10;
const profileRecordSize = 48;
const gapBit = 2 ** 31;
const branchKind = 4;

function readProfile(bytes: Uint8Array): Profile {
    const reader = new ByteReader(bytes);
    const header = Array.from({ length: 16 }, () => Number(BigInt.asIntN(32, reader.uint64())));
    const [, version, idsSize = 0, records = 0, padding = 0, , , , , , countersDelta = 0] = header;
    if (version !== profileVersion) {
        throw new Error(`The program's coverage data has version ${version}, which this page cannot read.`);
    }
    const firstRecord = reader.offset + idsSize;
    const firstCounter = firstRecord + records * profileRecordSize + padding;
    const profile: Profile = new Map();
    for (let index = 0; index < records; ++index) {
        reader.offset = firstRecord + index * profileRecordSize;
        const key = `${reader.uint64()} ${reader.uint64()}`;
        const start = reader.int32() - countersDelta + index * profileRecordSize;
        reader.take(12);
        const length = reader.int32();
        reader.offset = firstCounter + start;
        profile.set(
            key,
            Array.from({ length }, () => Number(reader.uint64())),
        );
    }
    return profile;
}

function readPaths(map: Uint8Array): string[] {
    const reader = new ByteReader(map.subarray(16));
    const length = reader.number();
    reader.number(); // Their size, and their compressed size.
    reader.number();
    return Array.from({ length }, () => reader.text());
}

/** Only those in the function's own file. Its other files are the macros that it uses. */
function readRegions(reader: ByteReader, paths: string[], counters: number[]): CodeRegion[] {
    const path = reader.list(() => paths[reader.number()])[0] ?? "";
    const expressions = reader.list(() => [reader.number(), reader.number()] as const);
    const valueOf = (counter: number): number => {
        const [tag, index] = [counter % 4, Math.floor(counter / 4)];
        if (tag < 2) {
            return tag * (counters[index] ?? 0);
        }
        const [left, right] = expressions[index] ?? [0, 0];
        return valueOf(left) + (tag === 2 ? -1 : 1) * valueOf(right);
    };
    let line = 0;
    let isCompiled = false;
    const regions = reader.list((): CodeRegion[] => {
        const head = reader.number();
        if (head === branchKind << 3) {
            reader.number();
            reader.number();
        }
        isCompiled ||= head % 4 !== 0;
        line += reader.number();
        const [column, lines, endColumn] = [reader.number(), reader.number(), reader.number()];
        const isCode = (head === 0 || head % 4 !== 0) && endColumn < gapBit;
        return isCode ? [[path, line, column, line + lines, endColumn, valueOf(head) > 0]] : [];
    });
    return isCompiled ? regions.flat() : []; // An inline function that nothing uses has no counter.
}

/** With no profile, none was run. */
export function regionsOf(object: Uint8Array, profileBytes?: Uint8Array): CodeRegion[] {
    const sections = sectionsOf(object);
    const map = sections.find(({ name }) => name === "__llvm_covmap");
    const paths = map ? readPaths(map.content) : [];
    const profile = profileBytes && readProfile(profileBytes);
    const regions: CodeRegion[] = [];
    for (const { content } of sections.filter(({ name }) => name === "__llvm_covfun")) {
        for (const reader = new ByteReader(content); !reader.isDone; reader.offset = 8 * Math.ceil(reader.offset / 8)) {
            const [name, size, code] = [reader.uint64(), reader.int32(), reader.uint64()];
            reader.uint64(); // The hash of its list of files.
            const mapping = new ByteReader(reader.take(size));
            regions.push(...readRegions(mapping, paths, profile?.get(`${name} ${code}`) ?? []));
        }
    }
    return regions;
}
