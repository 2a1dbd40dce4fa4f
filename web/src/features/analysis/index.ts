import { lazyPage } from '../../shared/navigation/lazyPage';

export { FileButton } from './FileButton';
export { keepLastFile, lastFile } from './lastFile';
export { openProblemFile, type FileProblem, type ProblemFile } from './problemFile';
export { ownMistakes, type OwnMistake } from './review/ownMistakes';
export { useOwnPositions } from './useOwnPositions';
export { VariantSelect } from './VariantSelect';

export const AnalysisPage = lazyPage(async () => (await import('./AnalysisPage')).AnalysisPage);
