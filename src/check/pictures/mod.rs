//! The image files that `art` names: finding them, checking them, and making copies that are safe to hand out.

mod bitmap;
mod clean;
mod jpeg;
mod svg;

use std::cell::RefCell;
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};

use crate::engine::base::diagnostic::{Diagnostic, Error, Kind, Report};
use crate::engine::base::text::{closest, excerpt};
use crate::engine::game::Scenario;
use crate::engine::scenario::ScenarioContent;
use crate::engine::scenario::yaml::Spanned;
use crate::files::{Files, check_is_relative};
use crate::mods::find::Location;
use crate::mods::{built_in, gather, read_bytes};
use clean::Cleaned;

const MAX_PICTURES: usize = 500;
const MAX_FILE_BYTES: usize = 32 << 20;
const MAX_BYTES_READ: usize = 1 << 30;
const MAX_BYTES_IN_A_PAGE: usize = 128 << 20;

thread_local! {
    /// The latest scenario's pictures, by the hash of their files. An editor checks again at every change.
    static CLEANED: RefCell<HashMap<u64, Rc<Cleaned>>> = RefCell::default();
}

/// Each image as a `data:` address, by its id under `art`, with no metadata, script or outside reference in it.
pub fn data_urls(files: &dyn Files, scenario: &Scenario) -> Result<IndexMap<String, String>, Error> {
    let mut report = Report::default();
    let pictures = check(files, scenario.content(), &mut report);
    if report.has_errors() {
        return Err(report.into());
    }
    Ok(pictures.into_iter().map(|(id, picture)| (id, picture.data_url.clone())).collect())
}

pub(super) fn check(files: &dyn Files, content: &ScenarioContent, report: &mut Report) -> Vec<(String, Rc<Cleaned>)> {
    let originals = read_all(files, content, report).unwrap_or_else(|past_a_limit| {
        report.add(past_a_limit);
        Vec::new()
    });
    let mut cache = CLEANED.take();
    let (mut hashes, mut pictures, mut size) = (IndexSet::new(), Vec::new(), 0);
    for Original { id, path, bytes } in originals {
        let mut hasher = DefaultHasher::new();
        bytes.hash(&mut hasher);
        let hash = hasher.finish();
        let picture = match cache.get(&hash).cloned().map_or_else(|| clean::clean(&bytes).map(Rc::new), Ok) {
            Ok(picture) => picture,
            Err(error) => {
                let message = format!("`{}` {}", excerpt(path), error.message);
                report.add(Diagnostic { message, ..error }.placed(&path.span));
                continue;
            }
        };
        if let Some(what) = &picture.left_out {
            let warning = path.span.warning(format!("`{}` is shown without {what}", excerpt(path)));
            report
                .add(warning.kind(Kind::File).hint("a picture runs nothing and fetches nothing; embed what it needs"));
        }
        size += picture.data_url.len();
        if size > MAX_BYTES_IN_A_PAGE {
            let error =
                path.span.over_limit("in a page the pictures are", format!("{} MiB", MAX_BYTES_IN_A_PAGE >> 20));
            report.add(error.hint("save photos as JPEG, which a page takes at a smaller size"));
            break;
        }
        hashes.insert(hash);
        cache.insert(hash, picture.clone());
        pictures.push((id.to_owned(), picture));
    }
    cache.retain(|hash, _| hashes.contains(hash));
    CLEANED.set(cache);
    pictures
}

struct Original<'a> {
    id: &'a str,
    path: &'a Spanned<String>,
    bytes: Vec<u8>,
}

/// All are read before any is decoded, so that a limit is met quickly.
fn read_all<'a>(
    files: &dyn Files,
    content: &'a ScenarioContent,
    report: &mut Report,
) -> Result<Vec<Original<'a>>, Diagnostic> {
    let images: Vec<_> = content.spec.art.iter().filter_map(|(id, art)| Some((id, art.0.image.as_ref()?))).collect();
    let Some((_, first)) = images.first() else { return Ok(Vec::new()) };
    if let Some((_, path)) = images.get(MAX_PICTURES) {
        return Err(path.span.over_limit("this is", format!("{MAX_PICTURES} images")));
    }
    let (_, layers) = gather(files, &content.request, &mut Report::default())
        .map_err(|_| Diagnostic::file("the scenario's folder cannot be found again").placed(&first.span))?;
    let (mut originals, mut total) = (Vec::new(), 0);
    for (id, path) in images {
        // A setting belongs to no layer, and takes its picture from the last.
        let Some(layer) = layers.get(path.span.layer()).or(layers.last()) else { continue };
        match read(files, layer, &places_for(path, content)).map_err(|error| error.placed(&path.span)) {
            Ok(bytes) if bytes.len() > MAX_FILE_BYTES => {
                let what = format!("`{}` is", excerpt(path));
                report.add(path.span.over_limit(&what, format!("{} MiB", MAX_FILE_BYTES >> 20)));
            }
            Ok(bytes) => {
                total += bytes.len();
                originals.push(Original { id, path, bytes });
            }
            Err(error) => report.add(error),
        }
        if total > MAX_BYTES_READ {
            return Err(path.span.over_limit("the image files are", format!("{} GiB in all", MAX_BYTES_READ >> 30)));
        }
    }
    Ok(originals)
}

/// The paths from the layer's folder: as it is written, and from an included file that names it.
struct Places {
    written: String,
    beside_its_file: Option<String>,
}

fn places_for(path: &Spanned<String>, content: &ScenarioContent) -> Places {
    let written = path.trim().replace('\\', "/").trim_start_matches("./").to_owned();
    let mut included = content.layers.iter().flat_map(|layer| &layer.included);
    let including = included.find(|(_, source)| Arc::ptr_eq(source, &path.span.source));
    let folder = including.and_then(|(file, _)| Some(file.rsplit_once('/')?.0));
    Places { beside_its_file: folder.map(|folder| format!("{folder}/{written}")), written }
}

fn read(files: &dyn Files, layer: &Location, places: &Places) -> Result<Vec<u8>, Diagnostic> {
    let written = &places.written;
    let advice = "save the picture in the mod's folder, and give its name";
    if written.contains(':') {
        return Err(Diagnostic::file(format!("`{}` is not a file in the mod", excerpt(written))).hint(advice));
    }
    check_is_relative(Path::new(written)).map_err(|why| Diagnostic::file(why).hint(advice))?;
    let missing = || Diagnostic::file(format!("there is no picture file `{}`", excerpt(written)));
    let paths = || places.beside_its_file.iter().chain([written]);
    let (Some(folder), Some(pack)) = (layer.folder(), layer.pack()) else {
        return paths().find_map(|path| built_in::bytes(path)).map(Vec::from).ok_or_else(missing);
    };
    let tried: Vec<(&Path, &String)> = paths().map(|path| (folder, path)).chain([(pack, written)]).collect();
    for (folder, path) in &tried {
        if let Some(file) = files.file_inside(folder, Path::new(path)).map_err(Diagnostic::file)? {
            return read_bytes(files, &file, MAX_FILE_BYTES as u64 + 1);
        }
    }
    let wanted: Vec<_> = tried.iter().map(|(folder, path)| folder.join(path)).collect();
    let hint = match wanted.iter().find_map(|path| similar_name(files, path)) {
        Some(name) => format!("did you mean `{name}`?"),
        None => format!("it was looked for at {}", files.display(&wanted[0])),
    };
    Err(missing().hint(hint))
}

/// The file beside a missing one that differs by a slip, or only in its ending, as `camp.jpeg` and `camp.jpg.jpg` do.
fn similar_name(files: &dyn Files, missing: &Path) -> Option<String> {
    let name_of = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let start_of = |name: &str| name.split('.').next().unwrap_or_default().to_lowercase();
    let wanted = name_of(missing);
    let mut names: Vec<String> = files.entries(missing.parent()?).iter().map(|path| name_of(path)).collect();
    names.retain(|name| crate::engine::scenario::format::names_an_image(name));
    let same_start = names.iter().find(|name| start_of(name) == start_of(&wanted)).map(String::as_str);
    same_start.or_else(|| closest(&wanted, names.iter().map(String::as_str))).map(String::from)
}
