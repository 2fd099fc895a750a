import type { ReactNode } from 'react';
import { useCompany } from '~/cms/company';
import { Anchor } from '~/ui/anchor';
import { safeUrl } from '../../../lib/safe-url';
import { socialNetworks } from '../../../lib/vocabularies/contact';

/** Lucide has no brand icons, so these are drawn on its grid and with its stroke. */
const MARKS: Record<keyof typeof socialNetworks, ReactNode> = {
  linkedin: <path d="M5 10v10M5 5v.1M11 10v10m0-5.5a4.25 4.25 0 0 1 8.5 0V20" strokeWidth={2.4} />,
  instagram: (
    <>
      <rect x={3.5} y={3.5} width={17} height={17} rx={5} />
      <circle cx={12} cy={12} r={3.8} />
      <path d="M16.8 7.2v.1" />
    </>
  ),
  youtube: (
    <>
      <rect x={2.5} y={5} width={19} height={14} rx={4} />
      <path d="m10.3 9.3 4.5 2.7-4.5 2.7z" />
    </>
  ),
  x: <path d="M4 4h4l12 16h-4zM19 4l-5.6 6.6M5 20l5.6-6.6" />,
};

export function SocialLinks() {
  const { social } = useCompany();
  return (
    <ul aria-label="Redes sociais" className="flex gap-2 empty:hidden">
      {social?.map(({ _key, network, url }) => {
        const href = safeUrl(url);
        if (!href || !network || !Object.hasOwn(MARKS, network)) return null;
        return (
          <li key={_key}>
            <Anchor
              href={href}
              className="grid size-11 place-items-center rounded-lg border border-line text-quiet hover:border-edge hover:text-strong"
            >
              <svg
                aria-hidden
                viewBox="0 0 24 24"
                fill="none"
                stroke="currentColor"
                strokeWidth={1.7}
                strokeLinecap="round"
                strokeLinejoin="round"
                className="size-5"
              >
                {MARKS[network]}
              </svg>
              <span className="sr-only">{socialNetworks[network]}</span>
            </Anchor>
          </li>
        );
      })}
    </ul>
  );
}
