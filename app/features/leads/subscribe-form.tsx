import { type FormEvent, useId, useState } from 'react';
import { FailureAlert } from '~/features/contact/failure-alert';
import { MAX_LINE_LENGTH } from '~/features/contact/fields';
import { loadSending } from '~/features/contact/use-submission';
import { buttonClass } from '~/ui/button';
import { HiddenFields, POST_TO_SITE, PrivacyNotice } from './form-parts';
import { failureOf, type Outcome, type Posted } from './outcome';

type State = Pick<Outcome, 'errors'> & { result?: Outcome['result'] | 'offline'; sending?: boolean };

/** The newsletter box that stores the address. */
export function SubscribeForm({ buttonText, posted }: { buttonText: string; posted?: Posted }) {
  const id = useId();
  const [{ result, errors, sending }, setState] = useState<State>(posted ?? {});

  async function send(form: HTMLFormElement) {
    const fields = new FormData(form);
    setState({ sending: true });
    const outcome = await (await loadSending().catch(() => undefined))?.sendLead(fields);
    const input = form.querySelector<HTMLInputElement>('[type=email]');
    if (outcome?.result === 'stored' && input?.value === fields.get('email')) input.value = '';
    if (outcome?.result === 'invalid') input?.focus();
    setState(outcome ?? { result: 'offline' });
  }

  function onSubmit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    if (!sending) void send(event.currentTarget);
  }

  return (
    <form {...POST_TO_SITE} aria-label="Newsletter" onSubmit={onSubmit}>
      <HiddenFields form="newsletter" posted={posted} />
      <div className="flex flex-col gap-3 sm:flex-row">
        <input
          name="email"
          type="email"
          required
          autoComplete="email"
          maxLength={MAX_LINE_LENGTH}
          defaultValue={posted?.values?.email}
          placeholder="Seu melhor email"
          aria-label="Seu melhor email"
          aria-invalid={Boolean(errors?.email)}
          aria-describedby={id}
          className="control"
        />
        <button type="submit" aria-disabled={sending} className={buttonClass({ className: 'shrink-0' })}>
          {sending ? 'Enviando...' : buttonText}
        </button>
      </div>
      <p id={id} role="status" className="text-sm font-medium not-empty:mt-3">
        {errors?.email && <span className="text-bad">{errors.email}</span>}
        {result === 'stored' && <span className="text-good">Inscrição recebida. Obrigado!</span>}
      </p>
      <FailureAlert failure={failureOf(result)} className="mt-3" />
      <PrivacyNotice className="mt-3">
        Ao se inscrever, você autoriza o uso do seu e-mail para o envio da newsletter e pode cancelar quando
        quiser.
      </PrivacyNotice>
    </form>
  );
}
