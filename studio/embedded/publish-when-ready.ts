import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import {
  definePlugin,
  getDraftId,
  isValidationErrorMarker,
  useSyncState,
  useTranslation,
  useValidationStatus,
  useWorkspace,
  validateDocument,
  type DocumentActionComponent,
  type DocumentActionProps,
  type ValidationMarker,
} from 'sanity';

/**
 * What validation says of the draft as it was saved, once that is known. The Studio's own result can be about an earlier
 * revision, since it lags behind typing and skips a revision that changed no field.
 */
function useSettledValidation({ id, type, draft }: DocumentActionProps, isWanted: boolean) {
  const workspace = useWorkspace();
  const { isSyncing } = useSyncState(id, type);
  const status = useValidationStatus(getDraftId(id), type);
  const [own, setOwn] = useState<{ revision: string; validation: ValidationMarker[] }>();
  const isIdle = isWanted && !isSyncing && !status.isValidating;
  const current = [status, own].find((result) => result?.revision === draft?._rev);
  const unchecked = isIdle && !current ? draft : null;

  useEffect(() => {
    if (!unchecked) return;
    void validateDocument({ document: unchecked, workspace }).then((validation) =>
      setOwn({ revision: unchecked._rev, validation }),
    );
  }, [unchecked, workspace]);

  return isIdle ? current?.validation : undefined;
}

/**
 * The stock action queues a click made while the draft is being saved or validated, and then tests the validated
 * revision the wrong way round: it waits for ever, or publishes what was never validated. This holds the click instead.
 */
function publishWhenReady(useAction: DocumentActionComponent): DocumentActionComponent {
  function usePublishWhenReady(props: DocumentActionProps) {
    const action = useAction(props);
    const { t } = useTranslation('structure');
    const [isHeld, setIsHeld] = useState(false);
    const validation = useSettledValidation(props, isHeld);
    const isOwed = useRef(false);
    const isOver = isHeld && (validation !== undefined || !props.draft);

    // In a layout effect the stock action reacts before anything else can start a validation under it.
    useLayoutEffect(() => {
      if (!isOver || !isOwed.current) return;
      isOwed.current = false;
      setIsHeld(false);
      if (props.draft && !validation?.some(isValidationErrorMarker)) action?.onHandle?.();
    }, [isOver, validation, action, props.draft]);

    if (!action?.onHandle) return action;
    if (isHeld) return { ...action, disabled: true, label: t('action.publish.running.label') };
    return {
      ...action,
      onHandle() {
        isOwed.current = true;
        setIsHeld(true);
      },
    };
  }
  return Object.assign(usePublishWhenReady, { action: useAction.action, displayName: 'PublishWhenReady' });
}

export const reliablePublishing = definePlugin({
  name: 'reliable-publishing',
  document: {
    actions: (actions) =>
      actions.map((action) => (action.action === 'publish' ? publishWhenReady(action) : action)),
  },
});
