import type { Outcome } from './refresh.ts';

export type Answer = { status: number; message: string };

const BAD_GATEWAY = 502;
const NO_FEED_READ = 'Nenhuma fonte de notícias pôde ser lida.';

const counted = (count: number, one: string, many: string) => `${count} ${count === 1 ? one : many}`;
const listed = (names: string[]) => new Intl.ListFormat('pt-BR').format(names);

function tryAgainIn(seconds: number): string {
  const wait =
    seconds > 90
      ? counted(Math.ceil(seconds / 60), 'minuto', 'minutos')
      : counted(seconds, 'segundo', 'segundos');
  return `Uma nova consulta pode ser feita em ${wait}.`;
}

/** What the caller is told. The site shows the message of a success to the visitor. */
export function answerTo(outcome: Outcome): Answer {
  switch (outcome.state) {
    case 'running':
      return { status: 200, message: 'As fontes já estão sendo consultadas. Volte em instantes.' };
    case 'cooling':
      return outcome.succeeded
        ? { status: 200, message: `As fontes foram consultadas há pouco. ${tryAgainIn(outcome.waitSeconds)}` }
        : { status: BAD_GATEWAY, message: `A última consulta falhou. ${tryAgainIn(outcome.waitSeconds)}` };
    case 'fetched': {
      const { newItems, failedHosts } = outcome;
      const failures = failedHosts.length > 0 ? ` Não foi possível ler ${listed(failedHosts)}.` : '';
      if (!outcome.succeeded) return { status: BAD_GATEWAY, message: NO_FEED_READ + failures };
      const news =
        newItems === 0 ? 'Nenhuma notícia nova' : counted(newItems, 'notícia nova', 'notícias novas');
      return { status: 200, message: `${news}.${failures}` };
    }
  }
}
