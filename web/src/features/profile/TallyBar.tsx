// Wins, draws and losses, as a bar and in words.
import type { Tally } from '../../shared/api';
import text from './profile.en.json';

export const playedIn = ({ wins, draws, losses }: Tally) => wins + draws + losses;

export function TallyBar({ tally }: { tally: Tally }) {
  const kinds = (['wins', 'draws', 'losses'] as const).filter((kind) => tally[kind] > 0);
  return (
    <>
      <div class="record-bar">
        {kinds.map((kind) => (
          <span key={kind} class={`record-${kind}`} style={{ flexGrow: tally[kind] }} />
        ))}
      </div>
      <p class="small figures">{text.record(tally)}</p>
    </>
  );
}
