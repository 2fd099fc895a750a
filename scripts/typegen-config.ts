/** Paths from the package's root. The types are written aside, so that a check can compare them with the committed ones. */
export const TYPEGEN = {
  path: 'app/**/*.ts',
  schema: '.cache/typegen/schema.json',
  generates: '.cache/typegen/types.ts',
};
