// The study's contents: for its owner to arrange, and for anyone to choose from.
import { useSignal } from '@preact/signals';
import { useRef } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { studyLimits } from '../../shared/api/studies';
import { withElements } from '../../shared/messages/say';
import { addresses } from '../../shared/navigation/addresses';
import { PlayerLink } from '../../shared/navigation/PlayerLink';
import { Button, Dialog, LinkButton, Problem, useAction } from '../../shared/ui';
import { ExerciseToggle, NameField } from '../analysis';
import { ChapterList } from './ChapterList';
import type { Heading, OpenStudy } from './openStudy';
import { SettingsDialog } from './SettingsDialog';
import text from './studies.en.json';
import type { StudyDialog } from './StudyDialogs';

interface Props {
  open: OpenStudy;
  current: string | undefined;
  show: (dialog: StudyDialog | null) => void;
}

function ChapterSettings(props: Props & { chapter: Heading; onClose: () => void }) {
  const { open, current, chapter, onClose } = props;
  const { route } = useLocation();
  const [name, exercise] = [useSignal(chapter.name), useSignal(chapter.exercise)];
  // A refused change stays in the chapter, so going back on it is a change too.
  const applied = useRef(chapter);
  const saving = useAction(async () => {
    const analysis = await open.open(chapter.id);
    // Only what was changed here, since the rest may have been changed elsewhere.
    const change = {
      ...(name.value !== applied.current.name && { name: name.value }),
      ...(exercise.value !== applied.current.exercise && { exercise: exercise.value }),
    };
    applied.current = { ...applied.current, ...change };
    analysis.change(change);
    await open.outbox.send();
    const refusal = open.outbox.latestOf(chapter.id)?.refusal;
    if (refusal instanceof Error) throw refusal;
    onClose();
  });
  const remove = async () => {
    await open.remove(chapter.id);
    if (chapter.id === current) route(addresses.study(open.id), true);
  };
  const words = { ...text.deleteChapter, title: text.deleteNamed({ name: chapter.name }) };
  return (
    <SettingsDialog
      title={text.editChapter}
      saving={saving}
      deleting={{ words, act: remove }}
      onClose={onClose}
    >
      <NameField label={text.name} value={name} />
      <ExerciseToggle isOn={exercise} />
    </SettingsDialog>
  );
}

export function ChaptersDialog(props: Props) {
  const { open, current, show } = props;
  const { name, owner, is_own, visibility } = open.study.value;
  const count = open.chapters.value.length;
  const edited = useSignal<Heading | null>(null);
  const step = useRef({ id: '', by: 0 });
  const moving = useAction(() => open.move(step.current.id, step.current.by));
  const tools = (chapter: Heading, index: number) => {
    const mover = (by: number, label: string) => {
      const isAtEnd = index + by < 0 || index + by >= count;
      const move = () => {
        step.current = { id: chapter.id, by };
        if (!isAtEnd) moving.run();
      };
      return (
        <Button
          variant="quiet"
          size="small"
          icon="up"
          class={by > 0 ? 'chapter-down' : undefined}
          aria-label={label}
          aria-disabled={isAtEnd}
          onClick={move}
        />
      );
    };
    return (
      <>
        {mover(-1, text.moveUp({ name: chapter.name }))}
        {mover(1, text.moveDown({ name: chapter.name }))}
        <Button
          variant="quiet"
          size="small"
          icon="pencil"
          aria-label={text.editNamed({ name: chapter.name })}
          onClick={() => (edited.value = chapter)}
        />
      </>
    );
  };
  if (edited.value) {
    return (
      <ChapterSettings {...props} chapter={edited.value} onClose={() => (edited.value = null)} />
    );
  }
  return (
    <Dialog title={name} onClose={() => show(null)}>
      <p class="muted small">
        {is_own
          ? text.room({ count, most: studyLimits.chapters })
          : withElements(text.by, { owner: <PlayerLink to={owner} /> })}
      </p>
      <ChapterList
        {...{ open, current }}
        onPick={() => show(null)}
        tools={is_own ? tools : undefined}
      />
      <Problem of={moving} />
      {is_own && (
        <Button variant="primary" icon="plus" onClick={() => show('add')}>
          {text.addChapter}
        </Button>
      )}
      <div class="field-pair">
        <LinkButton href="/studies">{text.all}</LinkButton>
        {is_own && <Button onClick={() => show('settings')}>{text.settings}</Button>}
        {!is_own && visibility === 'public' && (
          <Button icon="flag" onClick={() => show('report')}>
            {text.report}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
