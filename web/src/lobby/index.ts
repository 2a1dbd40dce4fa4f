export { startSeek } from './seek';
