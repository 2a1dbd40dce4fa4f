import { lazyPage } from '../../shared/navigation/lazyPage';

export { Analysis, shapesAt, workOn, type Tools, type Work } from './analysis';
export { bottomOf, chapterId, contentOf, nameFor, sideOf, withinNameLimit } from './chapters';
export type { DialogName, MenuItem } from './Dialogs';
export { download } from './download';
export { EncodingChoice } from './EncodingSelect';
export { ExerciseToggle } from './ExerciseToggle';
export { FileButton } from './FileButton';
export { maxFileMegabytes } from './gameFile';
export { gameIn, withRulesIn } from './houseRules';
export { keepLastFile, lastFile } from './lastFile';
export { MoveTree } from './MoveTree';
export { NameField } from './NameField';
export { faultAt } from './notation';
export { openProblemFile, type FileProblem, type ProblemFile } from './problemFile';
export { readFile } from './readFile';
export { newRecords } from './records/load';
export type { Records } from './records/module';
export { ownMistakes, type OwnMistake } from './review/ownMistakes';
export { attempt, keysAfter, newId, type Store } from './savedAnalyses';
export { lastStudy } from './SaveToStudy';
export { shapesIn } from './shapeCommands';
export { EmbedCode } from './Sharing';
export {
  linkedIn,
  plyIn,
  recordInLibrary,
  recordOfMatch,
  type Fetched,
  type Query,
} from './sources';
export { StepButtons, Tool } from './StepButtons';
export { stepKeys, steps, type StepName } from './steps';
export { detailsOf, studyFrom, titleOf } from './studies';
export { loadTools } from './tools';
export { Tree } from './tree';
export { useOwnPositions } from './useOwnPositions';
export { analysedGames, loadVariants } from './variants';
export { VariantSelect } from './VariantSelect';
export { Workspace } from './Workspace';

export const AnalysisPage = lazyPage(async () => (await import('./AnalysisPage')).AnalysisPage);
