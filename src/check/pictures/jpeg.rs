//! A JPEG is decoded and encoded again. That leaves nothing but its pixels, and fits a camera's photo to a page.

use jpeg_encoder::{ColorType, Encoder};
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, JpegScale};

use super::clean::{check_size, damaged, orientation};
use crate::engine::base::diagnostic::Diagnostic;

/// A photo is halved while its longer side keeps this many pixels.
const MIN_LONG_SIDE: usize = 1000;
const QUALITY: u8 = 85;

struct Pixels {
    width: usize,
    height: usize,
    rgb: Vec<u8>,
}

pub fn clean(bytes: &[u8]) -> Result<Vec<u8>, Diagnostic> {
    let any_size = DecoderOptions::default().set_max_width(u16::MAX.into()).set_max_height(u16::MAX.into());
    let mut decoder =
        JpegDecoder::new_with_options(ZCursor::new(bytes), any_size.jpeg_set_out_colorspace(ColorSpace::RGB));
    decoder.decode_headers().map_err(damaged)?;
    let (width, height) = decoder.dimensions().unwrap_or_default();
    check_size(width, height)?;
    let turn = decoder.exif().and_then(|exif| orientation(exif));
    let reduced = [JpegScale::Eighth, JpegScale::Quarter, JpegScale::Half].into_iter().find_map(|scale| {
        let (width, height) = decoder.scaled_dimensions(scale)?;
        (width.max(height) >= MIN_LONG_SIDE).then_some((scale, width, height))
    });
    let mut pixels = match reduced {
        Some((scale, width, height)) => {
            let mut rgb = vec![0; width * height * 3];
            decoder.decode_scaled_into(scale, &mut rgb).map_err(damaged)?;
            Pixels { width, height, rgb }
        }
        None => Pixels { width, height, rgb: decoder.decode().map_err(damaged)? },
    };
    if pixels.rgb.len() != pixels.width * pixels.height * 3 {
        return Err(damaged("its colours cannot be read"));
    }
    if let Some(orientation) = turn {
        pixels = pixels.upright(orientation);
    }
    let mut cleaned = Vec::new();
    let (width, height) = (pixels.width as u16, pixels.height as u16);
    Encoder::new(&mut cleaned, QUALITY).encode(&pixels.rgb, width, height, ColorType::Rgb).map_err(damaged)?;
    Ok(cleaned)
}

impl Pixels {
    fn upright(&self, orientation: u8) -> Self {
        let is_on_its_side = orientation >= 5;
        let starts_at_the_right = matches!(orientation, 2 | 3 | 7 | 8);
        let starts_at_the_bottom = matches!(orientation, 3 | 4 | 6 | 7);
        let (width, height) = if is_on_its_side { (self.height, self.width) } else { (self.width, self.height) };
        let mut rgb = Vec::with_capacity(self.rgb.len());
        for row in 0..height {
            for column in 0..width {
                let (x, y) = if is_on_its_side { (row, column) } else { (column, row) };
                let x = if starts_at_the_right { self.width - 1 - x } else { x };
                let y = if starts_at_the_bottom { self.height - 1 - y } else { y };
                rgb.extend(&self.rgb[(y * self.width + x) * 3..][..3]);
            }
        }
        Self { width, height, rgb }
    }
}
