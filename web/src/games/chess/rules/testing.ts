// For tests: the real WebAssembly, read from disk, and games played at random.
import { fetchFromDisk } from '../../../shared/wasm/testing';
import { loadRules } from './module';
import { Position } from './position';
import { layout, nameOf } from './types';

fetchFromDisk();
const ask = await loadRules('chess960');

export const positionOf = (fen?: string) => Position.from(ask, fen);

export const squareNamed = (name: string) =>
  [...layout.names.keys()].findIndex((square) => nameOf(square) === name);

/** Picks from lists, in the same way for the same seed. */
export function picker(seed: number) {
  return <Item>(items: readonly Item[]): Item => {
    seed = (seed * 48271) % 2147483647;
    return items[seed % items.length] as Item;
  };
}
