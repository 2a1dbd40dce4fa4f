// For tests: the real records module, read from disk.
import { readFileSync } from 'node:fs';
import { Records } from './module';

const bytes = readFileSync(new URL('../../../../generated/records.wasm', import.meta.url));

export const newRecords = () => Records.instantiate(bytes);
export const records = await newRecords();
