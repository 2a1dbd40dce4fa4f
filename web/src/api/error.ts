import { uiText } from '../messages/ui';

/** A refusal by the server, or the lack of an answer. `message` is a sentence for people. */
export class ApiError extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** No answer came: the request may or may not have been carried out. */
export function disconnected(): ApiError {
  return new ApiError('disconnected', uiText.offline);
}

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof ApiError && codes.includes(error.code);
}

/** What to tell the player about a failure. */
export function explain(error: unknown): string {
  if (!(error instanceof ApiError)) return uiText.unexpected;
  const sentence = error.message.charAt(0).toUpperCase() + error.message.slice(1);
  return /[.?!]$/.test(sentence) ? sentence : `${sentence}.`;
}
