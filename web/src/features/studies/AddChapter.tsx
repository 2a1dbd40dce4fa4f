// Adds a chapter that starts from the usual position, or one for each game of a text or a file.
import { useSignal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { choice } from '../../games';
import { studyLimits } from '../../shared/api/studies';
import { load } from '../../shared/loading/lazy';
import { withElements } from '../../shared/messages/say';
import { addresses } from '../../shared/navigation/addresses';
import { Button, Dialog, Field, Form, Problem, TextArea, useAction } from '../../shared/ui';
import {
  analysedGames,
  ExerciseToggle,
  FileButton,
  loadTools,
  newId,
  readFile,
  VariantSelect,
  withinNameLimit,
} from '../analysis';
import { chapterFromStart, chaptersIn, checkSize } from './newChapters';
import type { OpenStudy } from './openStudy';
import text from './studies.en.json';

interface Props {
  open: OpenStudy;
  current: string | undefined;
  onClose: () => void;
}

function likelyGame({ open, current }: Props): string {
  const chosen = analysedGames.find(({ id }) => id === choice.peek().game)?.id;
  return open.chapters.peek().find(({ id }) => id === current)?.game ?? chosen ?? 'english';
}

export function AddChapter(props: Props) {
  const { open, onClose } = props;
  const { route } = useLocation();
  const [{ seed, room }] = useState(() => ({
    seed: newId(),
    room: studyLimits.chapters - open.chapters.peek().length,
  }));
  const [game, name, pasted] = [useSignal(likelyGame(props)), useSignal(''), useSignal('')];
  const [exercise, file] = [useSignal(false), useSignal<File | null>(null)];

  const made = async () => {
    const tools = await load(loadTools);
    const given = file.value ?? (pasted.value.trim() && new File([pasted.value], ''));
    if (!given) return [chapterFromStart(game.value, tools)];
    checkSize(given);
    const { bytes, records, encoding } = await readFile(given, file.value ? 'file' : 'pasted');
    const written = new TextDecoder(encoding).decode(bytes);
    return chaptersIn({ written, game: game.value, room }, records, tools);
  };
  const adding = useAction(async () => {
    const [chapters, typed, ids] = [await made(), name.value.trim(), [] as string[]];
    for (const [index, chapter] of chapters.entries()) {
      const numbered = text.numbered({ name: withinNameLimit(typed, 3), number: index + 1 });
      const named = typed && { name: chapters.length > 1 ? numbered : typed };
      const content = { ...chapter, ...named, exercise: exercise.value };
      ids.push(await open.add(content, seed + String(index)));
    }
    onClose();
    route(addresses.study(open.id, ids[0]));
  });
  const board = <a href="/analysis">{text.theBoard}</a>;
  return (
    <Dialog title={text.addChapter} onClose={onClose}>
      <Form action={adding}>
        <Field label={text.name} value={name} isProse note={text.nameNote} />
        <VariantSelect label={text.game} value={game.value} onChange={(id) => (game.value = id)} />
        <div class="stack-tight">
          {file.value ? (
            <Button icon="close" onClick={() => (file.value = null)}>
              <span class="truncate">{text.dropFile({ file: file.value.name })}</span>
            </Button>
          ) : (
            <>
              <TextArea
                label={text.paste}
                isCode
                value={pasted.value}
                onInput={(typed) => (pasted.value = typed)}
              />
              <FileButton busy={false} onChoose={(chosen) => (file.value = chosen)} />
            </>
          )}
          <p class="muted small">{withElements(text.pasteNote, { board })}</p>
        </div>
        <ExerciseToggle isOn={exercise} />
        <Problem of={adding} />
        <Button type="submit" variant="primary" busy={adding.busy}>
          {text.add}
        </Button>
      </Form>
    </Dialog>
  );
}
