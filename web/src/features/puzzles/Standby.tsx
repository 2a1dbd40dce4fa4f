// What stands in for the board while there is none to show.
import type { ComponentChildren } from 'preact';
import { explain } from '../../shared/api';
import uiText from '../../shared/messages/ui.en.json';
import {
  Button,
  EmptyState,
  ErrorState,
  LinkButton,
  LoadingState,
  PageHead,
  type Load,
} from '../../shared/ui';
import text from './puzzles.en.json';

export function Standby({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <div class="page page-narrow">
      <PageHead title={title} />
      {children}
      <LinkButton variant="quiet" icon="back" href="/puzzles">
        {text.all}
      </LinkButton>
    </div>
  );
}

interface WaitingProps {
  title: string;
  load?: Pick<Load<unknown>, 'error' | 'retry'>;
  /** The game's code did not come. */
  failed?: boolean;
}

export function Waiting({ title, load, failed }: WaitingProps) {
  const message = load?.error ? explain(load.error) : failed && uiText.offline;
  return (
    <Standby title={title}>
      {message ? <ErrorState message={message} onRetry={load?.retry} /> : <LoadingState />}
    </Standby>
  );
}

export function Unplayable({ title, onNext }: { title: string; onNext: () => void }) {
  return (
    <Standby title={title}>
      <EmptyState icon="alert" title={text.unplayable}>
        <Button variant="primary" onClick={onNext}>
          {text.next}
        </Button>
      </EmptyState>
    </Standby>
  );
}
