//! The file system, which the engine and the tools never touch: reading it as [`Files`], the data folder, and
//! writing files safely.

pub mod home;
mod paths;
mod read;
#[cfg(feature = "cli")]
pub mod write;

pub use paths::{canonical, current_folder, shown_path};
pub use read::Disk;

// Until `tools::test` takes `Files`.
pub use crate::files::is_hidden;
pub use crate::mods::built_in;
pub mod find {
    pub use crate::mods::find::Location;
    pub fn find(reference: &str, folder: &std::path::Path) -> Result<Location, crate::Error> {
        crate::mods::find::find(&super::Disk, reference, folder)
    }
}
impl crate::engine::base::source::Source {
    pub fn read(path: &std::path::Path) -> Result<std::sync::Arc<Self>, crate::engine::base::diagnostic::Diagnostic> {
        crate::mods::read_source(&Disk, path)
    }
}
