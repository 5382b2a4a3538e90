use dxil_lowering::{Error, Module, Options};

mod ops {
    dxil_ops::table!("ops.ron");
}

fn main() -> Result<(), Error> {
    let mut module = Module::parse("cubed.ll", include_str!("cubed.ll"))?;
    module.lower(&Options::new().table(&ops::TABLE))?;
    print!("{module}");
    Ok(())
}
