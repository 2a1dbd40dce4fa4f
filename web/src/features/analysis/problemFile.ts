// A file of games, read as problems to solve one after another.
import { explain, realTime } from '../../shared/api';
import { load } from '../../shared/loading/lazy';
import { RulesError } from '../../shared/wasm/exchange';
import text from './analysis.en.json';
import { GameFile, maxFileMegabytes } from './gameFile';
import { faultAt } from './notation';
import { digestOf } from './origins';
import { readFile } from './readFile';
import { isSetUp, titleOf } from './studies';
import { Tree } from './tree';
import { loadVariants, type Variants } from './variants';
import { hasHouseRules } from './houseRules';

export interface FileProblem {
  game: string;
  fen: string;
  /** The main line. */
  solution: string[];
  title: string;
  /** The comment before the first move, which often sets the task. */
  comment: string;
}

export class ProblemFile {
  constructor(
    readonly file: GameFile,
    readonly digest: string,
    private readonly variants: Variants,
  ) {}

  /** Or else why that game is none. */
  problem(number: number): FileProblem | string {
    const listing = this.file.games.peek()[number - 1];
    if (listing?.fault) return faultAt(number, listing.fault, this.variants);
    if (!listing?.game) return text.noProblem.noSolution;
    const { study } = this.file.game(number);
    const variant = this.variants.rules(study.game);
    if (hasHouseRules(variant)) return text.noProblem.houseRules;
    if (!isSetUp(study, variant)) return text.noProblem.wholeGame;
    const tree = new Tree(study.nodes);
    const solution = tree.lineAfter(0).map((id) => tree.node(id).move);
    if (solution.length === 0) return text.noProblem.noSolution;
    const { fen, comment } = tree.node(0);
    return { game: variant.id, fen, solution, title: titleOf(study.tags, variant), comment };
  }
}

/** Or else why it can't be opened. */
export async function openProblemFile(
  given: File,
  likelyGame: string,
): Promise<ProblemFile | string> {
  const { name } = given;
  if (given.size > maxFileMegabytes * 2 ** 20) {
    return text.tooLarge({ file: name, megabytes: maxFileMegabytes });
  }
  let variants: Variants | undefined;
  try {
    variants = await load(loadVariants);
    const { bytes, records, encoding } = await readFile(given, 'file');
    const file = new GameFile(name, bytes, { records, time: realTime }, likelyGame, encoding);
    if (file.games.peek().length === 0) return text.noGames({ file: name });
    return new ProblemFile(file, digestOf(bytes), variants);
  } catch (error) {
    const cause =
      variants && error instanceof RulesError ? variants.explain(error) : explain(error);
    return text.badFile({ file: name, cause });
  }
}
