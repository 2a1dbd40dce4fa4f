// Questions to the WebAssembly module, and its answers. src/games/draughts/wasm/entry.cpp is the
// other side.
import { openExchange } from '../../../shared/wasm/exchange';
import type {
  Facts,
  Fault,
  Hop,
  Layout,
  Material,
  Priority,
  Progress,
  Side,
  Square,
  Standing,
} from './types';

export { RulesError } from '../../../shared/wasm/exchange';

export interface PositionAnswer {
  fen: string;
  kingRuns: number;
  turn: Side;
  white: Square[];
  black: Square[];
  kings: Square[];
}

interface FactsAnswer extends Omit<Facts, 'priorities' | 'endings'>, Omit<Layout, 'names'> {
  squares: { cell: Square; name: string }[];
  priorities: (Priority | 'none')[];
  endings: { material: Material | 'none'; plies: number }[];
}

export interface Answers {
  facts: FactsAnswer;
  position: PositionAnswer;
  movers: { movers: Square[]; captures: boolean };
  play: { text: string; from: Square; hops: Hop[]; after: PositionAnswer };
  standing: Standing;
  progress: Progress | null;
  fault: Fault | null;
  premoves: Square[];
  fen: string;
}

export interface Question {
  game: string;
  fen?: string;
  kingRuns?: number;
  argument?: string;
}

export type Ask = <Topic extends keyof Answers>(
  topic: Topic,
  question: Question,
) => Answers[Topic];

export async function instantiate(bytes: BufferSource): Promise<Ask> {
  const exchange = await openExchange(bytes);
  return <Topic extends keyof Answers>(topic: Topic, question: Question) => {
    const { game, fen = '', kingRuns = 0, argument = '' } = question;
    return exchange([topic, game, fen, String(kingRuns), argument]) as Answers[Topic];
  };
}
