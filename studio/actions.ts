import type { DocumentActionComponent, DocumentActionsResolver } from 'sanity';
import { isRoutedType } from '../lib/document-types';
import { isSingleton } from './desk/singletons';
import { isFixed } from './document-path';
import { leavingRedirect } from './redirects/publish';

const REMOVALS = ['delete', 'unpublish'];

function protectingFixedPages(useStock: DocumentActionComponent): DocumentActionComponent {
  const useGuarded: DocumentActionComponent = (props) => {
    const stock = useStock(props);
    if (!stock || !isFixed(props.published)) return stock;
    return {
      ...stock,
      disabled: true,
      title: 'Esta página faz parte da estrutura do site e não pode sair do ar.',
    };
  };
  useGuarded.action = useStock.action;
  return useGuarded;
}

export const documentActions: DocumentActionsResolver = (stock, { schemaType }) => {
  if (isSingleton(schemaType)) {
    return stock.filter(({ action = '' }) => ![...REMOVALS, 'duplicate'].includes(action));
  }
  if (!isRoutedType(schemaType)) return stock;
  return stock.map((useAction) => {
    if (useAction.action === 'publish') return leavingRedirect(useAction);
    return REMOVALS.includes(useAction.action ?? '') ? protectingFixedPages(useAction) : useAction;
  });
};
