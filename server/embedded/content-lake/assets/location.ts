import type { Metadata } from 'sharp';

const GPS_DIRECTORY_TAG = 0x8825;
const ENTRY_BYTES = 12;

/** Whether the first directory of a TIFF structure, which EXIF is, points to GPS data. A broken one is presumed to. */
function pointsToGps(tiff: Buffer): boolean {
  const view = new DataView(tiff.buffer, tiff.byteOffset, tiff.byteLength);
  const isLittleEndian = tiff.toString('latin1', 0, 2) === 'II';
  try {
    const directory = view.getUint32(4, isLittleEndian);
    const entries = view.getUint16(directory, isLittleEndian);
    for (let entry = 0; entry < entries; entry++) {
      if (view.getUint16(directory + 2 + entry * ENTRY_BYTES, isLittleEndian) === GPS_DIRECTORY_TAG)
        return true;
    }
    return false;
  } catch {
    return true;
  }
}

function exifOf(bytes: Buffer, { format, exif }: Metadata): Buffer | undefined {
  if (format === 'tiff') return bytes;
  if (exif) return exif.toString('latin1', 0, 4) === 'Exif' ? exif.subarray(6) : exif;
  if (format !== 'png') return undefined;
  // sharp misses a PNG's EXIF chunk when it follows the pixels.
  const chunk = Math.max(bytes.indexOf('eXIfII*'), bytes.indexOf('eXIfMM\0*'));
  return chunk < 0 ? undefined : bytes.subarray(chunk + 'eXIf'.length);
}

/** Whether an image may tell where it was taken. */
export function revealsLocation(bytes: Buffer, metadata: Metadata): boolean {
  const exif = exifOf(bytes, metadata);
  return (
    (exif !== undefined && pointsToGps(exif)) ||
    /GPS(Latitude|Longitude|Coordinates)/i.test(metadata.xmp?.toString() ?? '') ||
    // ImageMagick copies EXIF into a PNG's text chunks.
    (metadata.comments ?? []).some(({ keyword }) =>
      /^exif:GPS|^Raw profile type (exif|app1|xmp)/i.test(keyword),
    )
  );
}
