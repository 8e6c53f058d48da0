//! Loading a scenario from the disk.

use super::{Disk, current_folder};
use crate::check::load;
use crate::engine::base::diagnostic::Error;
use crate::engine::game::Scenario;
use crate::engine::scenario::Request;

impl Scenario {
    /// Loads a scenario with its mods from the disk, and checks it as `trail play` does.
    pub fn load(request: &Request) -> Result<Self, Error> {
        // A save holds the folder, and may be resumed from another.
        let folder = current_folder().join(&request.folder).components().collect();
        load(&Disk, &Request { folder, ..request.clone() })
    }
}
