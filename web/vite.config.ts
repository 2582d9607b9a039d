import { defineConfig, type Plugin } from 'vite';

/** Emscripten's loaders also serve Node, in branches that a browser never takes and the bundler needn't follow. */
const skipNodeBranches = (): Plugin => ({
  name: 'skip-node-branches',
  enforce: 'pre',
  transform: {
    filter: { id: /\/(build\/wasm\/playheat|draco_decoder_gltf_nodejs)\.js$/ },
    handler: (code) =>
      code
        .replace(/import\("module"\)|require\("node:fs"\)/g, 'undefined')
        .replace(/new URL\("\.\/", ?import\.meta\.url\)/, '""'),
  },
});

export default defineConfig({
  // Relative, so that the site works from any folder of any host.
  base: './',
  worker: { format: 'es', plugins: () => [skipNodeBranches()] },
  assetsInclude: ['**/*.model'],
  build: {
    outDir: '../dist',
    emptyOutDir: true,
    target: 'es2022',
    chunkSizeWarningLimit: 1000,
    assetsInlineLimit: 0,
    // What is inside those packages, or compiled into the WebAssembly, is in public/licences.
    license: { fileName: 'licences/packages.txt' },
  },
});
