// A line of chat in the reader's language.
import type { ChatLine } from '../../shared/api';
import text from './phrases.en.json';

const known: Partial<Record<string, string>> = text.phrases;

/** A reaction needs no translating, and a phrase that is newer than this tab stays in English. */
export const wordsOf = (line: ChatLine) => known[line.phrase ?? ''] ?? line.text;
