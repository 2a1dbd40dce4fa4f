// /analysis: any game or position, with variations, notes and the engine. It needs no server.
import { useLayoutEffect } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { useLazy } from '../../shared/loading/lazy';
import uiText from '../../shared/messages/ui.en.json';
import { ErrorState, LoadingState, toast, useTitle } from '../../shared/ui';
import text from './analysis.en.json';
import { DeviceWorkspace } from './DeviceWorkspace';
import { Editor } from './Editor';
import type { Opener } from './opener';
import { reviewOpenGame } from './review/tabReviews';
import { linkedIn, plyIn } from './sources';
import { tabOpener } from './tabAnalysis';

/** Opens what the address names, and then drops it, so that a reload finds the work since. */
function useAddress(opener: Opener): void {
  const { url, path, query, route } = useLocation();
  useLayoutEffect(() => {
    const { match, record, game, fen, side, review, keep } = query;
    // This page stays until the next has loaded, and that one's address is not meant for it.
    if (path !== '/analysis' || !(match ?? record ?? game ?? fen)) return;
    if (opener.draft.setAside()) toast(text.draftKept);
    route('/analysis', true);
    const [{ analysis }, ply] = [opener, plyIn(query)];
    const then = () => {
      if (ply !== undefined) analysis.goTo(analysis.work.peek().tree.afterPlies(ply));
      if (review) reviewOpenGame(analysis);
    };
    const isOwn = keep !== undefined;
    if (match) void opener.openMatch(match, side, then);
    else if (record) void opener.openFromLibrary(record, side, then);
    else if (game) opener.openLinked({ ...linkedIn(query, game), isOwn }, then);
    else if (fen) void opener.openText(fen);
  }, [url]);
}

function Ready({ opener }: { opener: Opener }) {
  useAddress(opener);
  useLayoutEffect(() => () => opener.show(null), [opener]);
  const sketch = opener.draft.shown.value;
  if (!sketch) return <DeviceWorkspace opener={opener} />;
  const variant = opener.analysis.around.rules(sketch.game);
  return <Editor {...{ opener, variant }} shown={variant.arranged(sketch.fen)} />;
}

function Waiting({ hasFailed }: { hasFailed: boolean }) {
  return (
    <div class="page page-medium">
      {hasFailed ? <ErrorState message={uiText.offline} /> : <LoadingState />}
    </div>
  );
}

export function AnalysisPage() {
  const { value: opener, failed } = useLazy(tabOpener);
  useTitle(text.title);
  return (
    <>
      <h1 class="visually-hidden">{text.title}</h1>
      {opener ? <Ready opener={opener} /> : <Waiting hasFailed={failed} />}
    </>
  );
}
