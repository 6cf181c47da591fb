/** Decodes UTF-8, or the encoding that an XML declaration names. Returns undefined if `bytes` are not valid in it. */
export function decodeText(bytes: Uint8Array): string | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, 100));
  const declaredEncoding = /^<\?xml[^>]*encoding=["'](?!utf)([\w-]+)/i.exec(head)?.[1];
  try {
    return new TextDecoder(declaredEncoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
