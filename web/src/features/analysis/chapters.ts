// Work on the board as a chapter of a study.
import { gameName } from '../../games';
import { studyLimits, type ChapterContent } from '../../shared/api/studies';
import { opponentOf, type Side } from '../../shared/chequered/view';
import type { Variant } from '../../shared/game/analysis';
import type { Work } from './analysis';
import { digestOf } from './origins';
import type { Records } from './records/module';
import { titleOfStudy } from './studies';
import { rulesName } from './houseRules';

type Named = ChapterContent['side'];

export const sideOf = (bottom: Side, { first }: Variant): Named =>
  bottom === first ? 'first' : 'second';

export const bottomOf = (side: Named, { first }: Variant) =>
  side === 'first' ? first : opponentOf(first);

export const withinNameLimit = (name: string, room = 0) =>
  Array.from(name)
    .slice(0, studyLimits.name - room)
    .join('');

export const nameFor = ({ tags, tree, variant }: Work) =>
  withinNameLimit(titleOfStudy({ tags, nodes: tree.nodes }, variant) || gameName(variant.id));

export const contentOf = ({ variant, tags, tree, bottom }: Work, records: Records) => ({
  game: variant.id,
  record: records.write({ game: rulesName(variant), tags, nodes: tree.nodes }),
  side: sideOf(bottom, variant),
});

/** The same for the same `seed` and content, so that sending it twice makes one chapter. */
export function chapterId(seed: string, content: ChapterContent): string {
  const [, hash = ''] = digestOf(seed + JSON.stringify(content)).split('-');
  return hash.padStart(4, '0');
}
