// The changes to a game's rules that the host of a private match may choose.
import type { Signal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { houseRuleName, houseRulesOf } from '../../games';
import type { GameId } from '../../shared/api';
import { Toggle } from '../../shared/ui';
import text from './challenge.en.json';

export function HouseRuleSwitches({ game, chosen }: { game: GameId; chosen: Signal<string[]> }) {
  const [isOpen, setOpen] = useState(chosen.peek().length > 0);
  const offered = houseRulesOf(game);
  if (offered.length === 0) return null;
  const inForce = offered.filter((rule) => chosen.value.includes(rule));
  const choose = (rule: string, isOn: boolean) =>
    (chosen.value = isOn ? [...inForce, rule] : inForce.filter((other) => other !== rule));
  return (
    <details class="more" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{text.houseRules({ rules: inForce.length })}</summary>
      {offered.map((rule) => (
        <Toggle
          key={rule}
          label={houseRuleName(game, rule)}
          isOn={inForce.includes(rule)}
          onChange={(isOn) => choose(rule, isOn)}
        />
      ))}
    </details>
  );
}
