import { createContext } from 'react';

/** During a render on the server, the `nonce` that tells our own inline scripts from any other. It is never sent. */
export const ScriptMark = createContext<string | undefined>(undefined);
