// The two files in docs/api, and the little of OpenAPI's structure that the tests read.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';

export const folder = join(import.meta.dirname, '../../../docs/api');

export interface Response {
  description: string;
  content?: Partial<Record<string, object>>;
}

interface Parameter {
  name: string;
  in: string;
}

type OrReference<Part> = Part | { $ref: string };

interface OperationObject {
  parameters?: OrReference<Parameter>[];
  requestBody?: { content: object };
  responses: Record<string, OrReference<Response>>;
}

function read(name: string): Record<string, unknown> {
  return parse(readFileSync(join(folder, name), 'utf8')) as Record<string, unknown>;
}

export const documents = {
  'openapi.yaml': read('openapi.yaml'),
  'socket.yaml': read('socket.yaml'),
};

/** A *place* is a file's name and a JSON pointer, such as `socket.yaml#/$defs/Seat`. */
export const inside = (place: string, ...keys: string[]) =>
  [place, ...keys.map((key) => key.replaceAll('/', '~1'))].join('/');

export function at(place: string): unknown {
  const keys = place.replace('#', '').split('/');
  return keys.reduce<unknown>(
    (part, key) => (part as Record<string, unknown>)[key.replaceAll('~1', '/')],
    documents,
  );
}

function follow<Part extends object>(part: OrReference<Part>, place: string) {
  const target = '$ref' in part ? `openapi.yaml${part.$ref}` : place;
  return { ...(at(target) as Part), place: target };
}

const paths = at('openapi.yaml#/paths') as Record<string, Record<string, OperationObject>>;

export const operations = Object.entries(paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, { parameters = [], requestBody, responses }]) => {
    const place = inside('openapi.yaml#/paths', path, method);
    const [bodyType = ''] = Object.keys(requestBody?.content ?? {});
    const pattern = path.replaceAll('.', '\\.').replaceAll(/\{\w+\}/g, '[^/]+');
    return {
      name: `${method.toUpperCase()} ${path}`,
      pattern: new RegExp(`^${method.toUpperCase()} ${pattern}$`),
      query: parameters
        .map((one, index) => follow(one, inside(place, 'parameters', String(index))))
        .filter((one) => one.in === 'query'),
      body: requestBody && {
        isJson: bodyType === 'application/json',
        place: inside(place, 'requestBody', 'content', bodyType, 'schema'),
      },
      responses: new Map(
        Object.entries(responses).map(([status, response]) => [
          status,
          follow(response, inside(place, 'responses', status)),
        ]),
      ),
    };
  }),
);

export type Operation = (typeof operations)[number];

export const anywhere = follow<Response>({ $ref: '#/components/responses/Anywhere' }, '');

const quoted = (text: string) => [...text.matchAll(/`([a-z_]+)`/g)].map(([, word = '']) => word);

/** The codes that a route's documentation gives for a status, or that any request can get. */
export function codesFor(status: string, operation?: Operation): string[] {
  const general = anywhere.description.split('\n').find((line) => line.startsWith(`- ${status} `));
  return quoted(`${general ?? ''} ${operation?.responses.get(status)?.description ?? ''}`);
}

export const knownValues = (definition: string) =>
  at(inside('socket.yaml#/$defs', definition, 'x-extensible-enum')) as string[];

export const problemCodes = at(
  'openapi.yaml#/components/schemas/ProblemCode/x-extensible-enum',
) as string[];

const paramsTable = at('socket.yaml#/$defs/ErrorParams/description') as string;

/** By code, and then by reason or else under `''`: the names of the params that come with it. */
export const errorParams = new Map(
  [...paramsTable.matchAll(/^\| `(\w+)` \| (.*) \|$/gm)].map(([, code = '', cell = '']) => {
    const causes = [...cell.matchAll(/`(\w+)`(?: \((.*?)\))?|^\((.*?)\)/g)];
    const named = causes.map(
      ([, reason = '', its, own]) => [reason, quoted(its ?? own ?? '')] as const,
    );
    return [code, new Map(named)];
  }),
);

/** A game may give these reasons that the files don't list. */
export const isOpenToGames = (code: string) => code === 'bad_position' || code === 'illegal_move';
