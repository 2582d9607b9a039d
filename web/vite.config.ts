import { defineConfig, type Plugin } from 'vite';
import { alsoBuildViewer, forViewer } from './viewer-plugin.ts';

/** Emscripten's loaders also serve Node, in branches that a browser never takes and the bundler needn't follow. */
const skipNodeBranches = (): Plugin => ({
  name: 'skip-node-branches',
  enforce: 'pre',
  transform: {
    filter: { id: /\/(build\/wasm\/playheat|draco_decoder_gltf_nodejs)\.js$/ },
    handler: (code) =>
      code
        .replace(
          /await import\(.worker_threads.\)|require\("worker_threads"\)|import\("module"\)|require\("node:fs"\)/g,
          'undefined',
        )
        .replace(/new URL\("\.\/", ?import\.meta\.url\)/, '""'),
  },
});

export default defineConfig(({ mode }) => {
  const isViewer = mode === 'viewer';
  return {
    // Relative, so that the site works from any folder of any host.
    base: './',
    plugins: [isViewer ? forViewer() : alsoBuildViewer()],
    // A page that was opened from a file can't start a worker that is a module.
    worker: { format: isViewer ? 'iife' : 'es', plugins: () => [skipNodeBranches(), isViewer && forViewer()] },
    assetsInclude: ['**/*.model'],
    build: {
      outDir: '../dist',
      write: !isViewer,
      emptyOutDir: true,
      target: 'es2022',
      chunkSizeWarningLimit: isViewer ? Infinity : 1000,
      assetsInlineLimit: isViewer ? Infinity : 0,
      // It would report the viewer's build as a slow plug-in.
      rolldownOptions: { checks: { bundlerTimings: false } },
      // What is inside those packages, or compiled into the WebAssembly, is in public/licences.
      license: { fileName: 'licences/packages.txt' },
    },
  };
});
