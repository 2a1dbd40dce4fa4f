// Lists that this browser keeps for puzzles.
import { fieldsOf, type Fields } from '../../shared/storage/fields';
import { remembered } from '../../shared/ui';

/** What is damaged is dropped. */
export function listOf<Item>(isWhole: (fields: Fields) => boolean): (stored: unknown) => Item[] {
  return (stored) =>
    Array.isArray(stored) ? stored.filter((item): item is Item => isWhole(fieldsOf(item))) : [];
}

export const rememberedList = <Item>(key: string, isWhole: (fields: Fields) => boolean) =>
  remembered(key, listOf<Item>(isWhole), 'all tabs');

const isText = (value: unknown) => typeof value === 'string';

export const isMoves = (value: unknown) => Array.isArray(value) && value.every(isText);

export const isTask = ({ game, fen, solution }: Fields) =>
  isText(game) && isText(fen) && isMoves(solution);

export const isPuzzle = (fields: Fields) =>
  isTask(fields) && isText(fields.id) && Number.isFinite(fields.rating) && isMoves(fields.themes);
