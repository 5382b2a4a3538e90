//! What libraries leave to a linker, and how they call one another.

use std::fs;
use std::process::Command;

use dxil_lowering::{Container, Options};
use serde_json::{Value, json};

use super::{Judges, build, build_text, in_place, try_build};
use crate::support::{root, run, tool};

/// The space and the register of the one resource of `library`.
fn binding(library: &Container) -> Value {
    let summary = library.summary(&Options::new()).unwrap().to_json();
    let resource = &serde_json::from_str::<Value>(&summary).unwrap()["resources"][0];
    json!([resource["space"], resource["register"]])
}

/// Has DXC link two libraries into the compute shader `main`, and runs that.
fn check_linked(callee: &Container, entry: &Container, case: &str) {
    let judges = Judges::find();
    [callee, entry].iter().for_each(|library| judges.check(library, None, "a library"));
    let Some(dxc) = tool("dxc") else { return };

    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("callee.dxo"), callee.as_bytes()).unwrap();
    fs::write(folder.path().join("entry.dxo"), entry.as_bytes()).unwrap();
    let args = ["-link", "callee.dxo;entry.dxo", "-T", "cs_6_6", "-E", "main", "-Fo", "linked.dxo"];
    run(Command::new(dxc).current_dir(&folder).args(args)).success();
    let linked = Container::read(&fs::read(folder.path().join("linked.dxo")).unwrap()).unwrap();
    judges.check(&linked, Some(case), "the linked shader");
}

#[test]
fn implicit_registers_are_the_linkers_unless_a_space_is_given() {
    let text = fs::read_to_string(root("tests/cases/link/link_implicit_callee.ll")).unwrap();
    assert_eq!(binding(&build_text(&text)), json!([null, null]));
    let in_space = try_build(&text, &Options::new().auto_binding_space(3)).unwrap();
    assert_eq!(binding(&in_space), json!([3, "u0"]));
}

#[test]
fn libraries_with_implicit_registers_link() {
    let path = |name: &str| root("tests/cases/link").join(name);
    let case = fs::read_to_string(path("link_implicit.json")).unwrap();
    let callee = build(&path("link_implicit_callee.ll"));
    check_linked(&callee, &build(&path("link_implicit_entry.ll")), &case);
}

#[test]
fn structs_bytes_and_temporaries_pass_between_libraries() {
    let triple = r#"target triple = "dxil-pc-shadermodel6.6-library""#;
    let callee = format!(
        "{triple}
        define {{ i32, i1 }} @f(i8 signext %byte, [2 x i32] %pair, ptr dead_on_return %array) {{
          %index = sext i8 %byte to i32
          %end = getelementptr i32, ptr %array, i32 3
          %p = getelementptr i32, ptr %end, i32 %index
          %a = load i32, ptr %p
          %b = extractvalue [2 x i32] %pair, 1
          %r = call {{ i32, i1 }} @llvm.uadd.with.overflow.i32(i32 %a, i32 %b)
          ret {{ i32, i1 }} %r
        }}"
    );
    let buffer = r#"target("dx.RawBuffer", [3 x i32], 1, 0)"#;
    let entry = format!(
        r#"{triple}
        @name = private constant [2 x i8] c"U\00"
        declare {{ i32, i1 }} @f(i8 signext, [2 x i32], ptr dead_on_return)
        define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {{
          %array = alloca [3 x i32]
          %h = call {buffer} @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
          %u = call ptr @llvm.dx.resource.getpointer({buffer} %h, i32 0)
          call void @llvm.memcpy.p0.p0.i32(ptr %array, ptr %u, i32 12, i1 false)
          %byte = load i8, ptr %u
          %r = call {{ i32, i1 }} @f(i8 %byte, [2 x i32] [i32 0, i32 -1], ptr dead_on_return %array)
          %sum = extractvalue {{ i32, i1 }} %r, 0
          %carry = extractvalue {{ i32, i1 }} %r, 1
          %wide = zext i1 %carry to i32
          %second = getelementptr i32, ptr %u, i32 1
          store i32 %sum, ptr %u
          store i32 %wide, ptr %second
          ret void
        }}"#
    );
    let case = in_place("u32", json!([0xff, 20, 30]), json!([29, 1, 30]));
    check_linked(&build_text(&callee), &build_text(&entry), &case);
}
