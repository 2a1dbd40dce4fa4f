// The board, the engine and the moves of the analysis that is open.
import { useMemo } from 'preact/hooks';
import { geometryOf } from '../../shared/chequered/view';
import type { MoveEntry } from '../../shared/board/entry';
import { useMoveEntry } from '../../shared/board/useMoveEntry';
import { aboutTheEntry } from '../../shared/table/entryMessage';
import { isError, type Finding } from '../../shared/game/review';
import { BoardBadge } from '../../shared/review/Badge';
import { positionAt, useLine } from '../../shared/game/line';
import { StatusPanel, type Message } from '../../shared/table/StatusPanel';
import tableText from '../../shared/table/table.en.json';
import { Button, Card, classes, type IconName } from '../../shared/ui';
import type { Analysis, Work } from './analysis';
import text from './analysis.en.json';
import { Dialogs, Menu } from './Dialogs';
import { EngineLine } from './EngineLine';
import { EvaluationBar } from './EvaluationBar';
import { Heading } from './Heading';
import { MoveTree } from './MoveTree';
import { Notes, notesTitle } from './Notes';
import type { Opener } from './opener';
import { Problem } from './Problem';
import { isTask, movesOf, type Coach } from './review/coach';
import { Graph } from './review/Graph';
import { ReviewPanel } from './review/ReviewPanel';
import { useReview, type Reviewing } from './review/useReview';
import { stepper, useKeys } from './steps';
import { Unsaved } from './Unsaved';
import { useEvaluation } from './useEvaluation';
import { useIncoming } from './useIncoming';
import { useOwnPositions } from './useOwnPositions';

function Toolbar({ opener, coach }: { opener: Opener; coach: Coach }) {
  const { analysis } = opener;
  const tool = (icon: IconName, label: string, onClick: () => void, isAtLimit = false) => (
    <Button
      variant="quiet"
      {...{ icon, onClick }}
      class={`tool-${icon}`}
      aria-label={label}
      aria-disabled={isAtLimit}
      title={label}
    />
  );
  const step = (name: 'first' | 'back' | 'forward' | 'last', label: string) => {
    return tool(
      name,
      label,
      () => stepper(analysis, coach, name)?.(),
      !stepper(analysis, coach, name),
    );
  };
  return (
    <div class="analysis-tools">
      {tool('menu', text.menu, () => opener.show('menu'))}
      {tool('comment', text.annotate, () => opener.show('notes'))}
      {tool('flip', tableText.flip, () => analysis.flip())}
      {step('first', tableText.toStart)}
      {step('back', tableText.previous)}
      {step('forward', tableText.next)}
      {step('last', tableText.toEnd)}
    </div>
  );
}

/** What is more pressing than the engine's line, and takes its place. */
function newsOf(analysis: Analysis, entry: MoveEntry): Message | null {
  if (analysis.refusal.value) return { tone: 'warning', detail: analysis.refusal.value };
  const undo = (
    <Button size="small" icon="undo" onClick={() => analysis.undo()}>
      {text.undo}
    </Button>
  );
  const deleted = analysis.deleted.value > 0 && text.deleted({ moves: analysis.deleted.value });
  const { variant, bottom } = analysis.work.value;
  const geometry = geometryOf({ layout: variant.layout, bottom });
  const aboutMove = aboutTheEntry(entry, variant.id, geometry, {});
  return aboutMove ?? (deleted ? { headline: deleted, control: undo } : null);
}

/** The way to the position on the board, which a detour takes off the tree. */
function wayTo({ tree, cursor }: Work, { detour }: Reviewing) {
  const node = detour ? tree.node(detour.error.node).parent : cursor;
  const { fen, moves } = tree.playTo(node);
  const further = detour ? movesOf(detour) : [];
  return { fen, moves: [...moves, ...further], ply: tree.node(node).ply + further.length };
}

/** Of the last move on the board, if it is to be marked there. */
function verdictOn({ cursor }: Work, { report, detour }: Reviewing): Finding | undefined {
  if (detour?.kind === 'trying') {
    return typeof detour.attempt?.verdict === 'object' ? detour.attempt.verdict : undefined;
  }
  const finding = report?.judged.get(cursor)?.finding;
  const isOnBoard = !detour || (detour.what === 'answer' && detour.made === 1);
  return finding && isError(finding) && isOnBoard ? finding : undefined;
}

function Moves({ analysis, reviewing }: { analysis: Analysis; reviewing: Reviewing }) {
  const { tree, cursor } = analysis.work.value;
  const { report, coach, detour, isRunning } = reviewing;
  const isTrying = isTask(detour);
  const pick = (id: number) => {
    coach.leave();
    analysis.goTo(id);
  };
  return (
    <MoveTree
      {...{ tree, cursor }}
      judged={report?.judged}
      isBare={isTrying}
      onPick={pick}
      answered={isTrying || isRunning ? undefined : coach.answered.value}
      onShowBest={(error) => coach.show(error, 'best')}
    />
  );
}

export function Workspace({ opener }: { opener: Opener }) {
  const { analysis } = opener;
  const work = analysis.work.value;
  const { variant, tree, cursor, bottom } = work;
  const isOwn = useOwnPositions(variant);
  const reviewing = useReview(analysis, isOwn);
  const { report, coach, detour, isRunning } = reviewing;
  const { fen, moves, ply } = wayTo(work, reviewing);
  const line = useLine(variant, fen, moves);
  const position = positionAt(line);
  const isAnswered = detour?.kind === 'trying' && detour.attempt !== null;
  const entry = useMoveEntry(
    variant.tableAt(position, ply, isAnswered ? null : position.turn),
    (move) => {
      if (detour) void coach.play(move);
      else analysis.play([move]);
    },
  );
  const isUnsolved = analysis.isUnsolved.value;
  const pause = isUnsolved ? 'unsolved' : (isRunning || detour !== null) && 'paused';
  const isOwnLine = useMemo(() => isOwn(line), [isOwn, line]);
  const evaluation = useEvaluation(variant, line, isOwnLine ? 'own' : pause);
  const best = evaluation.thought?.move;
  const hint = useMemo(() => (best ? position.play(best) : undefined), [position, best]);
  const isHeldOver = useIncoming(opener);
  useKeys(analysis, coach);

  const news = newsOf(analysis, entry);
  const [lastMove, verdict] = [line.moves.at(-1), verdictOn(work, reviewing)];
  const isInstead = detour && (detour.kind === 'trying' || detour.what === 'best');
  const reviewed = isInstead
    ? (verdict?.after ?? detour.error.finding.before)
    : report?.prospectsAt(report.nodes.indexOf(cursor));
  return (
    <div
      class={classes('analysis', report && 'analysis-reviewed')}
      aria-busy={opener.isBusy.value}
    >
      <div class="analysis-board board-area">
        {variant.board({
          position,
          bottom,
          entry,
          lastMove,
          hint: entry.held === null ? hint : undefined,
        })}
        {lastMove && verdict && (
          <BoardBadge
            key={lastMove}
            {...verdict}
            square={variant.endOf(lastMove)}
            view={{ layout: variant.layout, bottom }}
          />
        )}
      </div>
      <EvaluationBar
        clearLead={variant.engine.clearLead}
        evaluation={evaluation}
        reviewed={reviewed?.score}
        bottom={bottom}
      />
      <div class="analysis-panel">
        <div class="analysis-news" aria-live="polite">
          {news && <StatusPanel {...news} />}
        </div>
        {!news && (
          <EngineLine {...{ variant, evaluation, ply }} onPlay={(best) => analysis.play(best)} />
        )}
        {report && <Graph analysis={analysis} report={report} />}
        {report && <ReviewPanel {...reviewing} analysis={analysis} report={report} />}
        <div class="analysis-pane">
          <Heading opener={opener} offersReview={reviewing.canStart && !report && !isUnsolved} />
          {isUnsolved ? (
            <Problem analysis={analysis} turn={position.turn} />
          ) : (
            <Moves analysis={analysis} reviewing={reviewing} />
          )}
          {!isUnsolved && tree.nodes.length === 1 && (
            <p class="tree-empty">{text.noMoves({ side: position.turn })}</p>
          )}
        </div>
        <Unsaved savedAnalyses={analysis.around.savedAnalyses} />
        <Toolbar opener={opener} coach={coach} />
      </div>
      <div class="analysis-side">
        <Card>
          <Menu {...{ opener, position, reviewing }} />
        </Card>
        {!isTask(detour) && !isUnsolved && (
          <Card title={notesTitle(work)}>
            <Notes analysis={analysis} />
          </Card>
        )}
      </div>
      <Dialogs {...{ opener, position, reviewing, isOwnLine }} />
      {isHeldOver && <p class="drop-zone">{text.dropHere}</p>}
    </div>
  );
}
