import { lazyPage } from '../../shared/navigation/lazyPage';

export { EncodingChoice } from './EncodingSelect';
export { FileButton } from './FileButton';
export { keepLastFile, lastFile } from './lastFile';
export { faultAt } from './notation';
export { openProblemFile, type FileProblem, type ProblemFile } from './problemFile';
export { readFile } from './readFile';
export { ownMistakes, type OwnMistake } from './review/ownMistakes';
export { useOwnPositions } from './useOwnPositions';
export { analysedGames, loadVariants } from './variants';
export { VariantSelect } from './VariantSelect';

export const AnalysisPage = lazyPage(async () => (await import('./AnalysisPage')).AnalysisPage);
