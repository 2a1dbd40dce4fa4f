// For tests: the real WebAssembly, read from disk.
import { readFileSync } from 'node:fs';
import { instantiate } from './module';

export const engine = await instantiate(
  readFileSync(new URL('../../generated/engine.wasm', import.meta.url)),
);
