// The mistakes that this browser keeps. They are copied from the reviews, and outlast them.
import { rememberedWork } from '../../shared/storage';
import { isCount } from '../../shared/storage/fields';
import { ownMistakes } from '../analysis';
import { withFound, type Mistake } from './mistakes';
import { isTask, listOf } from './stored';

export const mistakes = rememberedWork(
  'puzzle-mistakes',
  listOf<Mistake>((fields) => isTask(fields) && isCount(fields.streak)),
);

export async function gatherMistakes(): Promise<Mistake[]> {
  const found = await ownMistakes();
  return (mistakes.value = withFound(mistakes.peek(), found, Date.now()));
}
