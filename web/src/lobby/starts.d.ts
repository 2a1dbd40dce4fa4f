// Made while building, by web/starts.ts.
declare module 'virtual:starts' {
  interface Start {
    size: number;
    pattern: import('../rules/types').Layout['pattern'];
    first: import('../rules/types').Side;
    squares: number[];
    white: number[];
    black: number[];
  }
  const starts: Partial<Record<string, Start>>;
  export default starts;
}
