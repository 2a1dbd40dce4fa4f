// Everything that can be put on the board: text, a file, an empty game, or earlier work.
import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import linksText from '../../shared/messages/links.en.json';
import { Button, Dialog, LinkButton, TextArea } from '../../shared/ui';
import text from './analysis.en.json';
import { FileButton } from './FileButton';
import { maxFileMegabytes } from './gameFile';
import { lastFile } from './lastFile';
import type { Opener } from './opener';
import { SavedList } from './SavedList';
import { VariantSelect } from './VariantSelect';

function LastFile({ opener }: { opener: Opener }) {
  const stored = useSignal<File | null>(null);
  useEffect(() => void lastFile().then((file) => (stored.value = file)), []);
  const open = opener.file.value;
  const isOpen = open !== null && open.games.value.length > 1;
  const name = isOpen ? open.name : stored.value?.name;
  if (!name) return null;
  const reopen = () => {
    if (isOpen) opener.show('games');
    else if (stored.value) void opener.openFile(stored.value);
  };
  return (
    <Button icon="list" onClick={reopen}>
      <span class="truncate">{text.gamesIn({ file: name })}</span>
    </Button>
  );
}

function NewBoard({ opener }: { opener: Opener }) {
  const game = useSignal(opener.analysis.work.peek().variant.id);
  const begin = () => {
    const fen = opener.analysis.around.rules(game.value).drawnStart?.draw();
    opener.openLinked({ game: game.value, fen });
  };
  return (
    <div class="new-board">
      <VariantSelect
        label={text.fromStart}
        value={game.value}
        onChange={(picked) => (game.value = picked)}
      />
      <Button onClick={begin}>{text.newBoard}</Button>
    </div>
  );
}

export function OpenDialog({ opener }: { opener: Opener }) {
  const pasted = opener.typed;
  return (
    <Dialog title={text.openTitle} onClose={() => opener.show(null)}>
      {opener.problem.value && (
        <p class="notice notice-error" role="alert">
          {opener.problem.value}
        </p>
      )}
      <div class="stack-tight">
        <TextArea
          label={text.paste}
          isCode
          placeholder={text.pasteExample}
          value={pasted.value}
          onInput={(value) => (pasted.value = value)}
        />
        <div class="field-pair">
          <FileButton busy={opener.isBusy.value} onChoose={(file) => void opener.openFile(file)} />
          <Button
            variant="primary"
            disabled={pasted.value.trim() === ''}
            onClick={() => void opener.openText(pasted.value)}
          >
            {text.openPasted}
          </Button>
        </div>
        <p class="muted small">{text.fileNote({ megabytes: maxFileMegabytes })}</p>
        <LastFile opener={opener} />
      </div>
      <NewBoard opener={opener} />
      <LinkButton icon="book" href="/studies">
        {linksText.studies}
      </LinkButton>
      <SavedList opener={opener} />
    </Dialog>
  );
}
