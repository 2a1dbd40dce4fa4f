// Studies that come from no file, and what the tags of any study say.
import type { Study, Tag, TagField } from './records/types';
import { positionAt, replay } from '../../shared/game/line';
import { opponentOf, type Side } from '../../shared/chequered/view';
import type { Pieces, Variant } from '../../shared/game/analysis';
import type { LinkedGame } from '../../shared/navigation/addresses';
import type { Work } from './analysis';
import text from './analysis.en.json';
import { Tree } from './tree';
import type { Variants } from './variants';
import { rulesName } from './houseRules';

/** Throws a RulesError that names what is wrong with the game, the position or a move. */
export function studyFrom(rules: Variants['rules'], linked: LinkedGame): Study {
  const variant = rules(linked.game);
  const start = variant.position(linked.fen);
  const moves = replay({ start, moves: [] }, linked.moves ?? []).moves.map((move) => move.text);
  const [tree] = Tree.from(start.fen, variant.plyOf(start)).withMoves(0, moves);
  const tags: Tag[] = [
    { name: 'Date', value: linked.date ?? '', field: 'date' },
    { name: 'White', value: linked.white ?? '', field: 'white' },
    { name: 'Black', value: linked.black ?? '', field: 'black' },
    { name: 'Result', value: linked.result ?? '', field: 'result' },
    { name: 'Termination', value: linked.ending ?? '', field: 'other' },
  ];
  return { game: rulesName(variant), tags: tags.filter(({ value }) => value), nodes: tree.nodes };
}

export function positionOn({ variant, tree, cursor }: Work) {
  const { fen, moves } = tree.playTo(cursor);
  return positionAt(replay({ start: variant.position(fen), moves: [] }, moves));
}

/** Empty if the tag is missing, or says only that nobody knows. */
export function tagValue(tags: readonly Tag[], field: TagField): string {
  const known = tags.find((tag) => tag.field === field && /[^?*.\s-]/.test(tag.value));
  return known?.value.replace(/(\.\?\?)+$/, '') ?? '';
}

/** The player who moves first is named first, as in a result. */
export function titleOf(tags: readonly Tag[], variant: Variant | null): string {
  const first = variant?.first ?? 'white';
  const [one, other] = [tagValue(tags, first), tagValue(tags, opponentOf(first))];
  return one || other
    ? text.versus({ one: one || '?', other: other || '?' })
    : tagValue(tags, 'event');
}

export const isSetUp = (
  { nodes: [start] }: Pick<Study, 'nodes'>,
  { startFen, drawnStart }: Variant,
) => start?.fen !== startFen && !drawnStart?.isOne(start?.fen ?? '');

export function titleOfPieces(pieces: Pieces): string {
  const white = [...pieces.values()].filter(({ side }) => side === 'white').length;
  return text.positionOf({ white, black: pieces.size - white });
}

/** Positions that have no title are told apart by their pieces. */
export function titleOfStudy(study: Omit<Study, 'game'>, variant: Variant): string {
  const title = titleOf(study.tags, variant);
  if (title || !isSetUp(study, variant)) return title;
  return titleOfPieces(variant.position(study.nodes[0]?.fen).pieces);
}

/** More than a bare position, and not a game between two people, as a colour's name is not. */
export function isProblem(study: Study, variant: Variant): boolean {
  const isNamed = (side: Side) => !/^(white|black|red|)$/i.test(tagValue(study.tags, side));
  const isBare = study.nodes.length === 1 && study.tags.every(({ field }) => field === 'gameType');
  return isSetUp(study, variant) && !isBare && !(isNamed('white') && isNamed('black'));
}

/** What there is to say after the title. */
export function detailsOf(tags: readonly Tag[]): string[] {
  const hasPlayers = tagValue(tags, 'white') !== '' || tagValue(tags, 'black') !== '';
  const fields: TagField[] = hasPlayers ? ['result', 'event', 'date'] : ['result', 'date'];
  return fields.map((field) => tagValue(tags, field)).filter(Boolean);
}
