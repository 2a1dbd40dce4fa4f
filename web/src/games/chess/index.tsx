// Chess and Chess960. They share all their code, and the rules tell them apart.
import sidesText from '../../shared/chequered/sides.en.json';
import type { Side } from '../../shared/chequered/view';
import type { Game } from '../../shared/game/game';
import { addresses } from '../../shared/navigation/addresses';
import { Picture } from './board/Picture';
import emblems from './emblems.svg';
import { piecesIn } from './rules/types';
import text from './tile.en.json';

const backRanks = { chess: 'rnbqkbnr', chess960: 'nrbkqnrb' };

function diagram(fen: string) {
  const turn: Side = fen.includes(' w ') ? 'white' : 'black';
  return { turn, picture: <Picture pieces={piecesIn(fen)} bottom={turn} /> };
}

export const chess = (['chess', 'chess960'] as const).map((id): Game => {
  const rank = backRanks[id];
  const pieces = piecesIn(`${rank}/pppppppp/8/8/8/8/PPPPPPPP/${rank.toUpperCase()}`);
  return {
    id,
    family: 'chess',
    ...text[id],
    sides: () => [sidesText.sides.white, sidesText.sides.black],
    isRated: true,
    isStartDrawn: id === 'chess960',
    recordFormat: 'PGN',
    analysisOf: (match, seat) => addresses.analysisOfMatch(match, seat ? 'black' : 'white'),
    group: text.chess.name,
    listing: async () => (await import('./listing')).listingOf(id),
    emblem: { sheet: emblems },
    Tile: () => <Picture pieces={pieces} />,
    thumbnail: () =>
      Promise.resolve(({ snapshot }) => <Picture pieces={piecesIn(snapshot.fen)} />),
    diagram: () => Promise.resolve(diagram),
    play: async () => (await import('./play')).loadPlay(id),
    computer: async () => (await import('./computer')).loadComputer(id),
    analysis: async () => (await import('./analysis')).loadAnalysis(id),
    pieceSets: async () => (await import('./pieceSets')).pieceSets,
    errors: () => import('./rules/errors'),
    guide: async () => (await import('./guide')).loadGuide(id),
  };
});
