// Each side's accuracy and errors. Pressing a count goes to the next such error.
import { errorGrades, type ErrorGrade } from '../../../shared/game/review';
import { opponentOf, type Side } from '../../../shared/chequered/view';
import sidesText from '../../../shared/chequered/sides.en.json';
import { withElements } from '../../../shared/messages/say';
import type { Analysis } from '../analysis';
import { tagValue } from '../studies';
import { Badge } from '../../../shared/review/Badge';
import { nextAmong, type Report } from './report';
import text from './review.en.json';

const marks: Record<ErrorGrade, string> = { inaccuracy: '?!', mistake: '?', blunder: '??' };

function Row({ analysis, report, side }: { analysis: Analysis; report: Report; side: Side }) {
  const work = analysis.work.value;
  const accuracy = report.review.accuracy?.[side] ?? null;
  const count = (grade: ErrorGrade) => {
    const errors = report.errorsOf(side).filter(({ finding }) => finding.grade === grade);
    const label = text.errorsOf[grade]({ side, errors: errors.length });
    return (
      <button
        key={grade}
        type="button"
        class="tally-count"
        aria-label={label}
        title={label}
        disabled={errors.length === 0}
        onClick={() => analysis.goTo(nextAmong(errors, report.placeOf(work))?.node)}
      >
        <Badge grade={grade} mark={marks[grade]} />
        {errors.length}
      </button>
    );
  };
  return (
    <li class="tally" data-side={side}>
      <span class="tally-piece" role="img" aria-label={sidesText.sides[side]}>
        {work.variant.drawPiece({ side, kind: work.variant.kinds[0] ?? '' })}
      </span>
      <bdi class="truncate">{tagValue(work.tags, side) || sidesText.sides[side]}</bdi>
      <span class="tally-accuracy">
        {withElements(text.accuracy, {
          percent: (
            <strong>
              {accuracy === null ? text.noAccuracy : text.percent({ share: accuracy })}
            </strong>
          ),
        })}
      </span>
      {errorGrades.map(count)}
    </li>
  );
}

export function Tallies({ analysis, report }: { analysis: Analysis; report: Report }) {
  const { bottom } = analysis.work.value;
  return (
    <ul class="tallies plain-list figures">
      {[bottom, opponentOf(bottom)].map((side) => (
        <Row key={side} {...{ analysis, report, side }} />
      ))}
    </ul>
  );
}
