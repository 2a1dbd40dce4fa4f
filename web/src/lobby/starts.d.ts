// Made while building, by web/starts.ts.
declare module 'virtual:starts' {
  const starts: import('./readStarts').Starts;
  export default starts;
}
