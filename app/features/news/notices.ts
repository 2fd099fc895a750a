import type { Toast } from '~/ui/toasts/toasts';
import type { Outcome } from './load';

export const LOAD_FAILED: Toast = {
  title: 'Erro ao carregar notícias',
  description: 'Não foi possível carregar as notícias. Tentando atualizar o feed...',
  destructive: true,
};

const REFRESH_FAILED: Toast = {
  title: 'Erro ao atualizar feed',
  description: 'Não foi possível atualizar o feed de notícias. Verifique sua conexão.',
  destructive: true,
};

export function noticeOf(outcome: Outcome): Toast {
  if (!outcome.ok) return REFRESH_FAILED;
  return {
    title: 'Feed atualizado',
    description: outcome.message || 'As notícias foram atualizadas com sucesso!',
  };
}
