// /computer: a game on the player's own device, which needs no server once it has loaded.
import '../match/layout.css';
import '../match/console.css';
import '../match/curtain.css';
import './computer.css';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { useRoute } from 'preact-iso';
import { addresses } from '../app/addresses';
import { Engine } from '../engine';
import { appText } from '../messages/app';
import { computerText as text } from '../messages/computer';
import { lobbyText } from '../messages/lobby';
import { uiText } from '../messages/ui';
import { useRules } from '../rules/load';
import type { Rules } from '../rules/variant';
import { liveMatch } from '../session';
import { EmptyState, ErrorState, LinkButton, useTitle } from '../ui';
import { storedSheet } from './device';
import { FromPosition } from './FromPosition';
import { GameView } from './GameView';
import { SearchStrip } from './SearchStrip';
import { SetupView } from './SetupView';
import { reviveSheet } from './sheet';

/** A first thought fetches the engine now, while there still is a network. */
function useEngine(): Engine {
  const [engine] = useState(() => {
    const fresh = new Engine();
    fresh.think({ game: 'english', moves: [], level: 1, seed: 0 }).catch(() => undefined);
    return fresh;
  });
  useLayoutEffect(() => () => engine.close(), [engine]);
  return engine;
}

function Table({ rules }: { rules: Rules }) {
  const engine = useEngine();
  const stored = storedSheet.value;
  const sheet = useMemo(() => reviveSheet(stored, rules), [stored]);
  const { game = '', fen } = useRoute().query;
  if (fen) return <FromPosition key={fen} {...{ rules, game, fen }} current={sheet} />;
  if (!sheet) return <SetupView rules={rules} />;
  return <GameView key={sheet.seed} {...{ sheet, engine }} variant={rules(sheet.setup.game)} />;
}

function Refusal({ match }: { match: string }) {
  return (
    <div class="page computer-refusal">
      <h1 class="visually-hidden">{text.title}</h1>
      <EmptyState title={lobbyText.inMatch} detail={text.inMatchDetail}>
        <LinkButton variant="primary" size="large" href={addresses.match(match)}>
          {appText.backToMatch}
        </LinkButton>
      </EmptyState>
    </div>
  );
}

export function ComputerPage() {
  const { rules, failed } = useRules();
  useTitle(text.title);
  if (liveMatch.value) return <Refusal match={liveMatch.value} />;
  return (
    <>
      <SearchStrip />
      {rules && <Table rules={rules} />}
      {failed && <ErrorState message={uiText.offline} />}
    </>
  );
}
