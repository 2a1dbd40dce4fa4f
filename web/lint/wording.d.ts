export const wording: import('eslint').Rule.RuleModule;
