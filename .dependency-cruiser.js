// The client's layers, which docs/contributing/web.md explains.
const src = '^web/src';

const rule = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: [
    rule(
      'shared-stands-alone',
      'Shared code knows no game, feature or route.',
      { path: `${src}/shared/` },
      { path: `${src}/(games|features|app)/` },
    ),
    rule(
      'games-know-no-feature',
      'A game gives its parts through the interface in shared/game.',
      { path: `${src}/games/` },
      { path: `${src}/(features|app)/` },
    ),
    rule(
      'a-game-knows-no-other',
      'Move what two games need to shared.',
      { path: `${src}/games/([^/]+)/` },
      { path: `${src}/games/`, pathNot: `${src}/games/$1/` },
    ),
    rule(
      'games-by-their-entries',
      'Only games/list.ts names a game, and only by its entry.',
      { path: `${src}/games/[^/]+$` },
      { path: `${src}/games/[^/]+/`, pathNot: `${src}/games/[^/]+/index\\.tsx?$` },
    ),
    rule(
      'pages-know-no-game',
      'Ask games/index.ts for the game, and use its interface.',
      { path: `${src}/(features|app)/` },
      { path: `${src}/games/`, pathNot: `${src}/games/index\\.ts$` },
    ),
    rule(
      'features-by-their-index',
      "Export it from the feature's index.ts, or move it to shared.",
      { path: `${src}/(features/[^/]+|app)/` },
      { path: `${src}/features/`, pathNot: [`${src}/$1/`, `${src}/features/[^/]+/index\\.ts$`] },
    ),
    rule(
      'features-know-no-app',
      'Addresses and navigation are in shared/navigation.',
      { path: `${src}/features/` },
      { path: `${src}/app/` },
    ),
    {
      ...rule(
        'no-cycle-between-folders',
        'One of these folders must stop importing the next.',
        { path: `${src}/` },
        { circular: true },
      ),
      scope: 'folder',
    },
  ],
  options: {
    includeOnly: src,
    exclude: '(\\.test|/testing)\\.tsx?$',
    // Imports of types count too.
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
