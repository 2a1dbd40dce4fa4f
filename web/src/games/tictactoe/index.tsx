import type { Game } from '../../shared/game/game';
import { Picture } from './Picture';
import text from './tile.en.json';

export const tictactoe: Game = {
  id: 'tictactoe',
  family: 'tictactoe',
  name: text.name,
  summary: text.summary,
  listing: async () => (await import('./listing')).listing,
  sides: () => [text.cross, text.nought],
  isRated: true,
  Tile: () => <Picture fen="x.o/.x./o.." />,
  thumbnail: () => Promise.resolve(({ snapshot }) => <Picture fen={snapshot.fen} />),
  play: async () => (await import('./play')).loadPlay(),
  computer: async () => (await import('./computer')).loadComputer(),
  errors: () => import('./errors'),
  guide: async () => (await import('./guide')).loadGuide(),
};
