import { later } from '../../shared/loading/Later';
import { lazyPage } from '../../shared/navigation/lazyPage';

const lists = () => import('./Lists');
const inMatch = () => import('./InMatch');

export const TournamentList = later(async () => (await lists()).TournamentList);
export const OpenTournaments = later(async () => (await lists()).OpenTournaments);
export const ArenaPause = later(async () => (await inMatch()).ArenaPause);
export const TournamentNote = later(async () => (await inMatch()).TournamentNote);

export const TournamentsPage = lazyPage(async () => (await lists()).TournamentsPage);
export const NewTournamentPage = lazyPage(
  async () => (await import('./NewTournamentPage')).NewTournamentPage,
);
export const TournamentPage = lazyPage(
  async () => (await import('./TournamentPage')).TournamentPage,
);
export const ProjectorPage = lazyPage(async () => (await import('./ProjectorPage')).ProjectorPage);
