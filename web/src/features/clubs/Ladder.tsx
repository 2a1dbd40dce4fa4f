// A club's own ratings in one game.
import { useSignal } from '@preact/signals';
import { gameName, groupedOptions } from '../../games';
import type { GameId } from '../../shared/api';
import { clubs } from '../../shared/api/clubs';
import { Card, Loaded, Select, useLoad } from '../../shared/ui';
import { Ranking } from '../ratings';
import text from './clubs.en.json';
import { Shortened } from './Shortened';

const refreshEveryMs = 60_000;

export function Ladder({ club }: { club: string }) {
  const chosen = useSignal<GameId | undefined>(undefined);
  const ladder = useLoad(() => clubs.ladder(club, chosen.value), [club, chosen.value], {
    keep: true,
    everyMs: refreshEveryMs,
  });
  return (
    <Card title={text.ladder.title}>
      <Loaded load={ladder}>
        {({ game, games, players }) => (
          <>
            <p class="muted small">{game ? text.ladder.detail : text.ladder.empty}</p>
            {game && (
              <Select
                label={text.ladder.game}
                hideLabel
                options={groupedOptions(games.map((value) => ({ value, label: gameName(value) })))}
                value={chosen.value ?? game}
                onChange={(picked) => (chosen.value = picked)}
              />
            )}
            {players.length > 0 && (
              <Shortened items={players.map((who, index) => ({ ...who, rank: index + 1 }))}>
                {(shown) => <Ranking entries={shown} />}
              </Shortened>
            )}
          </>
        )}
      </Loaded>
    </Card>
  );
}
