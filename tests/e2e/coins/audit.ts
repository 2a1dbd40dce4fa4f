// Runs the real `crownhead audit`.
import { spawnSync } from 'node:child_process';
import { program } from '../harness';

export interface Audited {
  status: number | null;
  stdout: string;
  stderr: string;
}

export function audit(dataDir: string, ...options: string[]): Audited {
  return spawnSync(program, ['audit', '--data', dataDir, ...options], { encoding: 'utf8' });
}

export function verdict(dataDir: string): unknown {
  const { status, stdout } = audit(dataDir, '--json');
  return { status, ...(JSON.parse(stdout) as object) };
}

export const clean = { status: 0, ok: true, problems: [] };
