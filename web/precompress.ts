// A Vite plugin that writes .br and .gz twins, so that the server never compresses a file itself.
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import type { Plugin } from 'vite';

// No HTML: the server writes link previews and the values in force into it.
const compressible = /\.(js|css|svg|wasm|net|json|txt|webmanifest)$/;

async function writeTwins(path: string): Promise<void> {
  const content = await readFile(path);
  await writeFile(`${path}.br`, await promisify(brotliCompress)(content));
  await writeFile(`${path}.gz`, await promisify(gzip)(content, { level: 9 }));
}

export function precompress(): Plugin {
  return {
    name: 'precompress',
    apply: (_, { command, isSsrBuild }) => command === 'build' && !isSsrBuild,
    async writeBundle({ dir }) {
      if (dir === undefined) return;
      const names = await readdir(dir, { recursive: true });
      const wanted = names.filter(
        (name) => compressible.test(name) && !name.startsWith('prerendered'),
      );
      await Promise.all(wanted.map((name) => writeTwins(join(dir, name))));
    },
  };
}
