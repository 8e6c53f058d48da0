// What a page carries in its script elements, gzipped and in base 85.

import { byId } from "./dom";

/** Reads what `src/exported/base85.rs` writes. */
function fromBase85(text: string): Uint8Array<ArrayBuffer> {
  const groups = Math.ceil(text.length / 5);
  const letters = text.padEnd(groups * 5, "|").replaceAll("~", "<");
  const zero = "(".charCodeAt(0);
  const bytes = new DataView(new ArrayBuffer(groups * 4));
  for (let group = 0; group < groups; group++) {
    let number = 0;
    for (let place = 0; place < 5; place++) number = number * 85 + letters.charCodeAt(group * 5 + place) - zero;
    bytes.setUint32(group * 4, number);
  }
  return new Uint8Array(bytes.buffer, 0, text.length - groups);
}

export async function unpackText(text: string): Promise<Uint8Array<ArrayBuffer>> {
  const stream = new Blob([fromBase85(text)]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

export function unpack(id: string): Promise<Uint8Array<ArrayBuffer>> {
  return unpackText(byId(id, HTMLScriptElement).text);
}
