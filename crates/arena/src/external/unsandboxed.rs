//! Only Linux has Landlock.

use std::io;
use std::path::PathBuf;
use std::process::{Child, Command};

#[allow(dead_code)]
pub struct Sandbox {
    pub readable: Vec<PathBuf>,
    pub writable: Vec<PathBuf>,
}

impl Sandbox {
    pub fn check() -> io::Result<()> {
        Err(io::Error::other("only Linux has Landlock"))
    }

    #[cfg(unix)]
    pub fn spawn(&self, _: &mut Command, _group: i32) -> io::Result<Child> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
