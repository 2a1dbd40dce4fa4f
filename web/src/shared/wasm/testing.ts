// For tests: the modules on disk, what the rules refuse, and how their English compares with a catalogue's.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { vi } from 'vitest';
import { RulesError } from './exchange';

/** A module's address is its path in the repository. */
export function fetchFromDisk(): void {
  const root = join(import.meta.dirname, '../../../..');
  vi.stubGlobal('fetch', (address: string) =>
    Promise.resolve(new Response(readFileSync(join(root, address)))),
  );
}

export function refusalOf(ask: () => unknown): RulesError {
  try {
    ask();
  } catch (error) {
    if (error instanceof RulesError) return error;
    throw error;
  }
  throw new Error('The rules did not refuse.');
}

/** With the straight quotes that the rules write. */
export const inPlainType = (words = '') => words.replaceAll('’', "'").replaceAll(/[“”]/g, '"');
