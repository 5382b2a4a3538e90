//! Makes a compute shader of an ordinary function, which was compiled for a CPU.

mod callbacks;
mod calls;
mod characters;
mod exits;
mod intrinsics;
mod library;
mod masked;
mod memory_layout;
mod numbering;
mod parameters;
mod strings;
mod targets;
mod wide;

pub(crate) use memory_layout::unpack_pointers;
pub(crate) use numbering::{number_pointers, refuse_stray_pointers};
pub(crate) use parameters::PARAMETERS;
pub(crate) use targets::check_statics;

use super::legalize::{STAGE, THREADS, entry_functions, is_entry};
use crate::dxil::target::Target;
use crate::error::{Error, Result};
use crate::ir::{Attribute, ConstId, FunctionId, Global, Header, Linkage, Module, Symbol};
use crate::options::Options;

/// Stands in for what a CPU's run-time library does, and with a group size makes the entry point.
pub(crate) fn make_kernel(module: &mut Module, options: &Options) -> Result<()> {
    let is_for_cpu = module.triple.as_ref().is_some_and(|triple| !triple.starts_with("dxil"));
    if !module.is_dxil() && (is_for_cpu || options.threads.is_some()) {
        library::define_library_functions(module, options.table)?;
        intrinsics::expand_intrinsics(module)?;
        exits::end_threads(module, options.table)?;
    }
    let Some(threads) = options.threads else { return Ok(()) };

    let kernel = find_kernel(module, options)?;
    if !is_entry(module, kernel) {
        if module.has_global("llvm.global_ctors") {
            return Err(Error::new(
                "the module has constructors, and nothing runs before a kernel",
            ));
        }
        callbacks::keep_direct_callees(module, options, kernel)?;
        parameters::bind_parameters(module, kernel)?;
        set_attribute(module, kernel, STAGE, "compute");
    }
    set_attribute(module, kernel, THREADS, &threads.map(|size| size.to_string()).join(","));
    Ok(())
}

fn find_kernel(module: &Module, options: &Options) -> Result<FunctionId> {
    let is_library = options.target.is_some_and(Target::is_library);
    match entry_functions(module, options, options.target_for(module)?)?[..] {
        [kernel] if !is_library && !module.is_dxil() => Ok(kernel),
        _ => Err(Error::new("a thread-group size is for one compute shader")
            .help("give a profile such as `-T cs_6_0`, and name the function with `-E`")),
    }
}

fn set_attribute(module: &mut Module, function: FunctionId, name: &str, value: &str) {
    let name = module.symbol(name);
    let mut attributes = module.attributes[module.functions[function].attributes].clone();
    attributes.function.retain(|attribute| attribute.name() != name);
    attributes.function.push(Attribute::String(name, module.symbol(value)));
    module.functions[function].attributes = module.attributes.intern(attributes);
}

/// Gives the address of a new global that holds `value`.
fn add_constant(module: &mut Module, value: ConstId) -> ConstId {
    let header = Header::new(Symbol::EMPTY, Linkage::Private);
    let variable = Global::new(header, module.constants[value].ty, 0);
    let id = module.globals.push(Global { constant: true, initializer: Some(value), ..variable });
    module.global_address(id)
}

/// A symbol as its source spells it.
fn demangled(symbol: &str) -> String {
    #[cfg(feature = "demangle")]
    let symbol = format!("{:#}", rustc_demangle::demangle(symbol));
    format!("`{symbol}`")
}
