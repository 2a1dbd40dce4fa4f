import { RuleTester } from 'eslint';
import { describe, it } from 'vitest';
import { wording } from './wording.js';

RuleTester.describe = describe;
RuleTester.it = it;

new RuleTester({ languageOptions: { parserOptions: { ecmaFeatures: { jsx: true } } } }).run(
  'wording',
  wording,
  {
    valid: [
      '<p class="muted small" title={text.title}>{text.intro} · {score}</p>',
      '<p>{side === "white" ? text.white : text.black}</p>',
      'const props = { "aria-label": text.board };',
      'toast(text.failed, "error");',
      'if (event.key === "Enter") throw new Error("This board has no square.");',
    ],
    invalid: [
      '<p>coins</p>',
      '<p>{won ? "won" : text.lost}</p>',
      '<p>{`${count} games`}</p>',
      '<a aria-label="home" />',
      'const options = [{ label: "all" }];',
      'useTitle(name ?? "Profile");',
      'const note = "Your move went back.";',
      'amount.toLocaleString();',
    ].map((code) => ({ code, errors: 1 })),
  },
);
