// The API's files are well formed, and name what the server's source does.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Validator } from '@seriousme/openapi-schema-validator';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import {
  at,
  codesFor,
  documents,
  errorParams,
  folder,
  inside,
  knownValues,
  operations,
  problemCodes,
} from './documents';
import { Schemas } from './schemas';

const src = join(folder, '../../src');

// These are the program's other commands and the browser's modules.
const notServing = /^(programs|games\/(\w+\/)?(engine|hub|records|review|training))\/|\/wasm\//;

// Codes that only the operator, or another part of the server, is told.
const inward = [
  ...[
    'bad_puzzle',
    'bad_address',
    'bad_trf',
    'bad_url',
    'cannot_listen',
    'exists',
    'in_use',
    'newer_version',
    'no_backup',
  ],
  ...['no_database', 'not_empty', 'older_version', 'unreachable', 'unwritable'],
  'stale',
];

const sourceOf = (name: string) => readFileSync(join(src, name), 'utf8');

const serving = readdirSync(src, { recursive: true, encoding: 'utf8' }).filter(
  (name) => /\.[ch]pp$/.test(name) && !notServing.test(name),
);
const source = serving.map(sourceOf).join('\n');

const found = (pattern: RegExp, text = source) =>
  [...text.matchAll(pattern)].map(([, capture = '']) => capture);
const literals = (text = '') => found(/"(\w+)"/g, text);
const sorted = (words: string[]) => [...new Set(words)].sort();

const statuses = Array.from({ length: 200 }, (_, index) => String(400 + index));
const httpCodes = (status: string) => operations.flatMap((one) => codesFor(status, one));

test('openapi.yaml is OpenAPI 3.1, and all that it refers to exists', async () => {
  const validator = new Validator();
  await validator.addSpecRef(structuredClone(documents['socket.yaml']), 'socket.yaml');
  const openapi = structuredClone(documents['openapi.yaml']);
  expect(await validator.validate(openapi)).toEqual({ valid: true });
  expect(validator.version).toBe('3.1');
  expect(await new Validator().validate({ ...openapi, paths: [] })).toMatchObject({
    valid: false,
  });
});

test('every schema in both files is JSON Schema 2020-12, with no misspelt keyword', () => {
  const schemasIn = (place: string): string[] => {
    const part = at(place);
    if (/(\/schema|\/(schemas|\$defs)\/\w+)$/.test(place)) return [place];
    if (typeof part !== 'object' || part === null) return [];
    return Object.keys(part).flatMap((key) => schemasIn(inside(place, key)));
  };
  const places = ['socket.yaml#', ...schemasIn('socket.yaml#'), ...schemasIn('openapi.yaml#')];
  expect(places.length).toBeGreaterThan(100);

  const [ajv, schemas] = [new Ajv2020(), new Schemas()];
  for (const place of places) {
    expect(ajv.validateSchema(at(place) as object), place).toBe(true);
    expect(() => schemas.faults(place, null), place).not.toThrow();
  }
});

test('the routes are those of the source', () => {
  const listed = [...source.matchAll(/\{"([A-Z]+)",\s*"(\/[^"]*)"/g)];
  const pages = sourceOf('server/http/page_routes.cpp');
  const pictures = 'GET /pictures/{}';
  const pictureEndings = found(
    /ends_with\("(\.\w+)"/g,
    sourceOf('server/http/picture_routes.cpp'),
  );
  const served = [
    ...listed
      .filter(([line, , path]) => path?.startsWith('/api') === true || !pages.includes(line))
      .map(([, method = '', path = '']) => `${method} ${path}`),
    ...found(/socket_path = "(.*)"/g).map((path) => `GET ${path}`),
    ...[...found(/name == id \+ "\.(\w+)"/g), ...found(/RecordFormat \w+\{"(\w+)"/g)].map(
      (ending) => `GET /api/v1/matches/{}.${ending}`,
    ),
    ...found(/RecordFormat \w+\{"(\w+)"/g).map((ending) => `GET /api/v1/studies/{}.${ending}`),
  ].flatMap((route) => (route === pictures ? pictureEndings.map((end) => route + end) : route));
  const documented = operations.map(({ name }) => name.replaceAll(/\{\w+\}/g, '{}'));
  expect(sorted(documented)).toEqual(sorted(served));
});

test('the error codes are those of the source', () => {
  const raised = [
    ...found(/(?:Error ?\w*|Refusal \w+|return |fail\()\{\s*"([a-z_]+)",/g),
    ...found(/\{"([a-z_]+)",\s*"[A-Z][^"]*\."/g),
    ...literals(found(/namespace failure \{([^}]*)\}/g)[0]),
  ];
  expect(sorted(statuses.flatMap(httpCodes))).toEqual(sorted(problemCodes));
  const documented = [...knownValues('ErrorCode'), ...problemCodes];
  // These are the names of figures in a picture, whose source looks like an error's.
  const figures = ['board', 'check', 'tile'];
  expect(sorted([...documented, ...inward, ...figures])).toEqual(sorted(raised));
});

test('the reasons for an error are those of the source', () => {
  const documented = [...errorParams.values()].flatMap((causes) => [...causes.keys()]);
  // An import passes on why the reader of records refused the file.
  const givers = source + sourceOf('games/records/reader.cpp');
  expect(documented.filter((reason) => reason && !givers.includes(`"${reason}"`))).toEqual([]);

  const site = serving
    .filter((name) => !name.startsWith('games/'))
    .map(sourceOf)
    .join();
  const given = found(/(?:because|bad_name)\("(\w+)"/g, site);
  expect(given).toContain('look_alike');
  expect(given.filter((reason) => !documented.includes(reason))).toEqual([]);
});

test('each HTTP code is documented under the status that the source gives it', () => {
  const table = sourceOf('server/http/problem.cpp').matchAll(
    /\{(\d{3}),\s*"[^"]+",\s*\{([^}]*)\}/g,
  );
  const served = new Map([...table].map(([, status, codes]) => [status, literals(codes)]));
  for (const status of statuses.filter((one) => one !== '400')) {
    expect(sorted(httpCodes(status)), status).toEqual(sorted(served.get(status) ?? []));
  }
  const notBadRequests = [...served.values()].flat();
  expect(httpCodes('400').filter((code) => notBadRequests.includes(code))).toEqual([]);
});

test('the commands, pushes, kinds, reasons and timers are those of the source', () => {
  const named = (list: string) =>
    literals(
      found(new RegExp(`auto ${list} =([^;]*);`, 'g'), sourceOf('server/protocol/names.cpp'))[0],
    );
  expect(sorted(knownValues('EventKind'))).toEqual(sorted(named('kinds')));
  const reasons = found(/constexpr (?:Reason Reason::|game::Ending )\w+\{"(\w+)"\}/g);
  expect(sorted(knownValues('Reason'))).toEqual(sorted(reasons));
  expect(sorted([...knownValues('TimerKind'), 'flag'])).toEqual(sorted(named('timer_kinds')));

  const typesOf = (definition: string) =>
    at(`socket.yaml#/$defs/${definition}/properties/type/x-extensible-enum`) as string[];
  const commands = found(/type == "(\w+)"/g, sourceOf('server/protocol/commands.cpp'));
  expect(sorted(typesOf('Command'))).toEqual(sorted(commands));
  const senders = ['messages', 'match_view', 'slow_games']
    .map((name) => sourceOf(`server/protocol/${name}.cpp`))
    .concat(sourceOf('server/service/tournaments/live_tournament.cpp'))
    .join();
  const sent = found(/"type"(?:,|\] =) "(\w+)"/g, senders);
  expect(sorted([...typesOf('Push'), 'ok', 'error'])).toEqual(sorted(sent));
});

test.each(['ErrorCode', 'EventKind', 'Action'])('each %s is explained', (definition) => {
  const table = at(`socket.yaml#/$defs/${definition}/description`) as string;
  const explained = found(/^\|([^|]*)\|/gm, table).flatMap((cell) => found(/`(\w+)`/g, cell));
  expect(sorted(explained)).toEqual(sorted(knownValues(definition)));
});
