// Copies the work on the board to the player's account, as a new chapter.
import { useSignal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { studies, type StudySummary } from '../../shared/api/studies';
import linksText from '../../shared/messages/links.en.json';
import uiText from '../../shared/messages/ui.en.json';
import { addresses } from '../../shared/navigation/addresses';
import { player } from '../../shared/session';
import {
  Button,
  Dialog,
  Form,
  LinkButton,
  Loaded,
  Problem,
  remembered,
  Select,
  Toggle,
  useAction,
  useLoad,
} from '../../shared/ui';
import type { Analysis, Work } from './analysis';
import { chapterId, contentOf, nameFor } from './chapters';
import { ExerciseToggle } from './ExerciseToggle';
import { NameField } from './NameField';
import { newId } from './savedAnalyses';
import text from './sharing.en.json';
import { positionOn } from './studies';

/** The study that is offered first. */
export const lastStudy = remembered('last-study', (stored) =>
  typeof stored === 'string' ? stored : '',
);

interface Props {
  analysis: Analysis;
  onClose: () => void;
}

function fromCursor(work: Work): Work {
  const tree = work.tree.startingAt(work.cursor, positionOn(work).fen);
  return { ...work, tree, cursor: 0 };
}

function Choices({ analysis, own, onClose }: Props & { own: StudySummary[] }) {
  const { route } = useLocation();
  const work = analysis.work.value;
  const [seed] = useState(newId);
  const study = useSignal(own.find(({ id }) => id === lastStudy.peek())?.id ?? '');
  const [studyName, name] = [useSignal(''), useSignal(nameFor(work))];
  const [exercise, startsHere] = [useSignal(analysis.isUnsolved.peek()), useSignal(false)];
  const saving = useAction(async () => {
    const content = {
      ...contentOf(startsHere.value ? fromCursor(work) : work, analysis.around.records),
      name: name.value,
      exercise: exercise.value,
    };
    const id = study.value || (await studies.create(studyName.value, seed)).id;
    const chapter = await studies.saveChapter(id, chapterId(seed, content), content, 0);
    onClose();
    route(addresses.study(id, chapter.id));
  });
  const options = own.map(({ id, name: label }) => ({ value: id, label }));
  return (
    <Form action={saving}>
      {own.length > 0 && (
        <Select
          label={text.study}
          options={[{ value: '', label: text.newStudy }, ...options]}
          value={study.value}
          onChange={(id) => (study.value = id)}
        />
      )}
      {study.value === '' && <NameField label={text.studyName} value={studyName} />}
      <NameField label={text.chapterName} value={name} />
      {work.cursor > 0 && (
        <Toggle
          label={text.startHere}
          detail={text.startHereDetail}
          isOn={startsHere.value}
          onChange={(isOn) => (startsHere.value = isOn)}
        />
      )}
      <ExerciseToggle isOn={exercise} />
      <Problem of={saving} />
      <Button type="submit" variant="primary" busy={saving.busy}>
        {text.save}
      </Button>
    </Form>
  );
}

function ForAccount(props: Props) {
  const own = useLoad(studies.own, []);
  return <Loaded load={own}>{(data) => <Choices {...props} own={data.studies} />}</Loaded>;
}

function ForOthers() {
  const { path } = useLocation();
  if (player.value === undefined) return <p class="notice">{uiText.offline}</p>;
  return (
    <>
      <p>{text.needsAccount}</p>
      <div class="field-pair">
        <LinkButton href={addresses.signUp(path)}>{linksText.signUp}</LinkButton>
        <LinkButton variant="primary" href={addresses.signIn(path)}>
          {linksText.signIn}
        </LinkButton>
      </div>
    </>
  );
}

export function SaveToStudy(props: Props) {
  return (
    <Dialog title={text.saveToStudy} onClose={props.onClose}>
      {player.value?.guest === false ? <ForAccount {...props} /> : <ForOthers />}
    </Dialog>
  );
}
