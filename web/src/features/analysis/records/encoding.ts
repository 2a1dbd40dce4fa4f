// Which encoding a file is in.
import type { Records } from './module';

/**
 * A label for TextDecoder. Offline the detector may be out of reach, and the file is then taken for
 * UTF-8.
 */
export async function encodingOf(bytes: Uint8Array, records: Records): Promise<string> {
  const sample = records.sample(bytes);
  if (!sample) return 'utf-8';
  return import('./detector').then(
    ({ labelFor }) => labelFor(sample),
    () => 'utf-8',
  );
}
