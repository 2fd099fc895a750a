// These come before the TypeScript loader, which would spend seconds and 100 MB looking through them.
import '@supabase/lite';
import '@supabase/lite/pglite';
import { register } from 'tsx/esm/api';

// A thread does not inherit its process's loader.
register({ tsconfig: false });
await import('./thread-main.ts');
