#[derive(clap::Args)]
pub struct ToArgs {}

pub fn to(_: ToArgs) -> crate::failure::Outcome {
    Err(crate::failure::Failure::usage("not implemented"))
}
#[derive(clap::Args)]
pub struct FromArgs {}

pub fn from(_: FromArgs) -> crate::failure::Outcome {
    Err(crate::failure::Failure::usage("not implemented"))
}
