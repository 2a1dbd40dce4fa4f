// A part of a page whose code is fetched when it is first drawn. Until then it shows nothing.
import type { ComponentType } from 'preact';
import { useLazy, type Lazy } from './lazy';

export function later<Props extends object>(lazy: Lazy<ComponentType<Props>>) {
  return function Later(props: Props) {
    const Part = useLazy(lazy).value;
    return Part ? <Part {...props} /> : null;
  };
}
