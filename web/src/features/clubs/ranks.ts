// Which controls a rank is shown. The server decides what it may do.
import type { ClubRank } from '../../shared/api/clubs';

const ranks: (ClubRank | null)[] = [null, 'applicant', 'member', 'officer', 'owner'];

export const heightOf = (rank: ClubRank | null) => ranks.indexOf(rank);
export const isMember = (rank: ClubRank | null) => heightOf(rank) >= heightOf('member');
export const isOfficer = (rank: ClubRank | null) => heightOf(rank) >= heightOf('officer');
