// All that a GameFile needs and that takes a while to get.
import { encodingOf } from './records/encoding';
import { newRecords } from './records/load';

export async function readFile(given: File, from: 'file' | 'pasted') {
  const [buffer, records] = await Promise.all([given.arrayBuffer(), newRecords()]);
  const bytes = new Uint8Array(buffer);
  const encoding = from === 'pasted' ? 'utf-8' : await encodingOf(bytes, records);
  return { bytes, records, encoding };
}
