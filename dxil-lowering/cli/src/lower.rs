#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args, _: dxil_lowering::Options) -> crate::failure::Outcome {
    Err(crate::failure::Failure::usage("not implemented"))
}
