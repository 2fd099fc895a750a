import { readFileSync } from 'node:fs';
import module from 'node:module';

/** From these on, tsx hooks into the main thread. The two kinds of hook don't mix well, so ours is of the same kind. */
const MAIN_THREAD_HOOKS_SINCE = { 22: '22.22.3', 24: '24.11.1' };
const MAIN_THREAD_HOOKS_EVERYWHERE = '25.1.0';

export function load(url, context, nextLoad) {
  return context.format === 'module' && /^file:.*\.m?js$/.test(url)
    ? { format: 'module', source: readFileSync(new URL(url)), shortCircuit: true }
    : nextLoad(url, context);
}

/**
 * Hands JavaScript modules to Node as they are. At every start tsx would rewrite each one that has an `import()`, the
 * site's whole build among them, and make it a source map. Call it after registering tsx, since the last hook runs first.
 */
export function leaveJavaScriptAlone() {
  const { node } = process.versions;
  const since = MAIN_THREAD_HOOKS_SINCE[parseInt(node)] ?? MAIN_THREAD_HOOKS_EVERYWHERE;
  if (node.localeCompare(since, 'en', { numeric: true }) >= 0) module.registerHooks({ load });
  else module.register(import.meta.url);
}
