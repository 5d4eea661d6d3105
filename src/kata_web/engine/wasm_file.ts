import { decode } from "./wasi";

/** Reads little-endian numbers, and LEB128 numbers of any length. */
export class ByteReader {
    offset = 0;
    private readonly view: DataView;

    constructor(private readonly bytes: Uint8Array) {
        this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    }

    get isDone(): boolean {
        return this.offset >= this.bytes.length;
    }

    take(size: number): Uint8Array {
        return this.bytes.subarray(this.offset, (this.offset += size));
    }

    int32(): number {
        return this.view.getInt32((this.offset += 4) - 4, true);
    }

    uint64(): bigint {
        return this.view.getBigUint64((this.offset += 8) - 8, true);
    }

    number(): number {
        let value = 0;
        for (let scale = 1; ; scale *= 128) {
            const byte = this.view.getUint8(this.offset++);
            value += (byte % 128) * scale;
            if (byte < 128) {
                return value;
            }
        }
    }

    text(): string {
        return decode(this.take(this.number()));
    }

    /** A count, and then that many items. */
    list<Item>(readItem: () => Item): Item[] {
        return Array.from({ length: this.number() }, readItem);
    }
}

export interface Section {
    id: number;
    /** Only a custom section has one. */
    name: string;
    content: Uint8Array;
}

/** Of a WebAssembly program or object file. */
export function sectionsOf(file: Uint8Array): Section[] {
    const reader = new ByteReader(file.subarray(8));
    const sections: Section[] = [];
    while (!reader.isDone) {
        const id = reader.number();
        const content = new ByteReader(reader.take(reader.number()));
        sections.push({ id, name: id === 0 ? content.text() : "", content: content.take(file.length) });
    }
    return sections;
}
