import { withElements } from '../messages/say';
import text from './credit.en.json';

/** For an engine that is someone else's program. Two of these are addresses. */
export interface Credit {
  name: string;
  source: string;
  licence: string;
}

export function EngineCredit({ name, source, licence }: Credit) {
  const link = (href: string, words: string) => (
    <a href={href} target="_blank" rel="noreferrer">
      {words}
    </a>
  );
  return (
    <p class="muted small">
      {withElements(text.credit, {
        name,
        licence: link(licence, text.licence),
        source: link(source, text.source),
      })}
    </p>
  );
}
