// The words for a position or a move that the rules refuse.
import { wordError, type Params, type Refusal } from '../../../shared/messages/errors';
import variantsText from '../variants.en.json';
import catalogue from './errors.en.json';

const variants: Partial<Record<string, { name: string }>> = variantsText;

const variantName = (id: Params[string]) => variants[String(id)]?.name ?? '';

export const wordRefusal = (refusal: Refusal) =>
  wordError(catalogue, refusal, { game: variantName(refusal.params?.game) });

export const explainRules = (refusal: Refusal) => wordRefusal(refusal) ?? refusal.message;
