import { formatChange } from '../messages/format';
import { classes } from './classes';

/** A gain or a loss, with its sign and colour. */
export function Change({ by }: { by: number }) {
  const tone = Math.abs(by) >= 0.5 && (by > 0 ? 'good' : 'bad');
  return <strong class={classes('figures', tone)}>{formatChange(by)}</strong>;
}
