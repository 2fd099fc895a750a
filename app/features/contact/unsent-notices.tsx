import { useEffect } from 'react';
import { Anchor } from '~/ui/anchor';
import { ToastItem } from '~/ui/toasts/toaster';
import { NOT_SENT } from './failure-alert';
import { hasFailed, resumeSending } from './sending';
import { setAttempt, useTabState } from './tab-store';

/** Tells of each send that failed after its form was left. It stays until it is closed, or the form shows the failure. */
export function UnsentNotices() {
  useEffect(resumeSending, []);
  return Object.entries(useTabState(({ attempts }) => attempts)).map(
    ([key, attempt]) =>
      hasFailed(attempt) && (
        <ToastItem key={key} title={NOT_SENT} destructive onClose={() => setAttempt(key)}>
          {attempt.form === 'newsletter' ? 'Sua inscrição' : 'Sua mensagem'} não chegou até nós.{' '}
          <span className="block">O que você escreveu está guardado.</span>
          <Anchor
            href={attempt.href}
            className="mt-1 block w-fit py-1 font-semibold underline underline-offset-4"
          >
            Voltar ao formulário
          </Anchor>
        </ToastItem>
      ),
  );
}
