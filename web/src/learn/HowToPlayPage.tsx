// /how-to-play lists the games, and /how-to-play/{game} gives the rules of one.
import { useRoute } from 'preact-iso';
import type { VariantId } from '../api';
import { learnText as text } from '../messages/learn';
import { uiText } from '../messages/ui';
import { variantSummaries } from '../messages/variants';
import { useRules } from '../rules/load';
import { RulesError } from '../rules/module';
import type { Rules, Variant } from '../rules/variant';
import { EmptyState, ErrorState, LinkButton, LoadingState, useTitle } from '../ui';
import { GameLinks } from './GameLinks';
import './learn.css';
import { RulesOfGame } from './RulesOfGame';

function findVariant(rules: Rules, game: string): Variant | null {
  try {
    return rules(game);
  } catch (error) {
    if (error instanceof RulesError) return null;
    throw error;
  }
}

function AllGames({ rules }: { rules: Rules }) {
  useTitle(text.title);
  return (
    <>
      <div class="stack-tight">
        <h1>{text.title}</h1>
        <p class="muted">{text.intro}</p>
      </div>
      <GameLinks rules={rules} games={Object.keys(variantSummaries) as VariantId[]} />
    </>
  );
}

function UnknownGame() {
  useTitle(text.unknownGame);
  return (
    <EmptyState icon="book" title={text.unknownGame}>
      <LinkButton href="/how-to-play">{text.allGames}</LinkButton>
    </EmptyState>
  );
}

function Content({ game }: { game: string | undefined }) {
  const { rules, failed } = useRules();
  if (!rules) return failed ? <ErrorState message={uiText.offline} /> : <LoadingState rows={8} />;
  if (game === undefined) return <AllGames rules={rules} />;
  const variant = findVariant(rules, game);
  return variant ? <RulesOfGame key={game} rules={rules} variant={variant} /> : <UnknownGame />;
}

export function HowToPlayPage() {
  return (
    <div class="page">
      <Content game={useRoute().params.game} />
    </div>
  );
}
