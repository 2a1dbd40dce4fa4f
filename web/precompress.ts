// A Vite plugin that writes .br and .gz twins, so that the server never compresses a file itself.
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import type { Plugin } from 'vite';

// Not index.html: the server rewrites its title and description for link previews.
const compressible = /\.(js|css|svg|wasm|json|webmanifest)$/;

async function writeTwins(path: string): Promise<void> {
  const content = await readFile(path);
  await writeFile(`${path}.br`, await promisify(brotliCompress)(content));
  await writeFile(`${path}.gz`, await promisify(gzip)(content, { level: 9 }));
}

export function precompress(): Plugin {
  return {
    name: 'precompress',
    apply: 'build',
    async writeBundle({ dir }) {
      if (dir === undefined) return;
      const names = await readdir(dir, { recursive: true });
      const wanted = names.filter((name) => compressible.test(name));
      await Promise.all(wanted.map((name) => writeTwins(join(dir, name))));
    },
  };
}
