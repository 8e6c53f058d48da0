//! The shipped trails and languages are built into the binary, so Cargo must look at them too.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=scenarios");
    println!("cargo::rerun-if-changed=scripts");
    println!("cargo::rerun-if-changed=languages");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    fs::write(out.join("message_files.rs"), message_files()?)
}

/// A Rust list of each file's path in `languages/`, with its text.
fn message_files() -> io::Result<String> {
    let mut list = String::from("&[\n");
    for code in names_in(Path::new("languages"))? {
        let folder = Path::new("languages").join(&code);
        // The studio's words are built into its script, and no game needs them.
        for name in names_in(&folder)?.iter().filter(|name| name.ends_with(".ftl") && !name.starts_with("studio")) {
            let text = format!(r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/languages/{code}/{name}"))"#);
            list += &format!("(\"{code}/{name}\", {text}),\n");
        }
    }
    Ok(list + "]")
}

/// In order, and without hidden files.
fn names_in(folder: &Path) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in folder.read_dir()? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.retain(|name| !name.starts_with('.'));
    names.sort();
    Ok(names)
}
