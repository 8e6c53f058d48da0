//! PNG, WebP and GIF keep their pixels as they are. Only the parts that are needed for drawing are copied.

use img_parts::png::{Png, PngChunk};
use img_parts::riff::{RiffChunk, RiffContent};
use img_parts::webp::WebP;
use img_parts::{Bytes, ImageEXIF};

use super::clean::{check_size, damaged, orientation};
use crate::engine::base::diagnostic::Diagnostic;

const PNG_CHUNKS: [&[u8; 4]; 12] =
    [b"IHDR", b"PLTE", b"IDAT", b"IEND", b"tRNS", b"gAMA", b"cHRM", b"sRGB", b"cICP", b"acTL", b"fcTL", b"fdAT"];
const WEBP_IMAGE_CHUNKS: [&[u8; 4]; 3] = [b"VP8 ", b"VP8L", b"ANMF"];
const WEBP_OTHER_CHUNKS: [&[u8; 4]; 3] = [b"VP8X", b"ALPH", b"ANIM"];
const WEBP_HAS_ALPHA_OR_ANIMATION: u8 = 0x12;
const WEBP_HAS_EXIF: u8 = 0x08;

/// Exif data that says which way is up, and nothing else. None for a picture that is upright already.
fn only_orientation(exif: Option<Bytes>) -> Option<Bytes> {
    let orientation = orientation(&exif?)?;
    let (header, one_field, no_more) =
        (b"MM\0*\0\0\0\x08", [0, 1, 0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0], [0; 4]);
    Some([&header[..], &one_field, &no_more].concat().into())
}

pub fn clean_png(bytes: &[u8]) -> Result<Vec<u8>, Diagnostic> {
    let mut png = Png::from_bytes(Bytes::copy_from_slice(bytes)).map_err(damaged)?;
    let (width, height) = png.dimensions().unwrap_or_default();
    check_size(width as usize, height as usize)?;
    if png.chunk_by_type(*b"IDAT").and(png.chunk_by_type(*b"IEND")).is_none() {
        return Err(damaged("its pixels are missing"));
    }
    let exif = only_orientation(png.exif());
    png.chunks_mut().retain(|chunk| PNG_CHUNKS.contains(&&chunk.kind()));
    if let Some(exif) = exif {
        png.chunks_mut().insert(1, PngChunk::new(*b"eXIf", exif));
    }
    Ok(png.encoder().bytes().into())
}

pub fn clean_webp(bytes: &[u8]) -> Result<Vec<u8>, Diagnostic> {
    let mut webp = WebP::from_bytes(Bytes::copy_from_slice(bytes)).map_err(damaged)?;
    let (width, height) = webp.dimensions().unwrap_or_default();
    check_size(width as usize, height as usize)?;
    let exif = only_orientation(webp.exif()).filter(|_| webp.has_chunk(*b"VP8X"));
    let is_image = |chunk: &RiffChunk| WEBP_IMAGE_CHUNKS.contains(&&chunk.id());
    let chunks = webp.chunks_mut();
    if !chunks.iter().any(is_image) {
        return Err(damaged("its pixels are missing"));
    }
    chunks.retain(|chunk| is_image(chunk) || WEBP_OTHER_CHUNKS.contains(&&chunk.id()));
    for header in chunks.iter_mut().filter(|chunk| chunk.id() == *b"VP8X") {
        let mut fields = header.content().data().map(|data| data.to_vec()).unwrap_or_default();
        if let Some(flags) = fields.first_mut() {
            *flags = *flags & WEBP_HAS_ALPHA_OR_ANIMATION | if exif.is_some() { WEBP_HAS_EXIF } else { 0 };
        }
        *header.content_mut() = RiffContent::Data(fields.into());
    }
    chunks.extend(exif.map(|exif| RiffChunk::new(*b"EXIF", RiffContent::Data(exif))));
    Ok(webp.encoder().bytes().into())
}

pub fn clean_gif(bytes: &[u8]) -> Result<Vec<u8>, Diagnostic> {
    let mut options = gif::DecodeOptions::new();
    options.skip_frame_decoding(true);
    let mut decoder = options.read_info(bytes).map_err(damaged)?;
    let (width, height) = (decoder.width(), decoder.height());
    check_size(width.into(), height.into())?;
    let palette = decoder.global_palette().unwrap_or_default();
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, palette).map_err(damaged)?;
    encoder.set_repeat(decoder.repeat()).map_err(damaged)?;
    let mut frames = 0;
    while let Some(frame) = decoder.read_next_frame().map_err(damaged)? {
        encoder.write_lzw_pre_encoded_frame(frame).map_err(damaged)?;
        frames += 1;
    }
    if frames == 0 {
        return Err(damaged("its pixels are missing"));
    }
    encoder.into_inner().map_err(damaged)
}
