// A thread does not inherit the loader that runs TypeScript.
import { register } from 'tsx/esm/api';

register({ tsconfig: false });
await import('./thread-main.ts');
