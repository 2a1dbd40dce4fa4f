// In place of a study that is private or gone. Edits that never reached it can still be had.
import { findGame } from '../../games';
import linksText from '../../shared/messages/links.en.json';
import { addresses } from '../../shared/navigation/addresses';
import { player } from '../../shared/session';
import { Button, EmptyState, LinkButton, useTitle } from '../../shared/ui';
import { download } from '../analysis';
import text from './studies.en.json';
import { editsOnDevice } from './tabStudies';

export function MissingStudy({ id }: { id: string }) {
  useTitle(text.missing);
  return (
    <div class="page page-narrow">
      <EmptyState isPage icon="book" title={text.missing} detail={text.missingDetail}>
        <div class="row">
          <LinkButton href="/studies">{text.all}</LinkButton>
          {player.value?.guest !== false && (
            <LinkButton href={addresses.signIn(addresses.study(id))}>
              {linksText.signIn}
            </LinkButton>
          )}
        </div>
      </EmptyState>
      {editsOnDevice(id).map(({ key, chapter, content: { name, game, record } }) => {
        const ending = findGame(game)?.recordFormat?.toLowerCase() ?? 'txt';
        return (
          <Button
            key={key}
            icon="download"
            onClick={() => download(`${chapter}.${ending}`, record)}
          >
            <span class="truncate">{text.rescue({ name })}</span>
          </Button>
        );
      })}
    </div>
  );
}
