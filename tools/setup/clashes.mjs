/**
 * Sources compiled as one unit can clash, as when two have the same file-local name. This picks those to take out: the
 * ones with errors, or half of them if the compiler blames none or all.
 * @param {string[]} files
 * @param {string} errors
 */
export function clashingFiles(files, errors) {
  const lines = errors.split('\n').filter((line) => /error: /.test(line) && !line.includes('-warnings-as-errors]'));
  const blamed = files.filter((file) => lines.some((line) => line.includes(`${file}:`)));
  return blamed.length > 0 && blamed.length < files.length ? blamed : files.slice(files.length >> 1);
}
