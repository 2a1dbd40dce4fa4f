import type { Game } from '../../shared/game/game';
import { Felt, LyingCard } from './Face';
import text from './tile.en.json';

function Tile() {
  return (
    <Felt>
      <LyingCard card="circle-7" x={27} y={54} turn={-17} />
      <LyingCard card="star-2" x={50} y={48} turn={0} />
      <LyingCard card="whot" x={73} y={54} turn={17} />
    </Felt>
  );
}

export const whot: Game = {
  id: 'whot',
  family: 'whot',
  name: text.name,
  summary: text.summary,
  listing: async () => (await import('./listing')).listing,
  sides: (seats) => Object.values(text.sides).slice(0, seats),
  isRated: true,
  options: text.options,
  Tile,
  thumbnail: async () => (await import('./Thumbnail')).Thumbnail,
  play: async () => (await import('./play')).loadPlay(),
  computer: async () => (await import('./computer')).loadComputer(),
  guide: async () => (await import('./guide')).loadGuide(),
};
