// A match's chat, in the room of whoever is looking.
import type { Snapshot } from '../../shared/api';
import { people } from '../../shared/api/people';
import { ownSeatIn } from '../../shared/session';
import { Chat } from './Chat';
import text from './chat.en.json';
import type { Room } from './room';

function roomOf(snapshot: Snapshot): Room {
  const { id: match, seats, result, timers } = snapshot;
  const seat = ownSeatIn(snapshot);
  const isSeated = seat !== null;
  const lingers = timers.find(({ kind }) => kind === 'rematch');
  return {
    id: match,
    address: { match },
    read: () => people.chat(match),
    title: isSeated ? text.title : text.spectatorsTitle,
    note: isSeated ? text.forPlayers : text.forSpectators,
    isSeated,
    rivals: seats.flatMap(({ id, name }, at) =>
      isSeated && at !== seat && id !== null && name !== null ? { id, name } : [],
    ),
    isOver: result !== null,
    closesAt: result ? (lingers?.deadline ?? 0) : undefined,
  };
}

export function MatchChat(props: { snapshot: Snapshot; firstHeard: number | null }) {
  return <Chat room={roomOf(props.snapshot)} firstHeard={props.firstHeard} />;
}
