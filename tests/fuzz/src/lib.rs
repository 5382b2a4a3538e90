//! What the fuzz targets do with whatever a reader accepts. A panic, a hang or a huge allocation is
//! a finding; an error is not.

mod mutate;

use dxil_lowering::{Container, Module, Options, Passes};
pub use mutate::mutate_text;

/// The bytes before the bitcode in a DXIL part.
pub const PROGRAM_HEADER: usize = 24;

const PASSES: &str =
    "inline,mem2reg,loop-unroll,StructurizeLoopExits=1,scalarizer,simplify,dce,globaldce";

/// Renders an error, since quoting the source can go wrong too.
pub fn accepted<T, E: std::fmt::Display>(result: Result<T, E>) -> Option<T> {
    result.map_err(|error| error.to_string()).ok()
}

pub fn parse(bytes: &[u8]) -> Option<Module> {
    accepted(Module::parse("input.ll", String::from_utf8_lossy(bytes)))
}

/// Prints a module, and assembles it with and without the validator.
pub fn use_module(module: &Module) {
    module.to_string();
    for validate in [true, false] {
        accepted(dxil_lowering::assemble(module, &Options::new().validate(validate).strict(true)));
    }
}

/// Also lowers it, runs passes on it, and compiles it.
pub fn compile_module(module: Module, debug_info: bool) {
    use_module(&module);
    let mut lowered = module.clone();
    accepted(lowered.lower(&Options::new())).map(|_| lowered.to_string());
    let passes: Passes = PASSES.parse().expect("known passes");
    let mut optimised = module.clone();
    accepted(passes.run(&mut optimised, &Options::new())).map(|_| optimised.to_string());
    let options = Options::new().debug_info(debug_info);
    accepted(dxil_lowering::compile(module, &options));
}

/// Does all that the commands do with a container.
pub fn use_container(mut container: Container) {
    let yaml = container.to_yaml();
    let read_back = Container::from_yaml("printed.yaml", &yaml).expect("our own YAML");
    assert!(read_back.as_bytes() == container.as_bytes(), "YAML changes the bytes");
    container.data_beyond_module();
    accepted(container.debug_module()).as_ref().map(Module::to_string);
    if let Some(module) = accepted(container.module()) {
        use_module(&module);
        accepted(dxil_lowering::assemble_like(&module, &container, &Options::new()));
    }
    accepted(container.validate(&Options::new()));
    accepted(container.sign());
}
