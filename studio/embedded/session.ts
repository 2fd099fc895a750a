/** This tab's login, which can end while the editor is typing. */
import { BehaviorSubject, exhaustMap, first, merge, share, Subject, tap, timer } from 'rxjs';

const POLL_MS = 2000;

/** `editor` is whose tab this is. It is missing before the first login, and after Sair. */
export const session = new BehaviorSubject<{ editor?: string; hasEnded?: boolean }>({});

const loginsSent = new Subject<void>();

/** Takes in the lake's answer to `users/me`, which is `{}` for nobody. */
export function noteUser({ name }: { name?: string }): void {
  const { editor } = session.value;
  session.next({ editor: name ?? editor, hasEnded: !name && editor !== undefined });
}

export const noteLogout = () => session.next({});

const askWho = (): Promise<{ name?: string } | undefined> =>
  fetch('/v1/users/me')
    .then((response) => (response.ok ? response.json() : undefined))
    .catch(() => undefined);

/** Emits once the lake is up and knows the editor, who may log in again in this tab or in another. */
export const whenLoggedIn = merge(timer(0, POLL_MS), loginsSent).pipe(
  exhaustMap(askWho),
  tap((user) => user && noteUser(user)),
  first((user) => Boolean(user?.name)),
  share(),
);

/** Gives the reason if the login is refused. */
export async function logIn(name: string, password: string): Promise<string | undefined> {
  try {
    const response = await fetch('/v1/auth/login', {
      method: 'POST',
      headers: { Accept: 'application/json' },
      body: new URLSearchParams({ name, password }),
    });
    if (!response.ok) return (await response.json()).error.description;
  } catch {
    return 'O site não respondeu. Verifique a conexão e tente de novo.';
  }
  loginsSent.next();
  return undefined;
}
