// Pictures as the browser reads them, and a phone's photo made small.

import { Fault } from "../engine";
import { word } from "../words";

const MAX_SIDE = 1280;
/** A drawing under this size is kept as it is. */
const SMALL_BYTES = 300_000;
const MAX_BYTES = 32 << 20;

/** An SVG in an `img` runs no script and fetches nothing, and at a data URL it has no part in the studio's origin. */
export function dataUrl(name: string, bytes: Uint8Array): Promise<string> {
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([bytes as BlobPart], { type: /\.svg$/i.test(name) ? "image/svg+xml" : "image/png" }));
  return new Promise((resolve) => reader.addEventListener("load", () => resolve(String(reader.result))));
}

function hasClearParts(context: OffscreenCanvasRenderingContext2D): boolean {
  const { data } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  return data.some((value, index) => index % 4 === 3 && value < 255);
}

/** A photo is drawn again, upright, which also leaves behind where and when it was taken. */
export async function madeSmall(file: File): Promise<{ name: string; bytes: Uint8Array }> {
  if (file.size > MAX_BYTES)
    throw new Fault(word("studio-picture-too-large", { name: file.name, limit: MAX_BYTES >> 20 }));
  if (/\.(svg|gif)$/i.test(file.name) || (/\.png$/i.test(file.name) && file.size <= SMALL_BYTES)) {
    return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
  }
  const image = await createImageBitmap(file).catch(() => null);
  const scale = image ? Math.min(1, MAX_SIDE / Math.max(image.width, image.height)) : 0;
  const side = (length = 0) => Math.max(1, Math.round(length * scale));
  const canvas = new OffscreenCanvas(side(image?.width), side(image?.height));
  const context = canvas.getContext("2d");
  if (image === null || context === null) throw new Fault(word("studio-picture-unreadable", { name: file.name }));
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  image.close();
  const [extension, type] = hasClearParts(context) ? ["png", "image/png"] : ["jpg", "image/jpeg"];
  const blob = await canvas.convertToBlob({ type, quality: 0.8 });
  return { name: `${file.name.replace(/\.[^.]*$/, "")}.${extension}`, bytes: new Uint8Array(await blob.arrayBuffer()) };
}
