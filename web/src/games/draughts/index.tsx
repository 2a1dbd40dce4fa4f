// The kinds of draughts. They share all their code, and the rules tell them apart.
import type { Game } from '../../shared/game/game';
import { addresses } from '../../shared/navigation/addresses';
import { BoardView } from './board/BoardView';
import emblems from './emblems.svg';
import { groupOf } from './groups';
import houseRulesText from './houseRules.en.json';
import { opponentOf } from './rules/types';
import { sceneOf } from './scene';
import sidesText from '../../shared/chequered/sides.en.json';
import starts from './starts.built';
import variantsText from './variants.en.json';

const aliases: Partial<Record<string, string>> = { english: 'american', spanish: 'portuguese' };

export const draughts = starts.map((start): Game => {
  const { id, first } = start;
  const scene = sceneOf(start);
  return {
    id,
    alias: aliases[id],
    family: 'draughts',
    ...variantsText[id],
    sides: () => [sidesText.sides[first], sidesText.sides[opponentOf(first)]],
    isRated: true,
    options: houseRulesText,
    recordFormat: 'PDN',
    analysisOf: (match, seat) =>
      addresses.analysisOfMatch(match, seat ? opponentOf(first) : first),
    group: groupOf(start),
    listing: async () => (await import('./listing')).listingOf(id, start.size),
    emblem: { sheet: emblems, isRound: true },
    Tile: () => <BoardView {...scene} />,
    thumbnail: async () => (await import('./thumbnail')).thumbnailOf(scene),
    diagram: async () => (await import('./thumbnail')).diagramOf(scene),
    play: async () => (await import('./play')).loadPlay(id),
    computer: async () => (await import('./computer')).loadComputer(id),
    analysis: async () => (await import('./analysis')).loadAnalysis(id),
    pieceSets: async () => (await import('./pieceSets')).pieceSets,
    errors: () => import('./rules/errors'),
    guide: async () => (await import('./guide')).loadGuide(id),
  };
});
