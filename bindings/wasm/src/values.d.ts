// The types of the values in rows.
import type { StandardTables } from './generated/standard.js';

/** Its generation times 2^32, plus its index; 0n for none. */
export type Entity = bigint;
/** Of a prefab, a label, a channel or a mesh. Undefined for none. */
export type Name = string | undefined;
export type Vec3 = [x: number, y: number, z: number];
export type Quat = [x: number, y: number, z: number, w: number];
export interface Transform {
    position: Vec3;
    rotation: Quat;
}

/** A T to write. Fields may be left out, a number may be its exact bits, and a name its index. */
export type Given<T> = T extends number
    ? number | bigint
    : string extends T
      ? T | number
      : T extends readonly unknown[]
        ? { readonly [K in keyof T]: Given<T[K]> }
        : T extends object
          ? { [K in keyof T]?: Given<T[K]> }
          : T;

export type Role = keyof StandardTables;
/** A row of a standard table, or else of one of the game's own. */
export type RowOf<R extends Role, N extends string> = N extends keyof StandardTables[R] ? StandardTables[R][N] : any;
export type GivenRow<R extends Role, N extends string> = N extends keyof StandardTables[R]
    ? Given<StandardTables[R][N]>
    : Record<string, unknown>;

/** A member of a game's own type: a single one, an array such as `['fixed', 4]`, or a struct of more members. */
export type Member<Single> = Single | readonly [Member<Single>, number] | { [name: string]: Member<Single> };
