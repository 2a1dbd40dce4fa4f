export { HowToPlayPage } from './HowToPlayPage';
