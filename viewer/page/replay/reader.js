// Reads the primitive values in the page's data, as the C++ ByteWriter writes them.

const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });

export class Reader {
    /** @param {Uint8Array} bytes */
    constructor(bytes, at = 0) {
        this.bytes = bytes;
        this.at = at;
    }

    get done() {
        return this.at >= this.bytes.length;
    }

    /** Reads a LEB128 varint. It multiplies, because a shift would truncate to 32 bits. */
    varint() {
        let value = 0;
        for (let weight = 1; ; weight *= 128) {
            if (this.done) throw new Error('its data is cut short');
            const byte = this.bytes[this.at++];
            value += (byte & 127) * weight;
            if (byte < 128) return value;
        }
    }

    signed() {
        const folded = this.varint();
        return folded % 2 === 0 ? folded / 2 : -(folded + 1) / 2;
    }

    block() {
        const size = this.varint();
        this.at += size;
        return this.bytes.subarray(this.at - size, this.at);
    }

    text() {
        return utf8.decode(this.block());
    }

    /**
     * Reads a count, then that many items.
     * @template T
     * @param {(index: number) => T} readItem
     */
    list(readItem) {
        return Array.from({ length: this.varint() }, (_, index) => readItem(index));
    }
}

/** @param {string} base64 The deflated data. */
export async function unpack(base64) {
    const letters = atob(base64);
    const packed = new Uint8Array(letters.length);
    for (let i = 0; i < letters.length; ++i) packed[i] = letters.charCodeAt(i);
    const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream('deflate'));
    return new Reader(new Uint8Array(await new Response(stream).arrayBuffer()));
}
