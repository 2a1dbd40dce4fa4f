// Every game that can be played on the device. Chinese Checkers has a page of its own.
import type { GameId } from '../api';
import { addresses } from '../app/addresses';
import { navigate } from '../app/navigate';
import { GamePicker } from '../lobby/GamePicker';
import { starText } from '../messages/star';
import type { Rules } from '../rules/variant';
import { isVariant } from '../session';
import { setup } from './device';
import { games } from './setup';

/** The names come from the rules, since the server may be out of reach. */
export function DeviceGamePicker({ rules, chosen }: { rules: Rules | null; chosen: GameId }) {
  const pick = (game: GameId) => {
    if (isVariant(game)) setup.value = { ...setup.value, game };
    if (isVariant(game) !== isVariant(chosen)) navigate(addresses.computer(game));
  };
  return (
    <GamePicker
      games={[...games, 'chinese']}
      chosen={chosen}
      nameOf={(game) => (isVariant(game) ? (rules?.(game).name ?? '') : starText.name)}
      onPick={pick}
    />
  );
}
