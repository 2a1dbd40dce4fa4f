// /analysis: any game or position, with variations, notes and the engine. It needs no server.
import '../../shared/table/side-panel.css';
import './layout.css';
import './panel.css';
import './dialogs.css';
import './review/review.css';
import { useLayoutEffect } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { useLazy } from '../../shared/loading/lazy';
import uiText from '../../shared/messages/ui.en.json';
import { ErrorState, LoadingState, toast, useLoad, useTitle } from '../../shared/ui';
import text from './analysis.en.json';
import { Editor } from './Editor';
import type { Opener } from './opener';
import { reviewOpenGame } from './review/tabReviews';
import { tabOpener } from './tabAnalysis';
import { loadVariants, type Variants } from './variants';
import { Workspace } from './Workspace';

/** Opens what the address names, and then drops it, so that a reload finds the work since. */
function useAddress(opener: Opener): void {
  const { url, path, query, route } = useLocation();
  useLayoutEffect(() => {
    const { match, game, fen, moves, side, review, keep } = query;
    // This page stays until the next has loaded, and that one's address is not meant for it.
    if (path !== '/analysis' || !(match ?? game ?? fen)) return;
    if (opener.draft.setAside()) toast(text.draftKept);
    route('/analysis', true);
    const then = review ? () => reviewOpenGame(opener.analysis) : undefined;
    const linked = { ...query, moves: moves?.split('_'), isOwn: keep !== undefined };
    if (match) void opener.openMatch(match, side, then);
    else if (game) opener.openLinked({ ...linked, game }, then);
    else if (fen) void opener.openText(fen);
  }, [url]);
}

function Ready({ opener }: { opener: Opener }) {
  useAddress(opener);
  useLayoutEffect(() => () => opener.show(null), [opener]);
  const sketch = opener.draft.shown.value;
  if (!sketch) return <Workspace opener={opener} />;
  const variant = opener.analysis.around.rules(sketch.game);
  return <Editor {...{ opener, variant }} shown={variant.arranged(sketch.fen)} />;
}

function Waiting({ hasFailed, onRetry }: { hasFailed: boolean; onRetry?: () => void }) {
  return (
    <div class="page page-medium">
      {hasFailed ? <ErrorState message={uiText.offline} onRetry={onRetry} /> : <LoadingState />}
    </div>
  );
}

function WithRules({ variants }: { variants: Variants }) {
  const { data, error, retry } = useLoad(() => tabOpener(variants), []);
  return data ? <Ready opener={data} /> : <Waiting hasFailed={Boolean(error)} onRetry={retry} />;
}

export function AnalysisPage() {
  const { value: variants, failed } = useLazy(loadVariants);
  useTitle(text.title);
  return (
    <>
      <h1 class="visually-hidden">{text.title}</h1>
      {variants ? <WithRules variants={variants} /> : <Waiting hasFailed={failed} />}
    </>
  );
}
