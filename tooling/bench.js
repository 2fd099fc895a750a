import { bootstrap } from '../scripts/bootstrap.js';

bootstrap('tooling/bench/cli.ts', { needsDevPackages: true });
