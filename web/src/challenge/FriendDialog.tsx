// The terms of a private game. The server judges them, and its refusal is shown at the field.
import './challenge.css';
import { useSignal, type Signal } from '@preact/signals';
import { ApiError, connection, type ChallengeTerms, type GameId, type Terms } from '../api';
import { addresses } from '../app/addresses';
import { navigate } from '../app/navigate';
import { readAmount } from '../coins/amount';
import { challengeText as text } from '../messages/challenge';
import { coinsText } from '../messages/coins';
import { termsText } from '../messages/terms';
import { ensurePlayer, gameOptions, noteChallenge, player, settings, sideName } from '../session';
import {
  Button,
  Dialog,
  Field,
  Form,
  Problem,
  problemWith,
  Segmented,
  Select,
  useAction,
  type Action,
} from '../ui';

const otherClock = 'other';
const anySeat = -1;

interface Draft {
  game: Signal<GameId>;
  clock: Signal<string>;
  minutes: Signal<string>;
  increment: Signal<string>;
  seat: Signal<number>;
  stake: Signal<string>;
  fen: Signal<string>;
}

interface PartProps {
  draft: Draft;
  create: Action;
}

interface FriendDialogProps {
  from: Terms & { fen?: string };
  onClose: () => void;
}

export function FriendDialog({ from, onClose }: FriendDialogProps) {
  const draft: Draft = {
    game: useSignal(from.game),
    clock: useSignal(from.clock),
    minutes: useSignal('15'),
    increment: useSignal('10'),
    seat: useSignal(anySeat),
    stake: useSignal(''),
    fen: useSignal(from.fen ?? ''),
  };
  const create = useAction(async () => {
    const terms = readTerms(draft);
    await ensurePlayer();
    const { match } = await connection.send({ type: 'challenge', ...terms });
    navigate(addresses.match(match));
    noteChallenge(match);
  });

  return (
    <Dialog title={text.playFriend} onClose={onClose}>
      <Form action={create}>
        <Select
          label={termsText.game}
          options={gameOptions()}
          value={draft.game.value}
          onChange={(game) => (draft.game.value = game)}
        />
        <Clock draft={draft} create={create} />
        <Side draft={draft} />
        <StakeAndPosition draft={draft} create={create} />
        <Problem of={create} except={['bad_clock', 'bad_amount', 'no_funds', 'bad_position']} />
        <Button type="submit" variant="primary" size="large" busy={create.busy}>
          {text.create}
        </Button>
      </Form>
    </Dialog>
  );
}

function readTerms({ game, clock, minutes, increment, seat, stake, fen }: Draft): ChallengeTerms {
  const coins = readAmount(stake.value.trim() || '0');
  if (coins === null) throw new ApiError('bad_amount', coinsText.badAmount);
  const typedClock = `${minutes.value.trim().replace(',', '.')}+${increment.value.trim() || '0'}`;
  return {
    game: game.value,
    clock: clock.value === otherClock ? typedClock : clock.value,
    stake: coins,
    seat: seat.value === anySeat ? undefined : seat.value,
    fen: fen.value.trim() || undefined,
  };
}

function Clock({ draft, create }: PartProps) {
  const quick = settings.value?.pairing.clocks ?? [];
  const options = [
    ...quick.map((clock) => ({ value: clock, label: termsText.shortClock(clock) })),
    { value: otherClock, label: text.customClock },
  ];
  const problem = problemWith(create, 'bad_clock');
  return (
    <div class="stack-tight">
      <Segmented
        label={termsText.clock}
        options={options}
        value={draft.clock.value}
        onChange={(clock) => (draft.clock.value = clock)}
      />
      {draft.clock.value === otherClock && (
        <div class="field-pair">
          <Field label={text.minutes} value={draft.minutes} inputMode="decimal" required />
          <Field label={text.increment} value={draft.increment} inputMode="numeric" />
        </div>
      )}
      {problem && (
        <p class="bad small" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}

function Side({ draft: { game, seat } }: { draft: Draft }) {
  const options = [
    { value: 0, label: sideName(game.value, 0) },
    { value: anySeat, label: text.randomSide },
    { value: 1, label: sideName(game.value, 1) },
  ];
  return (
    <Segmented
      label={text.side}
      options={options}
      value={seat.value}
      onChange={(picked) => (seat.value = picked)}
    />
  );
}

function StakeAndPosition({ draft, create }: PartProps) {
  const me = player.value;
  const stakeProblem = problemWith(create, 'bad_amount', 'no_funds');
  const positionProblem = problemWith(create, 'bad_position');
  const isOpen = useSignal(draft.fen.peek() !== '');
  return (
    <details
      class="more"
      open={isOpen.value || Boolean(stakeProblem ?? positionProblem)}
      onToggle={(event) => (isOpen.value = event.currentTarget.open)}
    >
      <summary>{text.more}</summary>
      <div class="stack">
        {me && !me.guest ? (
          <Field
            label={text.stake}
            value={draft.stake}
            inputMode="numeric"
            placeholder="0"
            note={text.stakeNote(me.coins)}
            problem={stakeProblem}
          />
        ) : (
          <p class="muted small">
            <a href="/coins">{coinsText.needAccount}</a>
            {text.noStakeForGuests}
          </p>
        )}
        <Field
          label={text.position}
          value={draft.fen}
          note={text.positionNote}
          problem={positionProblem}
        />
      </div>
    </details>
  );
}
