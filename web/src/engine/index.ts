export { Cancelled, Engine } from './engine';
export { levels } from './types';
export type { AnalysisRequest, GameSoFar, Level, MoveRequest, Thought } from './types';
