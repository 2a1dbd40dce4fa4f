// All that work on a game needs and that has to be fetched.
import { realTime } from '../../shared/api';
import { load } from '../../shared/loading/lazy';
import type { Tools } from './analysis';
import { newRecords } from './records/load';
import { loadVariants } from './variants';

export async function loadTools(): Promise<Tools> {
  const [variants, records] = await Promise.all([load(loadVariants), newRecords()]);
  return { ...variants, records, time: realTime };
}
