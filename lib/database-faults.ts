/** Postgres's codes for what can go wrong with a database's storage, as PostgREST passes them on. */
export const FAULT_CODES = { diskFull: '53100', refused: '58030', damaged: 'XX001' } as const;

/** The advice is for the embedded database. */
type Fault = { cause: string; advice: string };

const DAMAGED: Fault = {
  cause: 'its files are damaged',
  advice: 'Bring it back from a backup with "npm run restore -- FILE --only supabase --force".',
};

const FAULTS = new Map<string | undefined, Fault>([
  [FAULT_CODES.diskFull, { cause: 'its disk is full', advice: 'Make room in DATA_DIR.' }],
  [
    FAULT_CODES.refused,
    {
      cause: 'the system cannot read or write its files',
      advice: 'Check the disk, and who owns the files in DATA_DIR.',
    },
  ],
  [FAULT_CODES.damaged, DAMAGED],
  // A damaged index, and a missing file.
  ['XX002', DAMAGED],
  ['58P01', DAMAGED],
]);

export const faultOf = (code: string | undefined) => FAULTS.get(code);
