// Private notes on a slow match. What is typed stays on this device until the server has it.
import { useEffect, useState } from 'preact/hooks';
import { explain, hasCode, isPassing, type Sent } from '../../shared/api';
import { slow } from '../../shared/api/slow';
import { player } from '../../shared/session';
import { fieldsOf } from '../../shared/storage/fields';
import { Card, Loaded, remembered, TextArea, useLoad } from '../../shared/ui';
import './slow.css';
import slowText from './slow.en.json';

const text = slowText.notes;
const pauseMs = 700;
const retryMs = 5000;

type Version = Sent<'/me/matches/{id}/notes', 'put'>;

/** By player and match. */
const drafts = remembered(
  'unsaved-notes',
  (stored) => fieldsOf(stored) as Partial<Record<string, Version>>,
  'all tabs',
);

function setDraft(key: string, draft: Version | undefined): void {
  drafts.value = { ...drafts.value, [key]: draft };
}

/** What this tab has sent, of which the answer may have been lost. */
const sentHere = new Set<string>();
let saving: Promise<unknown> = Promise.resolve();

/** What was written elsewhere meanwhile is kept, above what was written here. */
async function saveNow(match: string, key: string): Promise<Version | null> {
  const sent = drafts.peek()[key];
  if (!sent) return null;
  sentHere.add(sent.text);
  try {
    const saved = await slow.saveNotes(match, sent);
    const latest = drafts.peek()[key] ?? sent;
    sentHere.clear();
    setDraft(key, latest.text === sent.text ? undefined : { ...saved, text: latest.text });
    return saved;
  } catch (error) {
    if (!hasCode(error, 'changed_elsewhere')) throw error;
    const theirs = await slow.notes(match);
    const own = (drafts.peek()[key] ?? sent).text;
    const isKnown = sentHere.has(theirs.text) || own.includes(theirs.text);
    setDraft(key, { ...theirs, text: isKnown ? own : `${theirs.text}\n${own}` });
    return theirs;
  }
}

/** One at a time, or the second would take the first for someone else's. */
function save(match: string, key: string): Promise<Version | null> {
  const saved = saving.then(() => saveNow(match, key));
  saving = saved.catch(() => undefined);
  return saved;
}

function Editor({ match, loaded }: { match: string; loaded: Version }) {
  const key = `${player.value?.id ?? ''} ${match}`;
  const [saved, setSaved] = useState(loaded);
  const [failure, setFailure] = useState<{ error: unknown } | null>(null);
  const stored = saved.revision > loaded.revision ? saved : loaded;
  const draft = drafts.value[key];

  useEffect(() => {
    if (!draft || (failure && !isPassing(failure.error))) return undefined;
    const attempt = () => {
      save(match, key).then(
        (version) => {
          setSaved(version ?? stored);
          setFailure(null);
        },
        (error: unknown) => setFailure({ error }),
      );
    };
    const timer = setTimeout(attempt, failure ? retryMs : pauseMs);
    return () => clearTimeout(timer);
  }, [draft, failure]);
  useEffect(() => () => void save(match, key).catch(() => undefined), [key]);

  const type = (typed: string) => {
    setFailure(null);
    setDraft(key, { revision: (draft ?? stored).revision, text: typed });
  };
  const state = draft ? text.saving : stored !== loaded && text.saved;
  return (
    <div class="stack-tight">
      <TextArea
        label={text.label}
        placeholder={text.placeholder}
        value={(draft ?? stored).text}
        onInput={type}
      />
      <p class="notes-state muted small" role={failure ? 'alert' : undefined}>
        {failure ? text.unsaved({ cause: explain(failure.error) }) : state}
      </p>
    </div>
  );
}

export function Notes({ match }: { match: string }) {
  const notes = useLoad(() => slow.notes(match), [match]);
  return (
    <Card>
      <Loaded load={notes} rows={2}>
        {(loaded) => <Editor match={match} loaded={loaded} />}
      </Loaded>
    </Card>
  );
}
