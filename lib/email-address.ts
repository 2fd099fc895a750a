/** RFC 5322's dot-atom, which allows `p&d`, and a domain of two labels or more. */
const ADDRESS =
  /^((?:[\w!#$%&'*+/=?^`{|}~-]+\.)*[\w!#$%&'*+/=?^`{|}~-]+)@((?:[\p{L}\d][\p{L}\d-]*\.)+\p{L}[\p{L}\d-]+)$/u;

/** An e-mail address in its one spelling, or nothing if the text is not one. */
export function readEmail(text: string): string | undefined {
  const [, mailbox, domain] = ADDRESS.exec(text.toLowerCase()) ?? [];
  try {
    // Some browsers hand over a domain with accents as punycode, and others as it was typed.
    return domain && `${mailbox}@${new URL(`http://${domain}`).host}`;
  } catch {
    return undefined;
  }
}
