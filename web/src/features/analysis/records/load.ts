// Fetches the records module once, when it is first needed.
import address from '../../../../generated/records.wasm?url';
import { fetchModule } from '../../../shared/loading/build';
import { Records } from './module';

let module: ArrayBuffer | undefined;

/** Each has memory of its own, which goes when it does. */
export async function newRecords(): Promise<Records> {
  const bytes = module ?? (await fetchModule(address));
  const records = await Records.instantiate(bytes);
  module = bytes;
  return records;
}
