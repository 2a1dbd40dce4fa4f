// /how-to-play lists the games, and /how-to-play/{game} gives the rules of one.
import { useRoute } from 'preact-iso';
import { learnText as text } from '../messages/learn';
import { uiText } from '../messages/ui';
import { useRules } from '../rules/load';
import { RulesError } from '../rules/module';
import type { Rules, Variant } from '../rules/variant';
import { useStarRules } from '../star/load';
import { EmptyState, ErrorState, LinkButton, LoadingState, useTitle } from '../ui';
import './diagram.css';
import { draughtsGuide } from './draughtsGuide';
import { GameCards } from './GameLinks';
import { GuideView } from './GuideView';
import './learn.css';
import { starGuide } from './star/starGuide';

const isStar = (game: string) => game.toLowerCase() === 'chinese';

/** Fetches the rules that this game's page is drawn by. */
export async function prepare(game: string | undefined): Promise<void> {
  if (game) await (isStar(game) ? useStarRules : useRules).preload();
}

function findVariant(rules: Rules, game: string): Variant | null {
  try {
    return rules(game);
  } catch (error) {
    if (error instanceof RulesError) return null;
    throw error;
  }
}

function AllGames() {
  useTitle(text.title);
  return (
    <>
      <div class="stack-tight">
        <h1>{text.title}</h1>
        <p class="muted">{text.intro}</p>
      </div>
      <GameCards />
    </>
  );
}

function UnknownGame() {
  useTitle(text.unknownGame);
  return (
    <EmptyState isPage icon="book" title={text.unknownGame}>
      <LinkButton href="/how-to-play">{text.allGames}</LinkButton>
    </EmptyState>
  );
}

function Waiting({ failed }: { failed: boolean }) {
  return failed ? <ErrorState message={uiText.offline} /> : <LoadingState rows={8} />;
}

function DraughtsPage({ game }: { game: string }) {
  const { rules, failed } = useRules();
  if (!rules) return <Waiting failed={failed} />;
  const variant = findVariant(rules, game);
  return variant ? <GuideView guide={draughtsGuide(variant)} /> : <UnknownGame />;
}

function StarPage() {
  const { rules, failed } = useStarRules();
  return rules ? <GuideView guide={starGuide(rules)} /> : <Waiting failed={failed} />;
}

export function HowToPlayPage() {
  const { game } = useRoute().params;
  const Page = game && isStar(game) ? StarPage : DraughtsPage;
  return <div class="page">{game ? <Page key={game} game={game} /> : <AllGames />}</div>;
}
