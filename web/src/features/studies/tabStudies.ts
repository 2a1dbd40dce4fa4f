// The studies that this tab has opened. They outlast their page, so that edits still get through.
import { connection } from '../../shared/api';
import { studies } from '../../shared/api/studies';
import { load } from '../../shared/loading/lazy';
import { loadTools } from '../analysis';
import { OpenStudy } from './openStudy';
import { StoredEdits } from './storedEdits';

const opened = new Map<string, OpenStudy>();
const store = () => localStorage;

function sendWhenLeft({ outbox }: OpenStudy): void {
  document.addEventListener('visibilitychange', () => void outbox.send());
  connection.on('welcome', () => void outbox.send());
  addEventListener('beforeunload', (event) => {
    void outbox.send();
    if (outbox.edits.peek().length > 0) event.preventDefault();
  });
}

export async function tabStudy(id: string): Promise<OpenStudy> {
  const [study, tools] = await Promise.all([studies.read(id), load(loadTools)]);
  // Signing in or out turns a reader into the owner, or back.
  const key = [id, study.is_own].join();
  const known = opened.get(key);
  const open = known ?? new OpenStudy(study, { api: studies, store, tools });
  if (!known) sendWhenLeft(open);
  opened.set(key, open);
  await open.take(study);
  return open;
}

/** What this device holds of a study and the server lacks. */
export const editsOnDevice = (id: string) => new StoredEdits(id, store).all();

/** For a study that has been deleted. */
export function forgetEdits(id: string): void {
  const outbox = opened.get([id, true].join())?.outbox;
  for (const { key } of outbox?.edits.peek() ?? []) outbox?.drop(key);
  for (const { key } of editsOnDevice(id)) new StoredEdits(id, store).remove(key);
}
