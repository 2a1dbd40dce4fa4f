// /study/ID/CHAPTER: a chapter on the analysis board, or as an exercise.
import './studies.css';
import { useSignal, type Signal } from '@preact/signals';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import { useLocation, useRoute } from 'preact-iso';
import { hasCode } from '../../shared/api';
import { addresses } from '../../shared/navigation/addresses';
import { lastPlayer } from '../../shared/session/player';
import {
  Button,
  EmptyState,
  LinkButton,
  Loaded,
  useLoad,
  useTitle,
  type Load,
} from '../../shared/ui';
import { lastStudy } from '../analysis';
import { workIn, type ChapterAnalysis } from './chapterAnalysis';
import { ChapterWorkspace } from './ChapterWorkspace';
import { Exercise } from './Exercise';
import { MissingStudy } from './MissingStudy';
import type { OpenStudy } from './openStudy';
import text from './studies.en.json';
import { StudyDialogs, type StudyDialog } from './StudyDialogs';
import { tabStudy } from './tabStudies';

interface Props {
  open: OpenStudy;
  dialog: Signal<StudyDialog | null>;
}

function Waiting({ load }: { load: Load<unknown> }) {
  return (
    <div class="page page-medium">
      <Loaded load={{ ...load, data: undefined }}>{() => null}</Loaded>
    </div>
  );
}

/** The owner starts on the board and a reader at the exercise, and each can go to the other. */
function Shown({ open, dialog, analysis }: Props & { analysis: ChapterAnalysis }) {
  const { is_own, name } = open.study.value;
  const content = analysis.content.value;
  const wantsExercise = useSignal(!is_own);
  const isWanted = content.exercise && wantsExercise.value;
  const task = useMemo(
    () => (isWanted ? workIn(content, analysis.around) : null),
    [isWanted, content.record],
  );
  const showNotes = () => {
    analysis.reveal();
    wantsExercise.value = false;
  };
  if (task && task.tree.lineAfter(0).length > 0) {
    return <Exercise {...{ open, dialog, analysis }} work={task} onNotes={showNotes} />;
  }
  return (
    <>
      <h1 class="visually-hidden">{name}</h1>
      <ChapterWorkspace
        {...{ open, dialog, analysis }}
        onTry={() => (wantsExercise.value = true)}
      />
    </>
  );
}

function Chapter({ open, dialog, id }: Props & { id: string }) {
  const loading = useLoad(() => open.open(id), [id], { keep: true });
  const analysis = loading.data;
  if (analysis) return <Shown key={analysis.id} {...{ open, dialog, analysis }} />;
  return <Waiting load={loading} />;
}

function NoChapter({ open, dialog, named }: Props & { named: string | undefined }) {
  // It may be newer than this tab's list of chapters.
  const check = useLoad(() => open.refresh().then(() => true), [named]);
  const { name, is_own } = open.study.value;
  const isEmpty = open.chapters.value.length === 0;
  if (!check.data) return <Waiting load={check} />;
  return (
    <div class="page page-medium">
      <EmptyState isPage icon="book" title={name} detail={isEmpty ? text.empty : text.chapterGone}>
        <div class="row">
          {!isEmpty && <LinkButton href={addresses.study(open.id)}>{text.toFirst}</LinkButton>}
          {is_own && <Button onClick={() => (dialog.value = 'settings')}>{text.settings}</Button>}
          {is_own && (
            <Button variant="primary" icon="plus" onClick={() => (dialog.value = 'add')}>
              {text.addChapter}
            </Button>
          )}
        </div>
      </EmptyState>
    </div>
  );
}

function useCatchingUp(open: OpenStudy): void {
  useEffect(() => {
    const catchUp = () => {
      if (!document.hidden) open.refresh().catch(() => undefined);
    };
    addEventListener('focus', catchUp);
    document.addEventListener('visibilitychange', catchUp);
    return () => {
      removeEventListener('focus', catchUp);
      document.removeEventListener('visibilitychange', catchUp);
    };
  }, [open]);
}

function Opened({ open, named }: { open: OpenStudy; named: string | undefined }) {
  const { path, route } = useLocation();
  const dialog = useSignal<StudyDialog | null>(null);
  const { name, is_own } = open.study.value;
  const chapter = open.chapters.value.find(({ id }) => id === (named ?? id));
  useTitle(name);
  useCatchingUp(open);
  useEffect(() => {
    open.resume();
    if (is_own) lastStudy.value = open.id;
  }, [open]);
  // With the chapter in the address, a new order of chapters leaves it on the board.
  useLayoutEffect(() => {
    const isHere = path === addresses.study(open.id);
    if (chapter && isHere) route(addresses.study(open.id, chapter.id), true);
  }, [path, chapter?.id]);
  return (
    <>
      {chapter ? (
        <Chapter {...{ open, dialog }} id={chapter.id} />
      ) : (
        <NoChapter {...{ open, dialog, named }} />
      )}
      <StudyDialogs {...{ open, dialog }} current={chapter?.id} />
    </>
  );
}

export function StudyPage() {
  const { id = '', chapter } = useRoute().params;
  const loading = useLoad(() => tabStudy(id), [id, lastPlayer.value?.id], { keep: true });
  const open = loading.data?.id === id ? loading.data : undefined;
  if (open)
    return <Opened key={[id, open.study.value.is_own].join()} open={open} named={chapter} />;
  if (hasCode(loading.error, 'unknown_study')) return <MissingStudy id={id} />;
  return <Waiting load={loading} />;
}
