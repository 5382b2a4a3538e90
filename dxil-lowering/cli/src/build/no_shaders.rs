//! What stands for `shaders.rs` without the feature `wgsl`.

use std::path::Path;

use dxil_lowering::{Compiled, Options, Target};
use dxil_ops::Table;

use crate::failure::{Failure, Outcome};
use crate::files;

#[derive(clap::Args)]
#[group(id = "shaders")]
pub struct Args {}

pub enum Entry {}

impl Entry {
    pub fn name(&self) -> &str {
        match *self {}
    }

    pub fn stem(&self) -> &str {
        match *self {}
    }
}

impl Args {
    pub fn are_given(&self) -> bool {
        false
    }

    pub fn takes(&self, input: &Path) -> bool {
        input.extension().is_some_and(|ending| ending == "wgsl")
    }

    pub fn entries(&self, input: &Path, _: Option<&str>, _: Option<Target>) -> Outcome<Vec<Entry>> {
        let name = files::shown(input);
        Err(Failure::rejected(format!("{name}: this needs the cargo feature `wgsl`, which is off")))
    }

    pub fn compile(
        &self,
        entry: &Entry,
        _: &Options,
        _: &Table,
        _: Option<Target>,
    ) -> Outcome<Compiled> {
        match *entry {}
    }
}
