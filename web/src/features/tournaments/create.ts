// Makes a tournament once, however often its answer is lost, and across a reload.
import { fieldsOf } from '../../shared/storage/fields';
import { remembered } from '../../shared/ui';
import { api, type Terms } from './api';

/** The same terms after longer than this are meant as another tournament. */
const retryWithinMs = 15 * 60_000;

const unanswered = remembered('unanswered-tournament', fieldsOf);

function keyFor(terms: string): string {
  const last = unanswered.value;
  const isRetry = last.terms === terms && Date.now() - Number(last.at) < retryWithinMs;
  // Not crypto.randomUUID, which browsers withhold from plain HTTP.
  return isRetry ? String(last.key) : crypto.getRandomValues(new Uint32Array(3)).join('-');
}

/** Gives its id. */
export async function create(terms: Terms): Promise<string> {
  const written = JSON.stringify(terms);
  const key = keyFor(written);
  unanswered.value = { terms: written, key, at: Date.now() };
  const { id } = await api.create({ ...terms, key });
  unanswered.value = {};
  return id;
}
