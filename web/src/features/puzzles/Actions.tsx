// The buttons under a task: help while it is open, and the ways on once it is over.
import { addresses } from '../../shared/navigation/addresses';
import { Button, LinkButton, passFocus, theBoard } from '../../shared/ui';
import text from './puzzles.en.json';
import type { Solver } from './solver';

export function Help({ solver }: { solver: Solver }) {
  const { phase, attempt } = solver.state.value;
  const isOver = phase === 'solved' || phase === 'shown';
  const hint = (click: MouseEvent) => {
    solver.hint();
    if (solver.state.peek().hints === 2) passFocus(click, theBoard);
  };
  const show = (click: MouseEvent) => {
    solver.show();
    passFocus(click, '.puzzle-next');
  };
  return (
    <>
      {!isOver && <Button onClick={hint}>{text.hint}</Button>}
      {(!isOver || attempt) && <Button onClick={show}>{text.solution}</Button>}
    </>
  );
}

export function Actions({ solver, onNext }: { solver: Solver; onNext: () => void }) {
  const { phase } = solver.state.value;
  const { task, solution, side } = solver;
  const isOver = phase === 'solved' || phase === 'shown';
  const goOn = (click: MouseEvent) => {
    onNext();
    passFocus(click, theBoard);
  };
  const analysis = addresses.analysisOf({ game: task.game, fen: task.fen, moves: solution, side });
  return (
    <>
      <Help solver={solver} />
      {isOver && <LinkButton href={analysis}>{text.analyse}</LinkButton>}
      {solver.result.value !== undefined && (
        <Button class="puzzle-next" variant={isOver ? 'primary' : undefined} onClick={goOn}>
          {text.next}
        </Button>
      )}
    </>
  );
}
