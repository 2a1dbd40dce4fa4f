// How this device likes its boards.
import { remembered } from '../ui/remembered';

export const muted = remembered('muted', (stored) => stored === true);
export const labelsShown = remembered('labels', (stored) => stored === true);
