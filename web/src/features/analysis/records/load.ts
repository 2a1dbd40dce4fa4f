// Fetches the records module once, when it is first needed.
import address from '../../../../generated/records.wasm?url';
import { Records } from './module';

let module: ArrayBuffer | undefined;

/** Each has memory of its own, which goes when it does. */
export async function newRecords(): Promise<Records> {
  const bytes = module ?? (await (await fetch(address)).arrayBuffer());
  const records = await Records.instantiate(bytes);
  module = bytes;
  return records;
}
