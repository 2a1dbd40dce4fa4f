// Runs the real `crownhead audit`.
import { spawnSync } from 'node:child_process';
import { program, type Server } from '../harness';

export interface Audited {
  status: number | null;
  stdout: string;
  stderr: string;
}

export function audit({ place }: Pick<Server, 'place'>, ...options: string[]): Audited {
  return spawnSync(program, ['audit', place, ...options], { encoding: 'utf8' });
}

export function verdict(server: Pick<Server, 'place'>): unknown {
  const { status, stdout } = audit(server, '--json');
  return { status, ...(JSON.parse(stdout) as object) };
}

export const clean = { status: 0, ok: true, problems: [] };
