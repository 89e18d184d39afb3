//! What the command line, the page and the packages are built on. It is outside the promise of
//! stability, as is everything else that is hidden from the documentation.

pub use crate::answers::*;
pub use crate::cube::form::Form;
#[cfg(feature = "files")]
pub use crate::files::{Encoding, Input};
#[cfg(feature = "files")]
pub use crate::judge::{
    package::{Folder, PackageFormat},
    validation::validate,
};
#[cfg(feature = "files")]
pub use crate::rows::{Choice, FileOptions};
pub use crate::text::counted;
