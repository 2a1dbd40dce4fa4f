// The controls that choose whose games are counted.
import { findGame } from '../../games';
import { player } from '../../shared/session';
import { Segmented, Select } from '../../shared/ui';
import { PlayerPicker } from '../people';
import { choice, sources, type Choice } from './choice';
import text from './explorer.en.json';

export function Sources({ game }: { game: string }) {
  const chosen = choice.value;
  const change = (part: Partial<Choice>) => (choice.value = { ...chosen, ...part });
  const [first = '', second = ''] = findGame(game)?.sides(2) ?? [];
  return (
    <>
      <Segmented
        label={text.source}
        hideLabel
        options={sources.map((value) => ({ value, label: text.sources[value] }))}
        value={chosen.source}
        onChange={(source) => change({ source })}
      />
      {chosen.source === 'player' && (
        <div class="field-pair">
          <PlayerPicker
            label={text.player}
            chosen={chosen.player}
            suggested={player.value}
            onChoose={(who) => change({ player: who })}
          />
          <Select<Choice['side']>
            label={text.side}
            options={[
              { value: 'either', label: text.eitherSide },
              { value: 'first', label: first },
              { value: 'second', label: second },
            ]}
            value={chosen.side}
            onChange={(side) => change({ side })}
          />
        </div>
      )}
    </>
  );
}
