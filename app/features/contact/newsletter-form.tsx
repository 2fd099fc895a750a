import { type FormEvent, useId, useRef, useState } from 'react';
import { useCompany } from '~/cms/company';
import { emailHref } from '~/cms/links';
import { buttonClass } from '~/ui/button';
import { MAX_LINE_LENGTH } from './fields';
import { useDraft } from './use-draft';

function requestHref(companyEmail: string, subscriber?: string) {
  const body = `Olá! Quero receber a newsletter ${subscriber ? `em ${subscriber}` : 'neste e-mail'}.`;
  return emailHref(companyEmail, { subject: 'Inscrição na newsletter', body });
}

/** Subscribing opens a prefilled e-mail to the company; the site itself sends nothing. */
export function NewsletterForm({ buttonText }: { buttonText: string }) {
  const id = useId();
  const { email } = useCompany();
  const [opened, setOpened] = useState<string>();
  const element = useRef<HTMLFormElement>(null);
  const { onChange } = useDraft(element, 'newsletter');
  if (!email) return null;

  const onSubmit = (event: FormEvent<HTMLFormElement>) => {
    event.preventDefault();
    const href = requestHref(
      email,
      String(new FormData(event.currentTarget).get('email')).trim().toLowerCase(),
    );
    setOpened(href);
    window.open(href, '_self');
  };

  return (
    <div>
      <form
        ref={element}
        method="dialog"
        aria-label="Newsletter"
        onSubmit={onSubmit}
        onChange={onChange}
        className="flex flex-col gap-3 sm:flex-row noscript:hidden"
      >
        <label htmlFor={id} className="sr-only">
          Seu melhor email
        </label>
        <input
          id={id}
          name="email"
          type="email"
          required
          autoComplete="email"
          maxLength={MAX_LINE_LENGTH}
          placeholder="Seu melhor email"
          className="control"
        />
        <button type="submit" className={buttonClass({ className: 'shrink-0' })}>
          {buttonText}
        </button>
      </form>
      <p className="hidden noscript:block">
        <a href={requestHref(email)} className={buttonClass()}>
          {buttonText}
        </a>
      </p>
      <p role="status" className="mt-3 text-sm text-quiet">
        {opened ? (
          <>
            Falta só enviar a mensagem que preparamos. Se ela não abriu, escreva para{' '}
            <a href={opened} className="text-link">
              {email}
            </a>
            .
          </>
        ) : (
          'O botão abre o seu programa de e-mail com o pedido já escrito.'
        )}
      </p>
    </div>
  );
}
