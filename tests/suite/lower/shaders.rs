//! What rules make must be legal in a shader, which asks more than LLVM does.

use std::collections::BTreeSet;

use dxil_lowering::{Module, Options, compile};
use dxil_ops::TABLE;

use super::calls::Call;
use super::values::calls;
use crate::support::{assert_dxv_agrees, tool};

/// A compute shader that makes all of `calls`, each on what the one before left in group memory.
fn shader(calls: &[&Call], has_native_16: bool) -> String {
    let mut text = format!(
        "@cells = internal addrspace(3) global [16 x i64] undef
         !llvm.module.flags = !{{!0}}
         !0 = !{{i32 1, !\"dx.nativelowprec\", i32 {}}}\n",
        u8::from(has_native_16)
    );
    text.extend(calls.iter().map(|call| call.declaration()).collect::<BTreeSet<_>>());
    let mut main = String::new();
    for (number, call) in calls.iter().enumerate() {
        let function = call.function(&format!("f{number}")).replace("define", "define internal");
        text += &function.replace("ptr %", "ptr addrspace(3) %");
        main +=
            &format!("call void @f{number}(ptr addrspace(3) @cells, ptr addrspace(3) @cells)\n");
    }
    let attributes = r#""hlsl.shader"="compute" "hlsl.numthreads"="1,1,1""#;
    format!("{text}define void @main() {attributes} {{\n{main}ret void\n}}\n")
}

fn assert_builds(calls: &[&Call], has_native_16: bool) {
    let module = Module::parse("all.ll", shader(calls, has_native_16)).unwrap();
    let options = Options::new().strict(true).target("cs_6_8".parse().unwrap());
    let container = compile(module, &options).unwrap().into_container();
    assert!(container.module().unwrap().to_string().matches("@dx.op.").count() > calls.len() / 2);
    if let Some(dxv) = tool("dxv") {
        assert_dxv_agrees(&dxv, container.as_bytes(), "a shader with every formula");
    }
}

#[test]
fn every_formula_builds_to_a_valid_shader() {
    let formulas = TABLE.rules().filter(|rule| rule.direct().is_none());
    let all: Vec<_> = formulas.flat_map(|rule| calls(&TABLE, rule)).collect();
    // A module declares a function that is not LLVM's at only one type.
    let mut declared = BTreeSet::new();
    let fits = |call: &&Call| call.declaration().is_empty() || declared.insert(call.name);
    let calls: Vec<_> = all.iter().filter(fits).collect();
    assert_builds(&calls, true);
    assert_builds(&calls, false);
}
