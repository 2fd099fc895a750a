import { ActionButtons, type ResolvedAction } from '~/cms/action-buttons';
import { useCompany } from '~/cms/company';
import { contactHref, phoneHref } from '~/cms/links';
import { Terrain } from '~/ui/art/terrain';
import { Band, Heading, type HeadingText } from '~/ui/band';

export const CONTACT_LABEL = 'Fale com um especialista';

type Props = { heading: HeadingText; actions: ResolvedAction[]; showPhone?: boolean | null };

export function ClosingPanel({ heading, actions, showPhone }: Props) {
  const { phone } = useCompany();
  return (
    <div className="night relative isolate overflow-clip rounded-2xl border border-line p-6 max-md:pt-28 sm:p-10 xl:p-16">
      <Terrain
        seed={heading.title ?? ''}
        beam={{ direction: 158, spread: 40, reach: 440 }}
        className="top-11 right-10 scale-55 max-md:rotate-16 md:top-20 md:max-lg:-rotate-12 lg:right-16 lg:scale-90 xl:top-22 xl:right-28 xl:scale-100"
      />
      <div className="max-w-xl space-y-8">
        <div className="md:max-lg:max-w-96 lg:max-xl:max-w-md">
          <Heading {...heading} />
        </div>
        <ActionButtons actions={actions} />
        {showPhone && phone && (
          <p className="text-quiet">
            Prefere ligar?{' '}
            <a href={phoneHref(phone)} className="text-link whitespace-nowrap">
              {phone}
            </a>
          </p>
        )}
      </div>
    </div>
  );
}

/** Closes a page that has no call to action of its own, so that every page has one. */
export function DefaultClosing() {
  const { closing } = useCompany();
  return (
    <Band>
      <ClosingPanel
        heading={{ title: closing?.title, intro: closing?.description }}
        actions={[{ href: contactHref(), label: closing?.buttonText ?? CONTACT_LABEL }]}
      />
    </Band>
  );
}
