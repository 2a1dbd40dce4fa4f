// A tournament's one room. The page around it must be watching the tournament.
import { get } from '../../shared/api/http';
import { Chat } from './Chat';
import text from './chat.en.json';
import type { Room } from './room';

export function TournamentChat({ id, isOver }: { id: string; isOver: boolean }) {
  const room: Room = {
    id,
    address: { tournament: id },
    read: () => get('/tournaments/{id}/chat', { id }),
    title: text.title,
    note: text.forEveryone,
    isSeated: false,
    rivals: [],
    isOver,
  };
  return <Chat room={room} firstHeard={null} />;
}
