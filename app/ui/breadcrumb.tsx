import { Anchor } from './anchor';

type Crumb = { label: string | null | undefined; href?: string };

/** The way down to this page. The last crumb is where the visitor is. */
export function Breadcrumb({ crumbs }: { crumbs: Crumb[] }) {
  return (
    <nav aria-label="Você está em">
      <ol className="flex flex-wrap items-center gap-x-2.5 wrap-anywhere text-quiet">
        {crumbs
          .filter(({ label }) => label)
          .map(({ label, href }, index) => (
            <li key={index} className="group flex items-center gap-2.5 last:text-accent">
              {href ? (
                <Anchor href={href} className="py-1 underline-offset-4 hover:text-strong hover:underline">
                  {label}
                </Anchor>
              ) : (
                label
              )}
              <span aria-hidden className="group-last:hidden">
                /
              </span>
            </li>
          ))}
      </ol>
    </nav>
  );
}
