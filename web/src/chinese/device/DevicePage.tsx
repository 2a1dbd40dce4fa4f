// /computer/chinese: against the computer or round one screen. It needs no server once loaded.
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { realTime } from '../../api';
import { DeviceFrame } from '../../computer/DeviceFrame';
import { Thinker } from '../../engine/thinker';
import { starText } from '../../messages/star';
import { useStarRules } from '../../star/load';
import type { Question, StarRules } from '../../star/rules';
import { useTitle } from '../../ui';
import './device.css';
import { StarGame } from './game';
import { reviveStarSheet, type StarSheet } from './sheet';
import { StarGameView } from './StarGameView';
import { StarSetupView } from './StarSetupView';
import { StarState } from './state';
import { save, storedSheet } from './storage';

type Computer = Thinker<Question, string>;

/** A first thought fetches the worker now, while there still is a network. */
function useComputer(rules: StarRules): Computer {
  const [computer] = useState(() => {
    const fresh: Computer = new Thinker(
      () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
    );
    fresh.think({ fen: rules.start(2).facts.fen, level: 1, seed: 0 }).catch(() => undefined);
    return fresh;
  });
  useLayoutEffect(() => () => computer.close(), [computer]);
  return computer;
}

function Game(props: { rules: StarRules; sheet: StarSheet; computer: Computer }) {
  const { rules, sheet, computer } = props;
  const [game] = useState(
    () => new StarGame(new StarState(rules, sheet), { computer, time: realTime, save }),
  );
  useLayoutEffect(() => {
    game.resume();
    return () => game.pause();
  }, [game]);
  useLayoutEffect(() => {
    const own = game.state.peek();
    const isFromAnotherTab = storedSheet.peek() !== own.sheet && sheet !== own.sheet;
    if (isFromAnotherTab) game.adopt(new StarState(rules, sheet, own.line));
  }, [sheet]);
  return <StarGameView game={game} />;
}

function Table({ rules }: { rules: StarRules }) {
  const computer = useComputer(rules);
  const stored = storedSheet.value;
  const sheet = useMemo(() => reviveStarSheet(stored, rules), [stored]);
  if (!sheet) return <StarSetupView rules={rules} />;
  return <Game key={sheet.seed} {...{ rules, sheet, computer }} />;
}

export function DevicePage() {
  const { rules, failed } = useStarRules();
  useTitle(starText.name);
  return <DeviceFrame failed={failed}>{rules && <Table rules={rules} />}</DeviceFrame>;
}
