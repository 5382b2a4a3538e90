//! Follows the calls from a kernel, and refuses those that no shader can make.

use dxil_ops::Table;

use super::demangled;
use crate::error::{Error, Result, Span};
use crate::ir::{Body, FunctionId, Header, INDIRECT_CALL, Inst, Linkage, Module};
use crate::limits;
use crate::transform::lower::{has_rules, unknown};

#[derive(Clone, Copy, PartialEq)]
enum State {
    Unreached,
    /// It is in the chain of calls that is being followed.
    Open,
    Done,
}

/// Leaves of each function that `kernel` cannot call only a declaration, as its address may be in use.
pub(super) fn keep_callees(module: &mut Module, table: &Table, kernel: FunctionId) -> Result<()> {
    let calls = |id: FunctionId| {
        let insts = module.functions[id].body.iter().flat_map(Body::iter);
        insts.filter_map(|(_, inst): (_, &Inst)| Some((inst.callee()?, inst.origin.span)))
    };
    let mut states = module.functions.table(State::Unreached);
    let mut errors = Vec::new();
    let mut chain = vec![(kernel, calls(kernel))];
    states[kernel] = State::Open;
    while let Some((caller, rest)) = chain.last_mut() {
        let Some((callee, span)) = rest.next() else {
            states[*caller] = State::Done;
            chain.pop();
            continue;
        };
        let error = match states[callee] {
            State::Done => None,
            State::Open => Some(recursion(module, callee)),
            State::Unreached => refusal(module, table, callee),
        };
        if let Some(error) = error.filter(|_| errors.len() < limits::PRINTED_DIAGNOSTICS) {
            let names = chain.iter().map(|&(id, _)| demangled(module.function_name(id)));
            let note = format!("the calls that lead here: {}", Vec::from_iter(names).join(" -> "));
            errors.push(Err(error.at(module.source.as_ref(), span).note(
                note,
                None,
                Span::default(),
            )));
        }
        if states[callee] == State::Unreached {
            states[callee] = State::Open;
            chain.push((callee, calls(callee)));
        }
    }
    drop(chain);
    Error::gather(errors)?;

    for id in states.ids().filter(|&id| states[id] == State::Unreached) {
        let function = &mut module.functions[id];
        function.header = Header::new(function.header.name, Linkage::External);
        function.body = None;
    }
    Ok(())
}

fn recursion(module: &Module, function: FunctionId) -> Error {
    Error::new(format!("{} is recursive", demangled(module.function_name(function))))
        .help("a shader has no call stack; write the recursion as a loop")
}

/// Why a shader cannot call `function`. Other intrinsics are for lowering to judge.
fn refusal(module: &Module, table: &Table, function: FunctionId) -> Option<Error> {
    let name = module.function_name(function);
    if name.starts_with("llvm.va_start") {
        return Some(
            Error::new("a shader cannot read the arguments of `...`").help("pass an array"),
        );
    }
    let is_intrinsic = name.starts_with("llvm.") && !name.starts_with(INDIRECT_CALL);
    if is_intrinsic
        || module.functions[function].body.is_some()
        || has_rules(module, table, function)
    {
        return None;
    }

    let shown = demangled(name);
    Some(if allocates(module, function) {
        Error::new(format!("{shown} manages the heap, and a shader cannot allocate"))
            .help("use an array of a fixed size, or a buffer")
    } else if name.starts_with("_R") || name.starts_with("_ZN") {
        Error::new(format!("{shown} is not defined in this module"))
            .help("rustc leaves out what another crate has compiled, unless it links: `--crate-type cdylib -C lto -C panic=abort --emit llvm-ir,link`")
    } else {
        unknown(table, name)
    })
}

fn allocates(module: &Module, function: FunctionId) -> bool {
    const NAMES: [&str; 5] = ["malloc", "calloc", "realloc", "aligned_alloc", "free"];
    const PARTS: [&str; 3] = ["__rust_no_alloc_shim", "5alloc7raw_vec", "alloc..raw_vec"];
    let name = module.function_name(function);
    module.has_attribute(function, "allockind")
        || NAMES.contains(&name)
        || PARTS.iter().any(|part| name.contains(part))
}
