use std::io::{Cursor, Write};

use serde_json::{Value as Json, json};
use zip::write::SimpleFileOptions;

use super::content::Bytes;
use super::{Workspace, call, starters};

fn try_ask(workspace: &mut Workspace, request: Json) -> Result<Json, String> {
    call(workspace, request.to_string().as_bytes(), &|_| {})
}

pub fn ask(workspace: &mut Workspace, request: Json) -> Json {
    try_ask(workspace, request).unwrap()
}

fn holding(trail: &Json) -> Workspace {
    let mut workspace = Workspace::default();
    ask(&mut workspace, json!({ "sync": { "entry": trail["entry"], "changes": trail["files"] } }));
    workspace
}

pub fn with_text(text: &str) -> Workspace {
    holding(&json!({ "entry": "t.yaml", "files": [["t.yaml", text]] }))
}

pub fn started(base: Option<&str>, is_copy: bool) -> Workspace {
    let starter = json!({ "base": base, "is_copy": is_copy, "title": "Blank: ¿mía?", "language": "es" });
    holding(&ask(&mut Workspace::default(), json!({ "start_trail": starter })))
}

fn zip_of(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(*path, SimpleFileOptions::DEFAULT).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn open(name: &str, bytes: Vec<u8>) -> Result<Json, String> {
    try_ask(&mut Workspace::default(), json!({ "open": { "files": [[name, Bytes(bytes)]] } }))
}

#[test]
fn every_way_to_start_gives_a_trail_with_no_diagnostic() {
    let names: Vec<String> = starters::shipped().into_iter().map(|trail| trail.name).collect();
    assert!(names.contains(&"oregon-1852".into()) && !names.contains(&"gentle".into()));
    let remixes = names.iter().flat_map(|name| [(Some(name.as_str()), false), (Some(name.as_str()), true)]);
    for (base, is_copy) in remixes.chain([(None, false)]) {
        let checked = ask(&mut started(base, is_copy), json!({ "check": {} }));
        assert_eq!(checked, json!({ "diagnostics": [], "title": "Blank: ¿mía?" }), "{base:?}, {is_copy}");
    }
}

#[test]
fn a_saved_trail_opens_as_it_was_even_when_it_is_broken() {
    let files = json!([["pictures/a.png", Bytes(vec![0, 255])], ["scenarios/é.yaml", "{ é"], ["tests/a.yaml", ""]]);
    let trail = json!({ "name": "é", "entry": "scenarios/é.yaml", "files": files });
    let zip: Bytes = serde_json::from_value(ask(&mut holding(&trail), json!({ "zip": { "name": "é" } }))).unwrap();
    assert_eq!(open("é (2).zip", zip.0).unwrap()["trail"], trail);
}

#[test]
fn a_trail_opens_however_it_was_zipped_or_saved() {
    let zip = zip_of(&[
        ("__MACOSX/a/._t.yaml", b"\0"),
        ("a\\b\\scenarios\\t.yaml", b"\xef\xbb\xbftitle: T\r\n"),
        ("a/b/t.html", b"an export"),
        ("a/b/scripts/s.rhai", b"say(\"\xf1\")"),
    ]);
    let opened = open("t.ZIP", zip).unwrap();
    assert_eq!(opened["trail"]["files"], json!([["scenarios/t.yaml", "title: T\n"], ["scripts/s.rhai", "say(\"ñ\")"]]));
    assert_eq!(opened["recoded"], json!(["scripts/s.rhai"]));
    assert_eq!(open("t.yaml.txt", b"title: T".to_vec()).unwrap()["trail"]["entry"], "t.yaml");
    assert_eq!(open("class.zip", zip_of(&[("Ada/diary.html", b"")])).unwrap()["kind"], "pages");
}

#[test]
fn a_zip_that_cannot_be_a_trail_is_refused_with_the_reason() {
    let refusal = |zip| open("t.zip", zip).unwrap_err();
    for path in ["../t.yaml", "/t.yaml", "C:/t.yaml", "a/\u{1b}.yaml"] {
        assert!(refusal(zip_of(&[(path, b"")])).contains("inside the trail's folder"), "{path}");
    }
    let zip = zip_of(&[("t.yaml", b"title: T")]);
    assert!(refusal(zip[..zip.len() / 2].to_vec()).contains("cut short"));
    // The list at the end of a zip gives a file's size 24 bytes into its record.
    let size = zip.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap() + 24;
    let claiming = |claim: u32| [&zip[..size], &claim.to_le_bytes(), &zip[size + 4..]].concat();
    assert!(refusal(claiming(1 << 30)).contains("limit of 64 MB"));
    assert!(refusal(claiming(2)).contains("cannot be unpacked"));
}

#[test]
fn dropped_files_are_sorted_by_name_and_size() {
    let sort = |files: Json| try_ask(&mut Workspace::default(), json!({ "sort_files": { "files": files } }));
    let kind = |names: &[&str]| sort(names.iter().map(|name| json!([name, 1])).collect()).unwrap()["kind"].clone();
    assert_eq!(kind(&["pass.svg", "alps.yaml"]), "trail");
    assert_eq!(kind(&["page.html", "class.zip"]), "pages");
    assert_eq!(kind(&["Stops.XLSX", "~$Stops.yaml"]), "sheet");
    assert_eq!(kind(&["IMG_1.JPG"]), "pictures");
    assert!(sort(json!([["t.zip", 65 << 20]])).unwrap_err().contains("limit of 64 MB"));
}
