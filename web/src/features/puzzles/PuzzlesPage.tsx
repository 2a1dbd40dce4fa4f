// /puzzles, and which part goes with each address under it.
import { useEffect } from 'preact/hooks';
import { useRoute } from 'preact-iso';
import { findGame } from '../../games';
import { NotFoundPage } from '../../shared/navigation/NotFoundPage';
import { player } from '../../shared/session';
import type { Theme } from './api';
import { FilePage } from './FilePage';
import { Menu } from './Menu';
import { MistakesPage } from './MistakesPage';
import { refreshProgress } from './progress';
import text from './puzzles.en.json';
import { DailyPage, PuzzlePage, StreamPage } from './RatedPages';
import { RunPage } from './RunPage';

const isTheme = (name: string | undefined): name is Theme =>
  Object.hasOwn(text.themes, name ?? '');

export function PuzzlesPage() {
  const { params, query } = useRoute();
  const { part, game: named } = params;
  const me = player.value?.id;
  useEffect(() => {
    if (me !== undefined) refreshProgress(me).catch(() => undefined);
  }, [me]);

  if (!part) return <Menu />;
  if (part === 'mistakes') return <MistakesPage />;
  if (part === 'file') return <FilePage />;
  if (!named) return <PuzzlePage key={part} id={part} isPractice={'practice' in query} />;
  const game = findGame(named);
  if (!game?.analysis) return <NotFoundPage />;
  const theme = isTheme(query.theme) ? query.theme : undefined;
  if (part === 'rated')
    return <StreamPage key={[game.id, theme].join()} game={game.id} theme={theme} />;
  if (part === 'daily') return <DailyPage key={game.id} game={game.id} />;
  return part === 'run' ? <RunPage key={game.id} game={game.id} /> : <NotFoundPage />;
}
