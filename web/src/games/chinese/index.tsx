import type { Game } from '../../shared/game/game';
import { ChineseBoardView } from './board/ChineseBoardView';
import { pegsOf } from './rules/types';
import sidesText from './sides.en.json';
import start from './start.built';
import text from './tile.en.json';

const pegs = pegsOf(start.sides);

export const chinese: Game = {
  id: 'chinese',
  family: 'chinese',
  name: text.name,
  summary: text.summary,
  listing: async () => (await import('./listing')).listing,
  sides: (seats) => start.colours[seats]?.map((colour) => sidesText.colours[colour]) ?? [],
  isRated: false,
  Tile: () => <ChineseBoardView layout={start.layout} bottom="red" pegs={pegs} />,
  thumbnail: async () => (await import('./thumbnail')).loadThumbnail(),
  play: async () => (await import('./play')).loadPlay(),
  computer: async () => (await import('./computer')).loadComputer(),
  errors: () => import('./errors'),
  guide: async () => (await import('./guide')).loadGuide(),
};
