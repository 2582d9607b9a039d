import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

/** The page's folders, each of which may import only those before it. */
const layers = ['space', 'links', 'worker', 'state', 'view', 'actions', 'ui'];

export default defineConfig(
  globalIgnores(['.toolchain', 'build', 'dist']),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      // The type checker covers the scripts too, and knows their globals.
      'no-undef': 'off',
      eqeqeq: ['error', 'smart'],
      '@typescript-eslint/await-thenable': 'error',
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  layers.slice(0, -1).map((layer, i) => ({
    files: [`web/src/${layer}/**`],
    rules: {
      'no-restricted-imports': ['error', { patterns: layers.slice(i + 1).map((later) => `**/${later}/*`) }],
    },
  })),
);
