// The Web Worker in which the computer thinks about Chinese Checkers.
import address from '../../../generated/chinese.wasm?url';
import { answerWith } from '../../engine/thinker';
import { openStarRules, type Question } from '../../star/rules';

const loading = fetch(address).then(async (reply) => openStarRules(await reply.arrayBuffer()));

answerWith(async (question: Question) => (await loading).think(question));
