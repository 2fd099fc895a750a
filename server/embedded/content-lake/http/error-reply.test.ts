import { expect, it, vi } from 'vitest';
import { log } from '../../../../lib/log.server';
import { asApiError } from './error-reply';

it("writes a fault to the site's log, and tells the caller its code but not its path", () => {
  const logged = vi.spyOn(log, 'error').mockImplementation(() => {});
  const err = Object.assign(new Error("EIO: i/o error, open '/data/assets'"), { code: 'EIO' });

  expect(asApiError(err)).toMatchObject({ status: 500, message: 'The content lake failed: EIO' });
  expect(logged).toHaveBeenCalledExactlyOnceWith({ err }, expect.any(String));
});
