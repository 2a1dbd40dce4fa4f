// Studies that come from no file, and what the tags of any study say.
import type { LinkedGame } from '../app/addresses';
import { analysisText as text } from '../messages/analysis';
import type { Study, Tag, TagField } from '../pdn/types';
import { replay } from '../rules/line';
import { opponentOf } from '../rules/types';
import type { Rules, Variant } from '../rules/variant';
import { Tree } from './tree';

/** Throws a RulesError that names what is wrong with the game, the position or a move. */
export function studyFrom(rules: Rules, linked: LinkedGame): Study {
  const variant = rules(linked.game);
  const start = variant.position(linked.fen);
  const moves = replay({ start, moves: [] }, linked.moves ?? []).moves.map((move) => move.text);
  const [tree] = Tree.from(start.fen, start.turn === variant.first ? 0 : 1).withMoves(0, moves);
  const players: Tag[] = [
    { name: 'White', value: linked.white ?? '', field: 'white' },
    { name: 'Black', value: linked.black ?? '', field: 'black' },
  ];
  return { game: variant.id, tags: players.filter(({ value }) => value), nodes: tree.nodes };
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
  return one || other ? text.versus(one, other) : tagValue(tags, 'event');
}

/** What there is to say after the title. */
export function detailsOf(tags: readonly Tag[]): string[] {
  const hasPlayers = tagValue(tags, 'white') !== '' || tagValue(tags, 'black') !== '';
  const fields: TagField[] = hasPlayers ? ['result', 'event', 'date'] : ['result', 'date'];
  return fields.map((field) => tagValue(tags, field)).filter(Boolean);
}
