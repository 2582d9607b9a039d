// npm run lint [-- FOLDER...]. Folders narrow clang-tidy, which takes most of the time.
import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { buildWasm } from './builds.mjs';
import { announce, main, root, run } from './shell.mjs';
import { tidy } from './tidy.mjs';
import { linter, runPackage, setUp, setUpLinters, sourceFolders } from './toolchain.mjs';

const cppFiles = sourceFolders
  .flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((name) => join(root, folder, name)),
  )
  .filter((file) => /\.(h|cpp)$/.test(file));

await main(async () => {
  const folders = process.argv.length > 2 ? process.argv.slice(2).map((folder) => resolve(folder)) : [root];
  await setUp();
  await setUpLinters();
  announce('clang-format and Prettier');
  run(linter('clang-format'), ['--dry-run', '--Werror', ...cppFiles]);
  runPackage('prettier', ['--check', '**/*.{ts,tsx,js,mjs,css,html}']);
  announce('Ruff and mypy');
  run(linter('ruff'), ['format', '--check']);
  run(linter('ruff'), ['check']);
  run(linter('mypy'), []);
  // The typed API imports the built module.
  await buildWasm('playheat');
  announce('TypeScript and ESLint');
  runPackage('tsc', []);
  runPackage('eslint', ['--max-warnings=0', '.']);
  announce('clang-tidy');
  await tidy(cppFiles.filter((file) => file.endsWith('.cpp') && folders.some((folder) => file.startsWith(folder))));
});
