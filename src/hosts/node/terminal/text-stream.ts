import { decodeText, utf16Of } from '../../../disk/text.ts';

/** Text as it comes: UTF-8, cut anywhere, or else whatever a redirected file was saved in. */
export async function* decodeStream(stream: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const createDecoder = (encoding?: string): InstanceType<typeof TextDecoder> =>
    new TextDecoder(encoding, { fatal: encoding === undefined });
  let decoder: ReturnType<typeof createDecoder> | undefined;

  for await (const bytes of stream) {
    decoder ??= createDecoder(utf16Of(bytes));
    let text: string;
    try {
      text = decoder.decode(bytes, { stream: true });
    } catch {
      text = decodeText(bytes);
      decoder = createDecoder();
    }
    yield text.normalize('NFC');
  }
}
