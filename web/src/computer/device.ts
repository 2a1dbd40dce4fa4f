// What this device keeps: the choices, the game and the record.
import { choice } from '../lobby/choice';
import { remembered } from '../ui/remembered';
import { reviveRecord, withGame } from './record';
import { reviveSetup, type Setup } from './setup';
import { blankSheet } from './sheet';
import type { GameState } from './state';

const usualGame = reviveSetup(choice.peek()).game;

export const setup = remembered('computer-setup', (stored) => reviveSetup(stored, usualGame));
export const record = remembered('computer-record', reviveRecord, 'all tabs');
/** It can be checked only once the rules are here. */
export const storedSheet = remembered<unknown>(
  'computer-game',
  (stored) => stored ?? null,
  'all tabs',
);

export function startGame(chosen: Setup, fen?: string): void {
  storedSheet.value = blankSheet(chosen, Math.floor(Math.random() * 2 ** 31), fen);
}

export function clearGame(): void {
  storedSheet.value = null;
}

export function save({ sheet, score }: GameState): void {
  storedSheet.value = sheet;
  if (score && !sheet.fen) record.value = withGame(record.value, sheet, score);
}
