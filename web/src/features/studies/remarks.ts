// What the author of an exercise has to say about the moves that a pupil has made.
import type { Tree } from '../analysis';

/** Undefined once they leave the tree. */
export function nodeAfter(tree: Tree, moves: readonly string[]) {
  const [same, id] = tree.withMoves(0, moves);
  return same === tree ? tree.node(id) : undefined;
}

function wordsOn(tree: Tree, moves: readonly string[]): string[] {
  const node = nodeAfter(tree, moves);
  return [node?.lead ?? '', node?.comment ?? ''];
}

/** A reply follows too soon for the comment before it to be read, so that one stays. */
export function remarkAfter(tree: Tree, moves: readonly string[]): string {
  if (moves.length === 0) return tree.node(0).comment;
  const before = moves.length % 2 === 0 ? wordsOn(tree, moves.slice(0, -1)) : [];
  return [...before, ...wordsOn(tree, moves)].filter(Boolean).join(' ');
}
