// Stands in for a tournament that has not come, or does not exist.
import { hasCode } from '../../shared/api';
import linksText from '../../shared/messages/links.en.json';
import { EmptyState, LinkButton, Loaded, type Load } from '../../shared/ui';
import type { Tournament } from './api';
import text from './page.en.json';

export function Placeholder({ load }: { load: Load<Tournament> }) {
  if (hasCode(load.error, 'unknown_tournament')) {
    return (
      <EmptyState isPage icon="podium" title={text.unknown} detail={text.unknownDetail}>
        <LinkButton variant="primary" href="/tournaments">
          {linksText.tournaments}
        </LinkButton>
      </EmptyState>
    );
  }
  return (
    <div class="page">
      <Loaded load={load} rows={6}>
        {() => null}
      </Loaded>
    </div>
  );
}
