// Of the Stockfish that is shipped.
import { createRequire } from 'node:module';

const { version } = createRequire(import.meta.url)('stockfish/package.json') as {
  version: string;
};

export default version;
