use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;

use super::{SVG, assert_refused, play, trail};
use crate::support::Desk;

/// Each is 32 by 16 and blue, with red at its top left, and has `SECRET` in every place that can hold it. All but the
/// GIF are marked as lying on their left sides.
const JPEG: &[u8] = include_bytes!("fixtures/photo.jpg");
const PNG: &[u8] = include_bytes!("fixtures/photo.png");
const WEBP: &[u8] = include_bytes!("fixtures/photo.webp");
const GIF: &[u8] = include_bytes!("fixtures/photo.gif");

fn desk_with(image: impl AsRef<[u8]>) -> Desk {
    let desk = trail("art: { title: { image: view.png, alt: A view. } }");
    desk.write("view.png", image);
    desk
}

fn first_image_in(text: &str) -> Vec<u8> {
    let data = text.split_once(";base64,").unwrap().1;
    STANDARD.decode(&data[..data.find(['"', ')']).unwrap()]).unwrap()
}

fn exported(desk: &Desk) -> Vec<u8> {
    desk.run(&["export", "t.yaml", "-o", "t.html"]).exits(0);
    first_image_in(desk.read("t.html").split_once(r#""title":"data:image/"#).unwrap().1)
}

fn has(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|window| window == part)
}

#[test]
fn a_photo_leaves_upright_and_with_nothing_but_its_pixels() {
    let [jpeg, png, webp, gif] = [JPEG, PNG, WEBP, GIF].map(|original| {
        let cleaned = exported(&desk_with(original));
        assert!(has(original, b"SECRET") && !has(&cleaned, b"SECRET") && cleaned[..3] == original[..3]);
        cleaned
    });
    let mut decoder = JpegDecoder::new(ZCursor::new(&jpeg));
    let pixels = decoder.decode().unwrap();
    assert_eq!((decoder.dimensions(), decoder.exif()), (Some((16, 32)), None));
    let is_red = |x: usize, y: usize| pixels[(y * 16 + x) * 3] > 200;
    assert_eq!([is_red(2, 2), is_red(13, 2), is_red(13, 29)], [false, true, false]);
    for cleaned in [png, webp] {
        let fields = exif::Reader::new().read_from_container(&mut std::io::Cursor::new(cleaned)).unwrap();
        let fields: Vec<_> = fields.fields().map(|field| (field.tag, field.value.get_uint(0))).collect();
        assert_eq!(fields, [(exif::Tag::Orientation, Some(6))]);
    }
    assert_eq!(gif::Decoder::new(&gif[..]).unwrap().into_iter().map(Result::unwrap).count(), 2);
}

#[test]
fn a_large_photo_is_made_smaller() {
    let mut photo = Vec::new();
    jpeg_encoder::Encoder::new(&mut photo, 90)
        .encode(&[99; 4000 * 16], 4000, 16, jpeg_encoder::ColorType::Luma)
        .unwrap();
    let mut decoder = JpegDecoder::new(ZCursor::new(exported(&desk_with(photo))));
    assert!(decoder.decode().unwrap().iter().all(|value| value.abs_diff(99) < 3));
    assert_eq!(decoder.dimensions(), Some((1000, 4)));
}

#[test]
fn an_svg_keeps_only_what_draws() {
    let desk = desk_with(format!(
        r##"<?xml version="1.0"?><!-- SECRET --><svg xmlns:xlink="http://www.w3.org/1999/xlink" onload="SECRET()">
        <metadata>SECRET</metadata><title>SECRET</title><script>SECRET()</script>
        <style>@import "SECRET.css"; .a {{ fill: URL( 'SECRET.svg#g' ); stroke: url(#g); color: u\72l(x) }}</style>
        <a href="SECRET"><text x="1">A &amp; <tspan>B</tspan></text></a><use xlink:href="#g"/><image href="SECRET.png"/>
        <set attributeName="href" to="SECRET"/><foreignObject><p>SECRET</p></foreignObject>
        <image href="data:image/png;base64,{}"/></svg>"##,
        STANDARD.encode(PNG)
    ));
    desk.run(&["check", "t.yaml"]).exits(0).complains("`view.png` is shown without its script");
    let svg = String::from_utf8(exported(&desk)).unwrap();
    assert!(!svg.contains("SECRET") && !has(&first_image_in(&svg), b"SECRET"), "{svg}");
    for kept in
        [r#"<svg xmlns="http://www.w3.org/2000/svg">"#, "stroke: url(#g)", "A &amp; <tspan>B", r##"<use href="#g">"##]
    {
        assert!(svg.contains(kept), "no {kept} in {svg}");
    }
}

#[test]
fn a_file_that_no_page_could_show_is_named_at_its_line() {
    let huge_gif = [b"GIF89a\xff\xff\xff\xff", &GIF[10..]].concat();
    let deep_svg = "<svg>".repeat(300);
    for (bytes, why) in [
        (&b""[..], "is not a PNG, JPEG"),
        (b"\0\0\0\x18ftypheic", "export it as JPEG"),
        (b"<html></html>", "is a web page"),
        (&PNG[..60], "is damaged or cut short"),
        (&JPEG[..60], "is damaged or cut short"),
        (&WEBP[..60], "is damaged or cut short"),
        (&huge_gif, "over the limit of 120 megapixels"),
        (deep_svg.as_bytes(), "256 elements inside one another"),
        (&vec![0; (32 << 20) + 1], "over the limit of 32 MiB"),
    ] {
        desk_with(bytes).run(&["check", "t.yaml"]).exits(1).complains(why).complains("t.yaml:3:");
    }
}

#[test]
fn a_mistake_in_the_yaml_is_named_at_its_line() {
    assert_refused("art: { title: camp.jpg }", 3, "write `{ image: camp.jpg, alt:");
    assert_refused("route: { a: {}, b: { distance: 9, art: camp.jpg } }", 3, "the id of a picture, and not a file");
    assert_refused("art: { title: { image: a.svg } }", 3, "needs an `alt`");
    assert_refused("art: { title: { image: ../a.svg, alt: A. } }", 3, "is outside the mod");
    assert_refused("art: { title: { image: 'https://example.org/a.png', alt: A. } }", 3, "is not a file in the mod");
    let desk = trail("art: { title: { image: camp.jpg, alt: A. } }");
    desk.write("Camp.JPEG", JPEG)
        .run(&["export", "t.yaml", "-o", "t.html"])
        .exits(1)
        .complains("did you mean `Camp.JPEG`?");
}

#[test]
fn an_image_is_found_beside_its_file_or_in_the_mods_folder() {
    let desk = Desk::new();
    let art = "art: { title: { image: a.svg, alt: A. }, b: { image: pictures/b.svg, alt: B. } }";
    desk.write("m/scenarios/m.yaml", "extends: blank\ninclude: parts/art.yaml\nendings: { quit: { art: b } }");
    desk.write("m/scenarios/parts/art.yaml", art).write("m/scenarios/parts/a.svg", SVG).write("m/pictures/b.svg", SVG);
    assert_eq!(desk.run(&["check", "m"]).exits(0).err, "");
}

#[test]
fn plain_play_gives_the_alt_of_every_picture_and_needs_no_file() {
    let desk = trail(
        "art: { a: { image: a.svg, alt: A gate., text: '|_|' }, b: { image: b.svg, alt: A bed. } }\n\
         route: { a: { art: a }, b: { distance: 9 } }\nendings: { arrived: { art: b } }",
    );
    assert!(!play(&desk, &["travel"]).prints("Picture: A gate.").prints("Picture: A bed.").out.contains("|_|"));
}
