// The module that Emscripten makes of the C interface. It exists only in the built package.

export interface Engine {
    readonly HEAPU8: Uint8Array;
    addFunction(callback: (...values: any[]) => void, signature: string): number;
    [name: `_${string}`]: (...values: (number | bigint)[]) => number;
}

export default function createEngine(): Promise<Engine>;
