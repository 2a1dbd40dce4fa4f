// The words for a position or a move that the rules refuse.
import { wordError, type Refusal } from '../../../shared/messages/errors';
import catalogue from './errors.en.json';

export const wordRefusal = (refusal: Refusal) => wordError(catalogue, refusal);
