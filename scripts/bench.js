import { bootstrap } from './bootstrap.js';

bootstrap('scripts/bench/cli.ts', { needsDevPackages: true });
