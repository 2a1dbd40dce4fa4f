// A review laid over the tree of the game that it is about.
import { isError, type Finding, type Prospects } from '../../../shared/game/review';
import { opponentOf, type Side } from '../../../shared/chequered/view';
import type { Work } from '../analysis';
import { moveNumber } from '../notation';
import type { NodeId } from '../tree';
import type { Review } from './reviews';

/** A move of the game, and what was found of it. */
export interface Judged {
  node: NodeId;
  /** Among the reviewed moves, from 0. */
  ply: number;
  side: Side;
  move: string;
  /** With its number, as in `12… 19-23`. */
  name: string;
  finding: Finding;
}

export class Report {
  /** The first position, and the one after each reviewed move. */
  readonly nodes: readonly NodeId[];
  readonly judged: ReadonlyMap<NodeId, Judged>;
  readonly errors: readonly Judged[];

  constructor(
    readonly review: Review,
    { variant, tree }: Pick<Work, 'variant' | 'tree'>,
  ) {
    const path = tree.pathTo(tree.endOf(0));
    const start = path.findLastIndex((id) => tree.node(id).move === '');
    this.nodes = path.slice(start, start + review.findings.length + 1);
    const opener = variant.position(review.subject.startFen).turn;
    const judged = this.nodes.slice(1).flatMap((node, ply) => {
      const [finding, { move, ply: plies }] = [review.findings[ply], tree.node(node)];
      const side = ply % 2 === 0 ? opener : opponentOf(opener);
      const name = moveNumber(plies - 1) + move;
      return finding ? { node, ply, side, move, name, finding } : [];
    });
    this.judged = new Map(judged.map((move) => [move.node, move]));
    this.errors = judged.filter(({ finding }) => isError(finding));
  }

  /** After so many of the reviewed moves. */
  prospectsAt(plies: number): Prospects | undefined {
    const { findings } = this.review;
    return plies < 0 ? undefined : (findings[plies - 1]?.after ?? findings[plies]?.before);
  }

  errorsOf(side: Side): Judged[] {
    return this.errors.filter((error) => error.side === side);
  }

  /** How many of the reviewed moves lead to this node, or to where its variation leaves them. */
  placeOf({ tree, cursor }: Pick<Work, 'tree' | 'cursor'>): number {
    const shared = tree.pathTo(cursor).findLast((id) => this.nodes.includes(id));
    return shared === undefined ? 0 : this.nodes.indexOf(shared);
  }
}

/** The first of these after `place`, going round to the beginning. */
export function nextAmong(errors: readonly Judged[], place: number): Judged | undefined {
  return errors.find(({ ply }) => ply >= place) ?? errors[0];
}
