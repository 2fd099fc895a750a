import { useCompany } from '~/cms/company';
import { emailHref, phoneHref } from '~/cms/links';
import type { Failure } from '../leads/outcome';

const REFUSED = 'Não foi possível enviar.';

const CAUSES: Record<Failure, string> = {
  offline: 'Não foi possível enviar. Verifique sua conexão.',
  failed: 'Não foi possível enviar agora. Tente de novo em instantes.',
  limited: 'Recebemos muitos envios da sua rede. Tente de novo em alguns minutos.',
  tooLarge: 'O texto é longo demais para o formulário.',
  refused: REFUSED,
  forbidden: REFUSED,
};

export function OtherWays() {
  const { email, phone } = useCompany();
  return (
    <>
      {email && (
        <>
          Escreva para{' '}
          <a href={emailHref(email)} className="text-link">
            {email}
          </a>
          .{' '}
        </>
      )}
      {phone && (
        <>
          Se preferir, ligue para{' '}
          <a href={phoneHref(phone)} className="text-link whitespace-nowrap">
            {phone}
          </a>
          .
        </>
      )}
    </>
  );
}

export function FailureAlert({ failure, className }: { failure: Failure | undefined; className: string }) {
  if (!failure) return null;
  return (
    <p role="alert" className={`text-sm text-bad ${className}`}>
      {CAUSES[failure]} <OtherWays />
    </p>
  );
}
