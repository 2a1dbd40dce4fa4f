// A tournament's one room. The page around it must be watching the tournament.
import { get } from '../../shared/api/http';
import { Chat } from './Chat';
import text from './chat.en.json';
import type { Room } from './room';

const lingersMs = 60 * 60_000;

export function TournamentChat({ id, endedAt }: { id: string; endedAt: number | null }) {
  const room: Room = {
    id,
    address: { tournament: id },
    read: () => get('/tournaments/{id}/chat', { id }),
    title: text.title,
    note: text.forEveryone,
    isSeated: false,
    rivals: [],
    isOver: endedAt !== null,
    closesAt: endedAt === null ? undefined : endedAt + lingersMs,
  };
  return <Chat room={room} firstHeard={null} />;
}
