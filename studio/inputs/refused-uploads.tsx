import { ClientError, ServerError } from '@sanity/client';
import { useToast } from '@sanity/ui';
import { useEffect } from 'react';
import { Subject } from 'rxjs';
import type { AssetSource, AssetSourceUploadFile, AssetSourceUploadSubscriber, LayoutProps } from 'sanity';

const refusals = new Subject<AssetSourceUploadFile>();

function reasonOf(error: unknown): string {
  if (!(error instanceof ClientError || error instanceof ServerError))
    return 'A conexão caiu durante o envio. Tente de novo.';
  const { body } = error.response;
  const given: unknown = body?.error?.description ?? body?.message;
  if (typeof given === 'string') return given;
  // A proxy answers with a page of its own.
  return error.statusCode === 413
    ? 'O arquivo é maior do que o servidor aceita.'
    : `O servidor respondeu com o erro ${error.statusCode}. Tente de novo.`;
}

/** Takes failures away from Sanity's inputs, which would only send the editor to the browser's console. */
export const reportingRefusals = (sources: AssetSource[]): AssetSource[] =>
  sources.map(({ Uploader, ...source }) => ({
    ...source,
    Uploader:
      Uploader &&
      class extends Uploader {
        override subscribe(subscriber: AssetSourceUploadSubscriber) {
          return super.subscribe((event) => {
            if (event.type === 'status' && event.status === 'error') refusals.next(event.file);
            if (event.type !== 'error') subscriber(event);
          });
        }
      },
  }));

/** Shows the reason for each refused upload. */
export function RefusedUploads(props: LayoutProps) {
  const { push } = useToast();
  useEffect(() => {
    const subscription = refusals.subscribe(({ id, file, error }) =>
      push({
        id,
        status: 'error',
        title: `“${file.name}” não foi enviado`,
        description: reasonOf(error),
        closable: true,
        duration: 30_000,
      }),
    );
    return () => subscription.unsubscribe();
  }, [push]);
  return props.renderDefault(props);
}
