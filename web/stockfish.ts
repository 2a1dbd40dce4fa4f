// Names Stockfish's files in the build. Its script finds its WebAssembly by its own address, so
// the two must differ only in their endings.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Rolldown } from 'vite';

const manifest = readFileSync(new URL('../node_modules/stockfish/package.json', import.meta.url));
const hash = createHash('sha256').update(manifest).digest('hex').slice(0, 8);

export function assetFileNames({ originalFileNames }: Rolldown.PreRenderedAsset): string {
  const isStockfish = originalFileNames.some((name) => name.includes('node_modules/stockfish/'));
  return isStockfish ? `assets/stockfish-${hash}[extname]` : 'assets/[name]-[hash][extname]';
}
