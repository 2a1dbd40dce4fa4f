// /tournaments/new: the few choices that every tournament needs. The server judges them.
import { useLocation } from 'preact-iso';
import { useId, useRef } from 'preact/hooks';
import { gameOptions, slowClocksOf, tablesOf } from '../../games';
import type { GameId } from '../../shared/api';
import { clubs } from '../../shared/api/clubs';
import linksText from '../../shared/messages/links.en.json';
import { isSlow } from '../../shared/messages/terms';
import termsText from '../../shared/messages/terms.en.json';
import { addresses } from '../../shared/navigation/addresses';
import { player } from '../../shared/session';
import {
  Button,
  Card,
  EmptyState,
  Field,
  Form,
  LinkButton,
  LoadingState,
  PageHead,
  Problem,
  Segmented,
  Select,
  Toggle,
  useAction,
  useLoad,
  useTitle,
} from '../../shared/ui';
import { ClockPicker } from '../challenge';
import type { Terms } from './api';
import { create } from './create';
import { openingsFor, readTerms, useDraft, usualClock, usualName, type Draft } from './draft';
import text from './form.en.json';
import { MoreTerms } from './MoreTerms';
import wordsText from './words.en.json';

const formats = ['swiss', 'arena', 'round_robin'] as const;
const halfHour = 30 * 60_000;

const slowClocksFor = ({ format, game }: Draft) =>
  format.value === 'arena' ? [] : slowClocksOf(game.value);

/** Drops the choices that the new format or game doesn't have. */
function change(draft: Draft, format: Terms['format'], game: GameId): void {
  if ((format === 'arena') !== (draft.format.value === 'arena')) draft.pause.value = '';
  draft.format.value = format;
  draft.game.value = game;
  if (isSlow(draft.clock.value) && slowClocksFor(draft).length === 0)
    draft.clock.value = usualClock;
  if (!openingsFor(game).includes(draft.openings.value)) draft.openings.value = 'none';
}

function Length({ draft }: { draft: Draft }) {
  const { format, rounds, length, isDouble } = draft;
  if (format.value === 'round_robin') {
    const flip = (isOn: boolean) => (isDouble.value = isOn);
    return (
      <Toggle
        label={text.double}
        detail={text.doubleDetail}
        isOn={isDouble.value}
        onChange={flip}
      />
    );
  }
  return format.value === 'swiss' ? (
    <Field label={text.rounds} value={rounds} inputMode="numeric" required />
  ) : (
    <Field label={text.minutes} value={length} inputMode="decimal" required />
  );
}

/** The half hour after next, as the browser's picker writes it. */
function soon(): string {
  const at = new Date((Math.ceil(Date.now() / halfHour) + 1) * halfHour);
  return new Date(at.getTime() - at.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

function Start({ draft: { start } }: { draft: Draft }) {
  const id = useId();
  return (
    <div class="stack-tight">
      <Segmented
        label={text.start}
        options={[
          { value: 'word', label: text.onWord },
          { value: 'time', label: text.atTime },
        ]}
        value={start.value === null ? 'word' : 'time'}
        onChange={(kind) => (start.value = kind === 'time' ? soon() : null)}
      />
      {start.value !== null && (
        <div class="field">
          <label class="field-label" for={id}>
            {text.startTime}
          </label>
          <input
            id={id}
            class="input"
            type="datetime-local"
            required
            value={start.value}
            onInput={(event) => (start.value = event.currentTarget.value)}
          />
        </div>
      )}
    </div>
  );
}

function Audience({ draft: { audience } }: { draft: Draft }) {
  const own = useLoad(() => clubs.list({ mine: true }), []).data?.clubs ?? [];
  const options = [
    { value: 'link', label: text.byLink },
    { value: 'public', label: text.public },
    ...own
      .filter(({ rank }) => rank === 'officer' || rank === 'owner')
      .map(({ id, name }) => ({ value: id, label: text.members({ club: name }) })),
  ];
  // The address may name a club before the list has come.
  if (!options.some(({ value }) => value === audience.value)) {
    options.push({ value: audience.value, label: text.someClub });
  }
  return (
    <Select
      label={text.audience}
      options={options}
      value={audience.value}
      onChange={(picked) => (audience.value = picked)}
    />
  );
}

function TermsForm() {
  const { query, route } = useLocation();
  const draft = useDraft(query.club);
  const { format, game } = draft;
  // The form stays live while the next page's code loads.
  const made = useRef<string | null>(null);
  const action = useAction(async () => {
    made.current ??= await create(readTerms(draft));
    route(addresses.tournament(made.current), true);
  });
  const forTwo = gameOptions().filter(({ value }) =>
    tablesOf(value).some(({ seats }) => seats === 2),
  );
  return (
    <Form action={action}>
      <Field label={text.name} value={draft.name} placeholder={usualName(draft)} isProse />
      <div class="stack-tight">
        <Segmented
          label={text.format}
          options={formats.map((value) => ({ value, label: wordsText.format[value] }))}
          value={format.value}
          onChange={(picked) => change(draft, picked, game.value)}
        />
        <p class="muted small">{wordsText.rules[format.value]}</p>
      </div>
      <Select
        label={termsText.game}
        options={forTwo}
        value={game.value}
        onChange={(picked) => change(draft, format.value, picked)}
      />
      <ClockPicker draft={draft} slow={slowClocksFor(draft)} />
      <Length draft={draft} />
      <Start draft={draft} />
      <Audience draft={draft} />
      <MoreTerms draft={draft} />
      <Problem of={action} />
      <Button type="submit" variant="primary" size="large" busy={action.busy}>
        {text.create}
      </Button>
    </Form>
  );
}

function AccountNeeded() {
  const { url } = useLocation();
  return (
    <EmptyState icon="person" title={text.needsAccount} detail={text.needsAccountDetail}>
      <div class="row">
        <LinkButton href={addresses.signIn(url)}>{linksText.signIn}</LinkButton>
        <LinkButton variant="primary" href={addresses.signUp(url)}>
          {linksText.signUp}
        </LinkButton>
      </div>
    </EmptyState>
  );
}

export function NewTournamentPage() {
  useTitle(text.title);
  const me = player.value;
  return (
    <div class="page page-narrow">
      <PageHead title={text.title} />
      <Card>
        {me === undefined ? (
          <LoadingState />
        ) : me?.guest === false ? (
          <TermsForm />
        ) : (
          <AccountNeeded />
        )}
      </Card>
    </div>
  );
}
