// What a listed challenge has of its own, which only its match can tell.
import { houseRulesInWords } from '../../games';
import { http, type NamedChallenge } from '../../shared/api';
import termsText from '../../shared/messages/terms.en.json';
import { useLoad } from '../../shared/ui';

function Fetched({ match }: { match: string }) {
  const { data } = useLoad(() => http.match(match), [match]);
  const words = data && (houseRulesInWords(data) || termsText.ownStart);
  return <span class="own-terms small">{words ?? termsText.ownTerms}</span>;
}

export function OwnTerms({ challenge: { set_up, match } }: { challenge: NamedChallenge }) {
  return set_up ? <Fetched match={match} /> : null;
}
