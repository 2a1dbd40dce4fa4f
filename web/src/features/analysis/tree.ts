// A study's moves as a tree: the ways through it, and edits that each give a new one.
import type { StudyNode } from './records/types';

/** A node's place in the list. The first position's is 0. */
export type NodeId = number;

type Notes = Pick<StudyNode, 'marks' | 'lead' | 'comment' | 'commands'>;

const noNotes = { marks: [], lead: '', comment: '', commands: '', below: '', clock: '' };

export class Tree {
  /** Of each node: the move that goes on with its line, if there is one, and then the others. */
  private readonly children: NodeId[][];

  constructor(readonly nodes: readonly StudyNode[]) {
    this.children = nodes.map(() => []);
    nodes.forEach(({ parent, branches }, id) => {
      if (id > 0) this.children[parent]?.[branches ? 'push' : 'unshift'](id);
    });
  }

  static from(fen: string, ply: number): Tree {
    return new Tree([{ parent: 0, branches: false, ply, move: '', fen, ...noNotes }]);
  }

  node(id: NodeId): StudyNode {
    const node = this.nodes[id];
    if (!node) throw new RangeError(`The tree has no node ${id}.`);
    return node;
  }

  childrenOf(id: NodeId): readonly NodeId[] {
    return this.children[id] ?? [];
  }

  /** The next move of the same line. */
  sequelOf(id: NodeId): NodeId | undefined {
    const [first] = this.childrenOf(id);
    return first === undefined || this.node(first).branches ? undefined : first;
  }

  endOf(id: NodeId): NodeId {
    for (let next = this.sequelOf(id); next !== undefined; next = this.sequelOf(id)) id = next;
    return id;
  }

  /** From the first position to this node. */
  pathTo(id: NodeId): NodeId[] {
    const path = [id];
    while (id > 0) path.push((id = this.node(id).parent));
    return path.reverse();
  }

  /** The first moves of the variations that this node is in, from the outermost. */
  forksTo(id: NodeId): NodeId[] {
    return this.pathTo(id).filter((step) => this.node(step).branches);
  }

  /** The move that is `by` places on among those that could be played instead. */
  siblingOf(id: NodeId, by: number): NodeId | undefined {
    const siblings = id === 0 ? [] : this.childrenOf(this.node(id).parent);
    return siblings[siblings.indexOf(id) + by];
  }

  /** The last position that was set up on the way here, and the moves since. */
  playTo(id: NodeId): { fen: string; moves: string[] } {
    const path = this.pathTo(id).map((step) => this.node(step));
    const start = path.findLastIndex(({ move }) => move === '');
    return { fen: path[start]?.fen ?? '', moves: path.slice(start + 1).map(({ move }) => move) };
  }

  /** The rest of a node's line. A position that is set up on the way begins something else. */
  lineAfter(id: NodeId): NodeId[] {
    const line = this.pathTo(this.endOf(id)).filter((step) => step > id);
    const end = line.findIndex((step) => this.node(step).move === '');
    return end < 0 ? line : line.slice(0, end);
  }

  /** Where the main line is after so many moves, or else its end. */
  afterPlies(plies: number): NodeId {
    return this.lineAfter(0).slice(0, plies).at(-1) ?? 0;
  }

  /** The choice made at each step to a node. Unlike its id, this outlasts writing and reading. */
  choicesTo(id: NodeId): number[] {
    const steps = this.pathTo(id).slice(1);
    return steps.map((step) => this.childrenOf(this.node(step).parent).indexOf(step));
  }

  follow(choices: readonly number[]): NodeId {
    return choices.reduce((id, choice) => this.childrenOf(id)[choice] ?? id, 0);
  }

  /** The same tree, if it has these moves already. They are spelt as the rules spell them. */
  withMoves(from: NodeId, moves: readonly string[]): [Tree, NodeId] {
    const nodes = [...this.nodes];
    let id = from;
    for (const move of moves) {
      const known = this.childrenOf(id).find((child) => this.node(child).move === move);
      const branches = this.sequelOf(id) !== undefined;
      const ply = (nodes[id]?.ply ?? 0) + 1;
      id = known ?? nodes.push({ parent: id, branches, ply, move, fen: '', ...noNotes }) - 1;
    }
    return [nodes.length > this.nodes.length ? new Tree(nodes) : this, id];
  }

  withNotes(id: NodeId, notes: Partial<Notes>): Tree {
    return new Tree(this.nodes.with(id, { ...this.node(id), ...notes }));
  }

  /** Each of these moves takes over its parent's line, whose old sequel becomes a variation. */
  withPromoted(forks: readonly NodeId[]): Tree {
    const parents = new Set(forks.map((fork) => this.node(fork).parent));
    const rearranged = (node: StudyNode, id: NodeId) =>
      id > 0 && parents.has(node.parent) ? { ...node, branches: !forks.includes(id) } : node;
    return new Tree(this.nodes.map(rearranged));
  }

  /** Without this move and all after it. A variation takes its place. Earlier ids still hold. */
  without(id: NodeId): Tree {
    const others = this.node(id).branches ? [] : this.childrenOf(this.node(id).parent).slice(1);
    const heir = others.find((other) => !this.hasNullMove(other));
    const kept: StudyNode[] = [];
    const newIds = new Map([[0, 0]]);
    this.nodes.forEach((node, old) => {
      const parent = newIds.get(node.parent);
      if (old === id || parent === undefined) return;
      newIds.set(old, kept.length);
      kept.push({ ...node, parent, branches: node.branches && old !== heir });
    });
    return new Tree(kept);
  }

  /** Only what follows this node, whose position is `fen`. */
  startingAt(id: NodeId, fen: string): Tree {
    const { ply, comment, commands } = this.node(id);
    const kept = [...Tree.from(fen, ply).withNotes(0, { comment, commands }).nodes];
    const newIds = new Map([[id, 0]]);
    this.nodes.forEach((node, old) => {
      const parent = old > id ? newIds.get(node.parent) : undefined;
      if (parent !== undefined) newIds.set(old, kept.push({ ...node, parent }) - 1);
    });
    return new Tree(kept);
  }

  /** A line that has one from here on can't be the game's own. */
  private hasNullMove(id: NodeId): boolean {
    return this.pathTo(this.endOf(id)).some((step) => step >= id && this.node(step).move === '--');
  }
}
