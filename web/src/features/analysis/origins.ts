// Telling which game or file a kept analysis came from.
import type { Study } from './records/types';
import { Tree } from './tree';

/** FNV-1a, with the length. */
export function digestOf(content: string | Uint8Array): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < content.length; at++) {
    const unit = typeof content === 'string' ? content.charCodeAt(at) : (content[at] ?? 0);
    hash = Math.imul(hash ^ unit, 0x1000193);
  }
  return `${content.length}-${(hash >>> 0).toString(36)}`;
}

/** Without the tags that a writer may spell in more than one way. */
function headingOf({ game, tags, nodes }: Study): string {
  const telling = tags.filter(({ field }) => field !== 'result' && field !== 'gameType');
  return JSON.stringify([game, nodes[0]?.fen, telling.map(({ value }) => value).sort()]);
}

function hasMainLineOf(one: Study, other: Study): boolean {
  const [tree, line] = [new Tree(one.nodes), new Tree(other.nodes)];
  return tree.withMoves(0, line.playTo(line.endOf(0)).moves)[0] === tree;
}

/**
 * For work whose digest may be of another writer's text, and whose original is not kept. Games of
 * one match can share their tags and opening, so a shortened line counts only with `isRespelt`.
 */
export function seemsToBeWorkOn(work: Study, game: Study, isRespelt: boolean): boolean {
  if (headingOf(work) !== headingOf(game)) return false;
  return hasMainLineOf(work, game) || (isRespelt && hasMainLineOf(game, work));
}
