// Made while building, by web/starts.ts.
declare module 'virtual:starts' {
  const starts: import('./readStarts').Starts;
  export const starStart: Awaited<ReturnType<typeof import('./readStarts').readStarStart>>;
  export default starts;
}
