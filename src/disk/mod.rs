//! The file system, which the engine and the tools never touch: reading it as [`Files`], the data folder, and
//! writing files safely.

pub mod home;
#[cfg(feature = "check")]
mod load;
mod paths;
mod read;
#[cfg(feature = "cli")]
pub mod write;

pub use paths::{canonical, current_folder, shown_path};
pub use read::Disk;
