// The score sheet: all that is kept of a game against the computer.
import { replay } from '../rules/line';
import { RulesError } from '../rules/module';
import type { Rules } from '../rules/variant';
import { fieldsOf, reviveSetup, type Setup } from './setup';

const stops = ['resignation', 'timeout'] as const;

export interface Sheet {
  setup: Setup;
  /** Tells one game from the next. It decides a random side and the computer's misjudgements. */
  seed: number;
  /** Each with the time on its mover's clock once it was made. */
  moves: readonly { text: string; leftMs: number }[];
  /** On the move that is being thought about. */
  spentMs: number;
  /** An ending that the moves don't show. */
  stop: (typeof stops)[number] | null;
}

export function blankSheet(setup: Setup, seed: number): Sheet {
  return { setup, seed, moves: [], spentMs: 0, stop: null };
}

export function isCount(value: unknown): value is number {
  return typeof value === 'number' && Number.isSafeInteger(value) && value >= 0;
}

function isEntry(stored: unknown): stored is Sheet['moves'][number] {
  const { text, leftMs } = fieldsOf(stored);
  return typeof text === 'string' && isCount(leftMs);
}

/** Null unless what was stored is a game that can be played through. */
export function reviveSheet(stored: unknown, rules: Rules): Sheet | null {
  const { setup: storedSetup, seed, moves, spentMs, stop } = fieldsOf(stored);
  if (!isCount(seed) || !isCount(spentMs)) return null;
  if (!Array.isArray(moves) || !moves.every(isEntry)) return null;
  const setup = reviveSetup(storedSetup);
  try {
    const texts = moves.map(({ text }) => text);
    replay({ start: rules(setup.game).position(), moves: [] }, texts);
  } catch (error) {
    if (error instanceof RulesError) return null;
    throw error;
  }
  return { setup, seed, moves, spentMs, stop: stops.find((known) => known === stop) ?? null };
}
