import js from '@eslint/js';
import jsxA11y from 'eslint-plugin-jsx-a11y';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const TESTS = ['**/*.test.{ts,tsx}', 'tests/**', 'cypress/**'];

/** Matches an import of one of these folders, by the `~` alias or by a path that climbs to it. */
const folders = (...names) => String.raw`^(~/)?(\.\.?/)*(?<=/)(app/)?(${names.join('|')})(/|$)`;

const OUTSIDE_THE_APP = [
  {
    regex: folders('server', 'studio', 'scripts', 'tests'),
    message: 'The app must also run under plain remix-serve, with nothing of ours around it.',
  },
  {
    regex: folders(String.raw`schemas(?!/vocabularies/)`),
    message: 'Schemas load the whole Studio. The app takes only schemas/vocabularies.',
  },
  {
    regex: '^(sanity|groq-js|libsql|@sanity/mutator|@supabase/lite)(/|$)',
    message: 'The app reaches its services through @sanity/client and supabase-js alone.',
  },
];

const above = (...layers) => ({
  regex: folders(...layers),
  message: 'Imports point one way: routes → features, sections, shell → cms → ui.',
});

/** `no-restricted-imports` does not look at `import()`, so each pattern is also made into a selector. */
function forbid(files, patterns) {
  const dynamic = patterns.map(({ regex, message }) => ({
    selector: `ImportExpression[source.value=/${regex.replaceAll('/', String.raw`\x2F`)}/]`,
    message,
  }));
  return {
    files: [files],
    // A test may start the real embedded services.
    ignores: TESTS,
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-syntax': ['error', ...dynamic],
    },
  };
}

export default defineConfig(
  globalIgnores(['build', 'dist', '.data', '.cache', '.sanity', 'app/cms/types.generated.ts']),
  { linterOptions: { noInlineConfig: true } },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: ['error', 'smart'],
      '@typescript-eslint/consistent-type-assertions': ['error', { assertionStyle: 'never' }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['{app,schemas,scripts,server,studio,supabase}/**/*.{ts,tsx}'],
    // Deno checks a function's entry, which uses its globals.
    ignores: [...TESTS, 'supabase/functions/*/index.ts'],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/await-thenable': 'error',
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  { files: ['{app,studio}/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },
  {
    files: ['**/*.tsx'],
    extends: [jsxA11y.flatConfigs.recommended],
    rules: {
      // WCAG 2.1.1: what scrolls must take focus, or the keyboard cannot scroll it.
      'jsx-a11y/no-noninteractive-tabindex': ['error', { roles: ['tabpanel', 'region', 'group', 'log'] }],
    },
  },

  forbid('app/**', OUTSIDE_THE_APP),
  forbid('app/{features,sections,shell}/**', [...OUTSIDE_THE_APP, above('routes', 'root')]),
  forbid('app/cms/**', [...OUTSIDE_THE_APP, above('routes', 'root', 'features', 'sections', 'shell')]),
  forbid('app/ui/**', [...OUTSIDE_THE_APP, above('routes', 'root', 'features', 'sections', 'shell', 'cms')]),
  {
    ...forbid('{studio,schemas}/**', [
      {
        regex: String.raw`${folders('server', 'scripts', 'tests')}|\.server$|^node:`,
        allowTypeImports: true,
        message: 'The Studio runs in the browser, and its files are public.',
      },
    ]),
    ignores: [...TESTS, 'studio/vite.config.ts'],
  },
  forbid('schemas/vocabularies/**', [
    {
      regex: String.raw`^(?!\./|\.\./\.\./site\.config$)`,
      message: 'Vocabularies are plain data, since they reach the browser.',
    },
  ]),
);
