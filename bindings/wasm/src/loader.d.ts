// A second module, which can only load scenes. It exists only in the built package.
import type { Engine } from './engine.js';

export interface Files {
    open(path: string, ...rest: unknown[]): unknown;
    analyzePath(path: string): { exists: boolean };
    mkdirTree(path: string): void;
    writeFile(path: string, bytes: Uint8Array): void;
}

export default function createLoader(): Promise<Engine & { FS: Files }>;
