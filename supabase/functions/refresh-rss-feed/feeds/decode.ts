const DECLARATION_WINDOW_BYTES = 1024;

function decodeAs(encoding: string, bytes: Uint8Array): string {
  // Without `stream`, Node 20 reads windows-1252 as ISO-8859-1 and loses its quotes and dashes.
  return new TextDecoder(encoding).decode(bytes, { stream: true });
}

/** By its byte order mark, or else by the zero byte that goes with the first character. */
function utf16Order([first, second]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return undefined;
}

/** Older encodings hardly ever form valid sequences by chance, so a majority of them settles it. */
function readsAsUtf8(text: string): boolean {
  let balance = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code > 0x7f) balance += code === 0xfffd ? -1 : 1;
  }
  return balance > 0;
}

function isLegacyEncoding(label: string | undefined): label is string {
  try {
    return !new TextDecoder(label).encoding.startsWith('utf-');
  } catch {
    return false;
  }
}

/**
 * The byte order mark decides, then the HTTP header, then the XML declaration. Labels are often wrong
 * about UTF-8, either way, so that one is recognised from the bytes.
 */
export function decodeFeed(bytes: Uint8Array, contentType: string): string {
  const utf16 = utf16Order(bytes);
  if (utf16) return decodeAs(utf16, bytes);

  const utf8 = decodeAs('utf-8', bytes);
  const hasMark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  if (hasMark || readsAsUtf8(utf8)) return utf8;

  const labels = [
    /charset\s*=\s*["']?([\w:.-]+)/i.exec(contentType)?.[1],
    /<\?xml[^<>]*encoding\s*=\s*["']([\w:.-]+)/i.exec(utf8.slice(0, DECLARATION_WINDOW_BYTES))?.[1],
  ];
  return decodeAs(labels.find(isLegacyEncoding) ?? 'windows-1252', bytes);
}
