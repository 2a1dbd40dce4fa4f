// Each side's accuracy and errors. Pressing a count goes to the next such error.
import { PieceView } from '../../board/PieceView';
import { errorGrades, type ErrorGrade } from '../../engine/review';
import { boardText } from '../../messages/board';
import { reviewText as text } from '../../messages/review';
import { opponentOf, type Side } from '../../rules/types';
import type { Desk } from '../desk';
import { tagValue } from '../studies';
import { Badge } from './Badge';
import { nextAmong, type Report } from './report';

const marks: Record<ErrorGrade, string> = { inaccuracy: '?!', mistake: '?', blunder: '??' };

function Row({ desk, report, side }: { desk: Desk; report: Report; side: Side }) {
  const work = desk.work.value;
  const accuracy = report.review.accuracy?.[side] ?? null;
  const count = (grade: ErrorGrade) => {
    const errors = report.errorsOf(side).filter(({ finding }) => finding.grade === grade);
    const label = text.errorsOf(side, grade, errors.length);
    return (
      <button
        key={grade}
        type="button"
        class="tally-count"
        aria-label={label}
        title={label}
        disabled={errors.length === 0}
        onClick={() => desk.goTo(nextAmong(errors, report.placeOf(work))?.node)}
      >
        <Badge grade={grade} mark={marks[grade]} />
        {errors.length}
      </button>
    );
  };
  return (
    <li class="tally" data-side={side}>
      <span class="tally-piece" role="img" aria-label={boardText.sides[side]}>
        <PieceView side={side} kind="man" />
      </span>
      <bdi class="truncate">{tagValue(work.tags, side) || boardText.sides[side]}</bdi>
      <span class="tally-accuracy">
        <strong>{accuracy === null ? text.noAccuracy : text.percent(accuracy)}</strong>{' '}
        {text.accuracy}
      </span>
      {errorGrades.map(count)}
    </li>
  );
}

export function Tallies({ desk, report }: { desk: Desk; report: Report }) {
  const { bottom } = desk.work.value;
  return (
    <ul class="tallies plain-list figures">
      {[bottom, opponentOf(bottom)].map((side) => (
        <Row key={side} {...{ desk, report, side }} />
      ))}
    </ul>
  );
}
