import { bootstrap } from '../scripts/bootstrap.js';

bootstrap('tooling/test-runner/cli.ts', { needsDevPackages: true });
