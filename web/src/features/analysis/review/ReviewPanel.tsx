// Under the graph: the tallies, a few words on the position, and the next things to do.
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isError } from '../../../shared/game/review';
import { Badge } from '../../../shared/review/Badge';
import type { Analysis } from '../analysis';
import * as cards from './cards';
import type { Report } from './report';
import text from './review.en.json';
import { Tallies } from './Tallies';
import type { Reviewing } from './useReview';

type Props = Reviewing & { analysis: Analysis; report: Report };

function cardFor(props: Props): cards.Card {
  const { analysis, report, detour, isRunning } = props;
  const { cursor } = analysis.work.value;
  const judged = report.judged.get(cursor);
  if (isRunning) return cards.progressCard(props);
  if (detour?.kind === 'showing') return cards.showingCard(props, detour);
  if (detour) return cards.tryingCard(props, detour);
  if (judged && isError(judged.finding)) return cards.errorCard(props, judged);
  if (!report.nodes.includes(cursor)) return cards.variationCard(props);
  return report.review.accuracy ? cards.overviewCard(props, judged) : cards.unfinishedCard(props);
}

export function ReviewPanel(props: Props) {
  const { kind, finding, headline, detail, actions } = cardFor(props);
  const row = useRef<HTMLDivElement>(null);
  // The buttons change with each card, and the focus passes from the old ones to the new.
  const hadFocus = row.current?.contains(document.activeElement) ?? false;
  useLayoutEffect(() => {
    const isLost = hadFocus && document.activeElement === document.body;
    if (isLost) row.current?.querySelector('button')?.focus({ preventScroll: true });
  });
  return (
    <section class={`review review-${kind}`} aria-label={text.title}>
      <Tallies analysis={props.analysis} report={props.report} />
      <div class="review-words" role="status" aria-atomic="false">
        <p class="review-headline">
          {finding && <Badge {...finding} />}
          <strong class="truncate">{headline}</strong>
        </p>
        <p class="review-detail">{detail}</p>
      </div>
      <div ref={row} class="review-actions">
        {actions}
      </div>
    </section>
  );
}
