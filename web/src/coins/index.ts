export { BackingPanel } from './BackingPanel';
