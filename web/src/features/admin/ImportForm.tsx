// Choosing an archive, seeing that its names read right, and sending it.
import { useSignal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { ApiError } from '../../shared/api';
import { withElements } from '../../shared/messages/say';
import { Button, Form, Problem, Select, useAction } from '../../shared/ui';
import { analysedGames, EncodingChoice, FileButton, readFile } from '../analysis';
import { admin, type ImportOutcome } from './api';
import text from './imports.en.json';

const megabytes = 64;

interface Archive {
  name: string;
  bytes: Uint8Array;
  /** A label for TextDecoder, as detected. */
  encoding: string;
}

type OnImported = (file: string, outcome: ImportOutcome) => void;

function refuseIfLarge(file: string, { size }: Blob): void {
  if (size > megabytes * 2 ** 20)
    throw new ApiError('too_large', text.tooLarge({ file, megabytes }));
}

/** Some words around the first letter that depends on the encoding. */
function sampleOf(content: string): string {
  const at = content.search(/[^\0-\x7f]/);
  if (at < 0) return '';
  const start = Math.max(content.lastIndexOf('\n', at) + 1, at - 40);
  return content.slice(start, at + 40).split(/[\r\n]/)[0] ?? '';
}

function Sending({ archive, onImported }: { archive: Archive; onImported: OnImported }) {
  const { name, bytes } = archive;
  const [encoding, variant] = [useSignal(archive.encoding), useSignal('')];
  const content = useMemo(() => new TextDecoder(encoding.value).decode(bytes), [encoding.value]);
  const sample = useMemo(() => sampleOf(content), [content]);
  const hasStrays = useMemo(() => content.includes('\ufffd'), [content]);
  const send = useAction(async () => {
    const body = new Blob([content], { type: 'text/plain;charset=utf-8' });
    refuseIfLarge(name, body);
    onImported(name, await admin.import(name, variant.value, body));
  });
  return (
    <Form action={send}>
      <p class="row-title">
        <bdi>{name}</bdi>
      </p>
      <Select
        label={text.variant}
        options={[
          { value: '', label: text.guessed },
          ...analysedGames.map((game) => ({ value: game.id, label: game.name })),
        ]}
        value={variant.value}
        onChange={(game) => (variant.value = game)}
      />
      {sample && (
        <div class="stack-tight">
          <EncodingChoice
            value={encoding.value}
            hasStrays={hasStrays}
            onChange={(label) => (encoding.value = label)}
          />
          <p class="muted small">{withElements(text.sample, { line: <bdi>{sample}</bdi> })}</p>
        </div>
      )}
      <Problem of={send} />
      <Button type="submit" variant="primary" busy={send.busy}>
        {text.import}
      </Button>
      <p class="muted small" role="status">
        {send.busy && text.importing}
      </p>
    </Form>
  );
}

export function ImportForm(props: { onChosen: () => void; onImported: OnImported }) {
  const chosen = useSignal<File | null>(null);
  const archive = useSignal<Archive | null>(null);
  const read = useAction(async () => {
    const file = chosen.value;
    archive.value = null;
    if (!file) return;
    refuseIfLarge(file.name, file);
    const { bytes, encoding } = await readFile(file, 'file');
    archive.value = { name: file.name, bytes, encoding };
  });
  const choose = (file: File) => {
    chosen.value = file;
    props.onChosen();
    read.run();
  };
  const shown = archive.value;
  const finish: OnImported = (file, outcome) => {
    // Another file may have been chosen meanwhile.
    if (archive.peek() === shown) archive.value = null;
    props.onImported(file, outcome);
  };
  return (
    <>
      <p class="muted small">{text.intro({ megabytes })}</p>
      <FileButton busy={read.busy} onChoose={choose} />
      <Problem of={read} />
      {shown && <Sending archive={shown} onImported={finish} />}
    </>
  );
}
