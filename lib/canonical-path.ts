/** Lower case, single slashes and none at the end. It can never start with `//`, so it never leaves the site. */
export function canonicalPath(pathname: string): string {
  const lowered = pathname.replace(/%[0-9a-fA-F]{2}|[A-Z]/g, (match) =>
    match.startsWith('%') ? match : match.toLowerCase(),
  );
  return `/${lowered.split(/[/\\]/).filter(Boolean).join('/')}`;
}
