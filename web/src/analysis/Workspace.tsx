// The board, the engine and the moves of the analysis that is open.
import { useMemo } from 'preact/hooks';
import { Board } from '../board/Board';
import type { MoveEntry } from '../board/entry';
import { useMoveEntry } from '../board/useMoveEntry';
import { aboutTheEntry, StatusPanel, type Message } from '../match/StatusPanel';
import { analysisText as text } from '../messages/analysis';
import { matchText } from '../messages/match';
import { positionAt } from '../rules/line';
import { useLine } from '../rules/useLine';
import { Button, Card, type IconName } from '../ui';
import type { Desk } from './desk';
import { Dialogs, Menu } from './Dialogs';
import { EngineLine } from './EngineLine';
import { EvaluationBar } from './EvaluationBar';
import { Heading } from './Heading';
import { MoveTree } from './MoveTree';
import { Notes, notesTitle } from './Notes';
import type { Opener } from './opener';
import { steps, useKeys } from './steps';
import { useEvaluation } from './useEvaluation';
import { useIncoming } from './useIncoming';

function Toolbar({ opener }: { opener: Opener }) {
  const { desk } = opener;
  const work = desk.work.value;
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
    const to = steps[name](work) ?? work.cursor;
    return tool(name, label, () => desk.goTo(steps[name](desk.work.peek())), to === work.cursor);
  };
  return (
    <div class="analysis-tools">
      {tool('menu', text.menu, () => opener.show('menu'))}
      {tool('comment', text.annotate, () => opener.show('notes'))}
      {tool('flip', matchText.flip, () => desk.flip())}
      {step('first', matchText.toStart)}
      {step('back', matchText.previous)}
      {step('forward', matchText.next)}
      {step('last', matchText.toEnd)}
    </div>
  );
}

/** What is more pressing than the engine's line, and takes its place. */
function newsOf(desk: Desk, entry: MoveEntry): Message | null {
  if (desk.refusal.value) return { tone: 'warning', detail: desk.refusal.value };
  const undo = (
    <Button size="small" icon="undo" onClick={() => desk.undo()}>
      {text.undo}
    </Button>
  );
  const deleted = desk.deleted.value > 0 && text.deleted(desk.deleted.value);
  const aboutMove = aboutTheEntry(entry, desk.work.value.variant, {});
  return aboutMove ?? (deleted ? { headline: deleted, control: undo } : null);
}

export function Workspace({ opener }: { opener: Opener }) {
  const { desk } = opener;
  const work = desk.work.value;
  const { variant, tree, cursor, bottom } = work;
  const { fen, moves } = tree.playTo(cursor);
  const line = useLine(variant, fen, moves);
  const position = positionAt(line, moves.length);
  const { ply } = tree.node(cursor);
  const entry = useMoveEntry({ position, ply, side: position.turn }, (move) =>
    desk.play([position.play(move).text]),
  );
  const evaluation = useEvaluation(variant.id, line);
  const best = evaluation.thought?.move;
  const hint = useMemo(() => (best ? position.play(best) : undefined), [position, best]);
  const isHeldOver = useIncoming(opener);
  useKeys(desk);

  const news = newsOf(desk, entry);
  return (
    <div class="analysis" aria-busy={opener.isBusy.value}>
      <div class="analysis-board stage">
        <Board
          key={variant.id}
          {...{ position, bottom, entry }}
          lastMove={line.moves.at(-1)}
          hint={entry.held === null ? hint : undefined}
        />
      </div>
      <EvaluationBar evaluation={evaluation} bottom={bottom} />
      <div class="analysis-panel">
        <div class="analysis-news" aria-live="polite">
          {news && <StatusPanel {...news} />}
        </div>
        {!news && <EngineLine {...{ evaluation, ply }} onPlay={(best) => desk.play(best)} />}
        <div class="analysis-pane">
          <Heading opener={opener} />
          <MoveTree tree={tree} cursor={cursor} onPick={(id) => desk.goTo(id)} />
          {tree.nodes.length === 1 && <p class="tree-empty">{text.noMoves(position.turn)}</p>}
        </div>
        {desk.around.shelf.unsaved.value.length > 0 && (
          <p class="notice notice-error" role="alert">
            {text.unsaved}
          </p>
        )}
        <Toolbar opener={opener} />
      </div>
      <div class="analysis-side">
        <Card>
          <Menu opener={opener} position={position} />
        </Card>
        <Card title={notesTitle(work)}>
          <Notes desk={desk} />
        </Card>
      </div>
      <Dialogs opener={opener} position={position} />
      {isHeldOver && <p class="drop-zone">{text.dropHere}</p>}
    </div>
  );
}
