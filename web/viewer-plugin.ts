// Builds the page a second time as viewer.html: one file that holds all that showing a result takes.
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, type Plugin, type ResolvedConfig, type Rolldown } from 'vite';

/** The browser itself then keeps the file from contacting anybody. */
const policy =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; " +
  'worker-src blob:; connect-src data:; img-src data: blob:';

/** The viewer opens no levels, so it needs no model, no decoder and no threads. */
export const forViewer = (): Plugin => ({
  name: 'for-viewer',
  enforce: 'pre',
  load: {
    filter: { id: /\.model\?url$|\/api\/draco\.ts$|\/isolated\/frame\.ts$/ },
    handler: () => "export default ''; export const hostInFrame = () => {};",
  },
  transform: { filter: { id: /\/worker\/host\.ts$/ }, handler: (code) => code.replace('?worker', '$&&inline') },
});

/** Compressed, the file is a third of the size. */
const unpacking = (code: string) => `
const packed = await fetch('data:;base64,${gzipSync(code).toString('base64')}');
const text = await new Response(packed.body.pipeThrough(new DecompressionStream('gzip'))).text();
document.head.append(Object.assign(document.createElement('script'), { type: 'module', text }));
`;

export function alsoBuildViewer(): Plugin {
  let site: ResolvedConfig;
  return {
    name: 'also-build-viewer',
    configResolved: (config) => void (site = config),
    async writeBundle() {
      const { root, logLevel } = site;
      const { output } = (await build({ root, logLevel, mode: 'viewer' })) as Rolldown.RolldownOutput;
      const built = (ending: string) => {
        const file = output.find(({ fileName }) => fileName.endsWith(ending))!;
        return file.type === 'chunk' ? file.code : Buffer.from(file.source).toString();
      };
      const folder = resolve(root, site.build.outDir);
      const licences = built('packages.txt') + readFileSync(join(root, 'public/licences/embedded.txt'), 'utf8');
      const html = built('.html')
        .replace('<title>', `<meta http-equiv="Content-Security-Policy" content="${policy}" />$&`)
        .replace(/(?<=<link rel="icon" href=")[^"]*/, () => `data:image/svg+xml;base64,${btoa(built('.svg'))}`)
        .replace(/<link rel="stylesheet".*?>/, () => `<style>${built('.css')}</style>`)
        .replace(/<script.*<\/script>/, () => `<script type="module">${unpacking(built('.js'))}</script>`)
        .replace('</body>', (end) => `<script type="text/plain">\n${licences}</script>${end}`);
      writeFileSync(join(folder, 'viewer.html'), html);
    },
  };
}
