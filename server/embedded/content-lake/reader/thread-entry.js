// These come before the TypeScript loader, which would take its time looking through them.
import 'groq-js';
import 'libsql';
import 'lru-cache';
import 'zod';
import { register } from 'tsx/esm/api';

// A thread does not inherit its process's loader.
register({ tsconfig: false });
await import('./thread-main.ts');
