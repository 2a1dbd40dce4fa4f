// What an import came to, with each game that was left out.
import { useEffect, useRef } from 'preact/hooks';
import { gameName } from '../../games';
import { useLazy } from '../../shared/loading/lazy';
import { withElements } from '../../shared/messages/say';
import { faultAt, loadVariants } from '../analysis';
import type { ImportOutcome } from './api';
import text from './imports.en.json';

function Faults({ outcome: { faults, faulty } }: { outcome: ImportOutcome }) {
  // Until the games' own words have come, the server's English stands in.
  const variants = useLazy(loadVariants).value ?? { explain: ({ message }) => message };
  const title = faults.length < faulty ? text.firstFaults({ faults: faults.length }) : text.faults;
  return (
    <>
      <h3>{title}</h3>
      <p class="muted small">{text.mend}</p>
      <div class="evidence stack-tight" role="group" aria-label={title} tabIndex={0}>
        {faults.map(({ game, line, code, detail, params }) => (
          <p key={game}>
            {faultAt(game, { line, error: { code, message: detail, params } }, variants)}
          </p>
        ))}
      </div>
    </>
  );
}

export function ImportReport({ file, outcome }: { file: string; outcome: ImportOutcome }) {
  const { games, added, duplicates, faulty, variant } = outcome;
  // The button that had the focus has gone, and this is what a screen reader should say next.
  const summary = useRef<HTMLParagraphElement>(null);
  useEffect(() => summary.current?.focus(), [outcome]);
  return (
    <div class="stack-tight">
      <p class={`notice notice-${faulty > 0 ? 'warning' : 'good'}`} ref={summary} tabIndex={-1}>
        {withElements(text.outcome, { file: <bdi>{file}</bdi>, games, added, duplicates, faulty })}
      </p>
      {variant && <p class="muted small">{text.assumed({ game: gameName(variant) })}</p>}
      {outcome.faults.length > 0 && <Faults outcome={outcome} />}
    </div>
  );
}
