export type Toast = { title: string; description?: string; destructive?: boolean };

/** Fetched when first needed, so that most visits never load it. */
const loadToaster = () => import('./toaster');

/** Call ahead of a likely toast. A live region is announced more reliably when it is in the page before its text. */
export function prepareToasts() {
  loadToaster().then(
    ({ mountToaster }) => mountToaster(),
    () => {},
  );
}

/** With no connection the script may never arrive, and the page then goes on without the toast. */
export function showToast(toast: Toast) {
  loadToaster().then(
    ({ mountToaster, display }) => {
      mountToaster();
      display(toast);
    },
    () => {},
  );
}
