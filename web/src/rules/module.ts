// Questions to the WebAssembly module, and its answers. src/wasm/entry.cpp is the other side.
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
} from './types';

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
  progress: Progress | null;
  fault: Fault | null;
  premoves: Square[];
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

/** An unknown game, a bad position or an illegal move; the message names the cause. */
export class RulesError extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  question_buffer(size: number): number;
  ask(): number;
}

/** The C library asks for these to report a fatal error, and for nothing else. */
const system = { fd_write: () => 0, fd_seek: () => 0, fd_close: () => 0 };

export async function instantiate(bytes: BufferSource): Promise<Ask> {
  const { instance } = await WebAssembly.instantiate(bytes, { wasi_snapshot_preview1: system });
  const module = instance.exports as unknown as Exports;
  module._initialize();

  return <Topic extends keyof Answers>(topic: Topic, question: Question) => {
    const { game, fen = '', kingRuns = 0, argument = '' } = question;
    const lines = [topic, game, fen, String(kingRuns), argument];
    const answer = JSON.parse(exchange(module, lines)) as
      { value: Answers[Topic] } | { code: string; message: string };
    if ('code' in answer) throw new RulesError(answer.code, answer.message);
    return answer.value;
  };
}

function exchange(module: Exports, lines: string[]): string {
  const text = lines.map((line) => line.replaceAll('\n', ' ')).join('\n');
  const question = new TextEncoder().encode(text);
  // A call may grow the memory, which spoils any view taken before it.
  const target = module.question_buffer(question.length);
  new Uint8Array(module.memory.buffer).set(question, target);
  const start = module.ask();
  const answer = new Uint8Array(module.memory.buffer, start);
  return new TextDecoder().decode(answer.subarray(0, answer.indexOf(0)));
}
