// The reader and writer of PDN and PGN, as WebAssembly. src/games/catalogue/wasm/entry.cpp is the
// other side.
import { opponentOf, type Side } from '../../../shared/chequered/view';
import type { Finding, Prospects, Shot } from '../../../shared/game/review';
import { openExchange, type Exchange } from '../../../shared/wasm/exchange';
import type { Listing, Reading, Study } from './types';

function fieldsOf({ tags, nodes }: Study): Uint8Array {
  const fields = [
    tags.length,
    ...tags.flatMap(({ name, value }) => [name, value]),
    ...nodes.flatMap((node) => [
      ...[node.parent, Number(node.branches), node.ply, node.move, node.fen],
      ...[node.marks.join(' '), node.lead, node.comment, node.commands, node.below],
    ]),
  ];
  const text = fields.map((field) => `${String(field).replaceAll('\0', ' ')}\0`).join('');
  return new TextEncoder().encode(text);
}

function findingText(finding: Finding, mover: Side): string {
  const { grade, before, after, best, answer, missed, allowed } = finding;
  const prospects = ({ score, chances }: Prospects) => [score, chances];
  const shot = (one: Shot | null) =>
    one ? [one.given, one.taken, Number(one.crowns), Number(one.wins)] : [];
  const { dropped, missedMate = 0, allowedMate = 0, losesMaterial = false } = finding;
  const lists = [prospects(before), prospects(after), best, answer, shot(missed), shot(allowed)];
  const counts = [dropped, missedMate, allowedMate, Number(losesMaterial)];
  return [mover, grade, ...lists.map((list) => list.join(' ')), ...counts].join(';');
}

/** What a review adds to a study. */
export interface Annotation {
  engineName: string;
  /** Who made the first of the moves. */
  opener: Side;
  /** Of the main line's first moves. */
  findings: readonly Finding[];
}

/** It holds one file at a time. Whatever fails throws a RulesError that names the cause. */
export class Records {
  private constructor(private readonly exchange: Exchange) {}

  static async instantiate(module: BufferSource): Promise<Records> {
    return new Records(await openExchange(module));
  }

  /** The words of a file that can show its encoding, with a character for each byte. */
  sample(bytes: Uint8Array): string {
    return this.exchange(['sample'], bytes) as string;
  }

  /**
   * Takes a file of games or FENs, and gives the variant of those of its games that name none.
   * That is `game` if it is `given`; a guess only leans towards it, and towards its format.
   */
  load(text: string, game: string, certainty: 'guess' | 'given'): string | null {
    const bytes = new TextEncoder().encode(text);
    return this.exchange(['load', game, certainty], bytes) as string | null;
  }

  /** The file's next few games; none after the last. */
  list(): Listing[] {
    return this.exchange(['list']) as Listing[];
  }

  game(number: number): Reading {
    return this.exchange(['game', String(number)]) as Reading;
  }

  /** One record of `game` that was written by us. It takes the place of the file. */
  read(text: string, game: string): Study {
    this.load(text, game, 'given');
    return this.game(1).study;
  }

  write(study: Study): string {
    return this.exchange(['write', study.game], fieldsOf(study)) as string;
  }

  /** As `crownhead review` writes it. */
  annotate(study: Study, { engineName, opener, findings }: Annotation): string {
    const moverAt = (ply: number) => (ply % 2 === 0 ? opener : opponentOf(opener));
    const texts = findings.map((finding, ply) => findingText(finding, moverAt(ply))).join();
    return this.exchange(['annotate', study.game, engineName, texts], fieldsOf(study)) as string;
  }
}
