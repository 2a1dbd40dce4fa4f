// How this device likes the site and its boards.
import { effect } from '@preact/signals';
import { remembered } from '../ui/remembered';
import { applyAppearance } from './appearance';

export const themes = ['system', 'light', 'dark'] as const;
export type Theme = (typeof themes)[number];

const flag = (key: string, usual: boolean) =>
  remembered(key, (stored) => (typeof stored === 'boolean' ? stored : usual), 'all tabs');

export const theme = remembered<Theme>(
  'theme',
  (stored) => themes.find((known) => known === stored) ?? 'system',
  'all tabs',
);
/** The colours of a chequered board, which chequered/themes.css defines. */
export const boardThemes = ['walnut', 'forest', 'ocean', 'slate', 'plum'] as const;
export const boardTheme = remembered(
  'board',
  (stored) => boardThemes.find((known) => known === stored) ?? 'walnut',
  'all tabs',
);
/** The set chosen for each family of games. */
export const pieceSets = remembered<Partial<Record<string, unknown>>>(
  'pieces',
  (stored) => (typeof stored === 'object' ? { ...stored } : {}),
  'all tabs',
);
export const muted = flag('muted', false);
export const labelsShown = flag('labels', false);
export const animated = flag('animated', true);
export const hintsShown = flag('hints', true);
export const premovesAllowed = flag('premoves', true);

export function followPreferences(): void {
  const apply = () =>
    applyAppearance(theme.value, animated.value, boardTheme.value, pieceSets.value);
  effect(apply);
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', apply);
}
