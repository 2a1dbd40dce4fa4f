// /computer: a game on the player's own device, which needs no server once it has loaded.
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { useRoute } from 'preact-iso';
import { Engine } from '../engine';
import { computerText as text } from '../messages/computer';
import { useRules } from '../rules/load';
import type { Rules } from '../rules/variant';
import { useTitle } from '../ui';
import { storedSheet } from './device';
import { DeviceFrame } from './DeviceFrame';
import { FromPosition } from './FromPosition';
import { GameView } from './GameView';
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

export function ComputerPage() {
  const { rules, failed } = useRules();
  useTitle(text.title);
  return <DeviceFrame failed={failed}>{rules && <Table rules={rules} />}</DeviceFrame>;
}
