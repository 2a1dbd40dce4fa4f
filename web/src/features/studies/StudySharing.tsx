// Who can read a study, and the ways to pass it on.
import { useSignal } from '@preact/signals';
import { findGame } from '../../games';
import { explain } from '../../shared/api';
import { studyFile, type Study } from '../../shared/api/studies';
import { addresses } from '../../shared/navigation/addresses';
import { CopyButton, LinkButton, Segmented, TextArea } from '../../shared/ui';
import { EmbedCode } from '../analysis';
import type { OpenStudy } from './openStudy';
import text from './studies.en.json';

type Visibility = Study['visibility'];

const visibilities = (['private', 'link', 'public'] as const).map((value) => ({
  value,
  label: text.visibilities[value],
}));

function Readers({ open }: { open: OpenStudy }) {
  const { visibility, is_hidden } = open.study.value;
  const [asked, problem] = [useSignal<Visibility | null>(null), useSignal('')];
  // One request at a time, and the last choice wins.
  const send = async () => {
    for (let sent = null; asked.value && asked.value !== sent;) {
      sent = asked.value;
      await open.change({ visibility: sent });
    }
  };
  const choose = (chosen: Visibility) => {
    const isSending = asked.value !== null;
    [asked.value, problem.value] = [chosen, ''];
    if (isSending) return;
    void send()
      .catch((error: unknown) => (problem.value = explain(error)))
      .finally(() => (asked.value = null));
  };
  return (
    <div class="stack-tight">
      <Segmented
        label={text.readers}
        options={visibilities}
        value={asked.value ?? visibility}
        onChange={choose}
      />
      <p class="muted small" aria-live="polite">
        {is_hidden ? text.hiddenDetail : text.whoReads[visibility]}
      </p>
      {problem.value && (
        <p class="notice notice-error" role="alert">
          {problem.value}
        </p>
      )}
    </div>
  );
}

export function StudySharing({ open, chapter }: { open: OpenStudy; chapter: string }) {
  const { name, is_own, is_hidden, visibility } = open.study.value;
  const formats = new Set(
    open.chapters.value.flatMap(({ game }) => findGame(game)?.recordFormat ?? []),
  );
  const [link, page] = [
    location.origin + addresses.study(open.id),
    addresses.study(open.id, chapter),
  ];
  return (
    <>
      {is_own && <Readers open={open} />}
      {open.outbox.edits.value.length > 0 && (
        <p class="notice notice-warning">{text.notYetShared}</p>
      )}
      {visibility !== 'private' && !is_hidden && (
        <>
          <div class="stack-tight">
            <TextArea label={text.link} isCode rows={1} value={link} />
            <div class="field-pair">
              <CopyButton variant="primary" text={link} label={text.copyLink} />
              <CopyButton text={location.origin + page} label={text.copyChapterLink} />
            </div>
          </div>
          <EmbedCode page={page} title={name} />
        </>
      )}
      {[...formats].map((format) => (
        <LinkButton
          key={format}
          icon="download"
          href={studyFile(open.id, format.toLowerCase())}
          download={`${open.id}.${format.toLowerCase()}`}
        >
          {text.download({ format })}
        </LinkButton>
      ))}
    </>
  );
}
