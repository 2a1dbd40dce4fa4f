// What a player can do in a live match, apart from moving.
import { useState } from 'preact/hooks';
import playersText from '../../shared/messages/players.en.json';
import { ResignQuestion } from '../../shared/table/ResignQuestion';
import text from '../../shared/table/table.en.json';
import { Button } from '../../shared/ui';
import { ActionButton } from './ActionButton';
import { may, type MatchContext } from './context';
import matchText from './match.en.json';

const offers = [
  { yes: 'draw', no: 'decline_draw', label: matchText.acceptDraw },
  { yes: 'take_back', no: 'decline_take_back', label: matchText.allowTakeBack },
] as const;

export function Actions({ context }: { context: MatchContext }) {
  const { moves, seats, phase, maker } = context.snapshot;
  const plies = moves.length;
  const [askedAt, setAskedAt] = useState(-Infinity);
  // Playing on is an answer too.
  if (plies >= askedAt && plies - askedAt < seats.length) {
    return (
      <ResignQuestion onKeep={() => setAskedAt(-Infinity)}>
        <ActionButton context={context} action="resign" variant="danger">
          {text.confirmResign}
        </ActionButton>
      </ResignQuestion>
    );
  }
  const isInvited = phase === 'ready_check' && maker !== null && maker !== context.seat;
  const ask = () => setAskedAt(plies);

  const offer = offers.find(({ no }) => may(context, no));
  if (offer) {
    return (
      <div key={offer.yes} class="actions actions-question">
        <Button icon="flag" aria-label={text.resign} title={text.resign} onClick={ask} />
        <ActionButton context={context} action={offer.no}>
          {matchText.decline}
        </ActionButton>
        <ActionButton context={context} action={offer.yes} variant="primary">
          {offer.label}
        </ActionButton>
      </div>
    );
  }

  return (
    <div class="actions">
      {may(context, 'take_back') && (
        <ActionButton
          context={context}
          action="take_back"
          icon="undo"
          aria-label={matchText.takeBack}
          title={matchText.takeBack}
        />
      )}
      {may(context, 'abort') ? (
        <ActionButton key="abort" context={context} action="abort" icon="close">
          {isInvited ? playersText.leaveTable : text.abort}
        </ActionButton>
      ) : (
        seats.length === 2 && (
          <ActionButton
            context={context}
            action="draw"
            icon="half"
            aria-label={matchText.offerDrawInFull}
          >
            {matchText.offerDraw}
          </ActionButton>
        )
      )}
      <Button icon="flag" disabled={!may(context, 'resign')} onClick={ask}>
        {text.resign}
      </Button>
    </div>
  );
}
