// For tests: the real WebAssembly, read from disk.
import { readFileSync } from 'node:fs';
import { openStarRules } from './rules';

export const starRules = await openStarRules(
  readFileSync(new URL('../../generated/chinese.wasm', import.meta.url)),
);
