// The core's records and calls. The build generates them from the C++, with tools/setup/types.mjs.
export * from '../../build/wasm/types.js';
