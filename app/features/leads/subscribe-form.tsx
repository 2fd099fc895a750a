import { useId } from 'react';
import { FailureAlert } from '~/features/contact/failure-alert';
import { MAX_LINE_LENGTH } from '~/features/contact/fields';
import { useSubmission } from '~/features/contact/use-submission';
import { buttonClass } from '~/ui/button';
import { HiddenFields, POST_TO_SITE, PrivacyNotice } from './form-parts';
import type { Posted } from './outcome';

/** The newsletter box that stores the address. */
export function SubscribeForm({ buttonText, posted }: { buttonText: string; posted?: Posted }) {
  const id = useId();
  const { status, isStored, failure, errors, formProps } = useSubmission('newsletter', posted);
  const sending = status === 'sending';

  return (
    <form {...POST_TO_SITE} aria-label="Newsletter" {...formProps}>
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
        {isStored && <span className="text-good">Inscrição recebida. Obrigado!</span>}
      </p>
      <FailureAlert failure={failure} className="mt-3" />
      <PrivacyNotice className="mt-3">
        Ao se inscrever, você autoriza o uso do seu e-mail para o envio da newsletter e pode cancelar quando
        quiser.
      </PrivacyNotice>
    </form>
  );
}
