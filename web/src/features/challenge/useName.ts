// The name of the player to whom a challenge is made out.
import { http } from '../../shared/api';
import { useLoad } from '../../shared/ui';

export function useName(id: number | null | undefined): string | undefined {
  return useLoad(async () => (id ? http.profile(id) : null), [id]).data?.name;
}
