import { NewsletterForm } from '~/features/contact/newsletter-form';
import { useStoresLeads } from '~/features/leads/mode';
import { SubscribeForm } from '~/features/leads/subscribe-form';
import { Heading } from '~/ui/band';
import { SectionBand, type SectionProps } from '../section';

export function Newsletter({ section }: SectionProps<'newsletter'>) {
  const Form = useStoresLeads() ? SubscribeForm : NewsletterForm;
  return (
    <SectionBand section={section}>
      <div
        id="newsletter"
        className="card grid grid-cols-1 items-center gap-8 p-6 sm:p-10 lg:grid-cols-2 lg:gap-20 lg:p-16"
      >
        <Heading {...section} />
        <Form buttonText={section.buttonText ?? 'Inscrever-se'} />
      </div>
    </SectionBand>
  );
}
