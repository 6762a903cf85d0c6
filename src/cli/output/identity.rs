//! Tells whether two paths lead to one file.

use std::path::{Path, PathBuf};

/// Equal for two names of one file. Pipes and terminals that are only printed to have none, and
/// nor do devices such as `/dev/null`: sharing those destroys nothing.
#[derive(Debug, PartialEq, Eq)]
pub enum Identity {
    /// The device and the inode, which hard links share.
    #[cfg(unix)]
    Inode(u64, u64),
    /// An absolute path with no symbolic links.
    Path(PathBuf),
}

#[cfg(unix)]
impl Identity {
    pub fn of(path: &Path) -> Option<Identity> {
        use std::os::unix::fs::FileTypeExt;
        let file = path.metadata().ok()?;
        (!file.file_type().is_char_device()).then(|| Identity::inode(&file))
    }

    pub fn of_stdin() -> Option<Identity> {
        Identity::of_redirected(std::io::stdin())
    }

    pub fn of_stdout() -> Option<Identity> {
        Identity::of_redirected(std::io::stdout())
    }

    fn of_redirected(stream: impl std::os::fd::AsFd) -> Option<Identity> {
        let file =
            std::fs::File::from(stream.as_fd().try_clone_to_owned().ok()?).metadata().ok()?;
        file.is_file().then(|| Identity::inode(&file))
    }

    fn inode(file: &std::fs::Metadata) -> Identity {
        use std::os::unix::fs::MetadataExt;
        Identity::Inode(file.dev(), file.ino())
    }
}

#[cfg(not(unix))]
impl Identity {
    pub fn of(path: &Path) -> Option<Identity> {
        path.canonicalize().ok().map(Identity::Path)
    }

    pub fn of_stdin() -> Option<Identity> {
        None
    }

    pub fn of_stdout() -> Option<Identity> {
        None
    }
}
