// What the operator has made of the site. The server writes it into the page, so it is known
// before the first drawing, and offline.
import uiText from './ui.en.json';

interface Site {
  name: string;
  logo: string | null;
  /** Empty if all are offered. */
  games: string[];
  invite_only: boolean;
  coins: boolean;
}

// Pages are also drawn while building, where there is no document.
const written =
  'document' in globalThis &&
  document.querySelector<HTMLMetaElement>('meta[name="site"]')?.content;

export const site: Site = {
  name: uiText.siteName,
  logo: null,
  games: [],
  invite_only: false,
  coins: true,
  ...(written ? (JSON.parse(written) as Partial<Site>) : {}),
};
