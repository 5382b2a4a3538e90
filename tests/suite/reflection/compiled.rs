//! What containers tell that are compiled from LLVM IR.

use std::fs;

use dxil_lowering::reflection::{Reflection, Type};
use dxil_lowering::{Container, Module, Options, assemble, compile};

use super::{judge, open, outline_of};
use crate::support::{dxil, inputs, root};

pub fn compiled(path: &str, options: &Options) -> Container {
    let text = fs::read_to_string(root("tests").join(path)).unwrap();
    compile(Module::parse(path, text).unwrap(), options).unwrap().into_container()
}

#[test]
fn a_constant_buffer_has_its_variables() {
    let container = compiled("suite/reflection/params.ll", &Options::new());
    assert_eq!(outline_of(&container, "Params"), "float scale@0, float4 bias@16");
    assert_eq!(outline_of(&container, "B"), "float $Element@0");
    judge(&container, "reflection.ll");

    let text = container.module().unwrap().to_string();
    assert_eq!(assemble(&Module::parse("", text).unwrap(), &Options::new()).unwrap(), container);
}

#[test]
fn only_globals_keep_their_namespace() {
    let text = include_str!("params.ll").replace("@scale", "@_ZN2ui4zoom5scaleE");
    let globals = text.replace(r#"[7 x i8] c"Params"#, r#"[9 x i8] c"$Globals"#);
    for (text, name) in [(text, "scale"), (globals, "ui::zoom::scale")] {
        let compiled = compile(Module::parse("", text).unwrap(), &Options::new()).unwrap();
        assert!(compiled.container().reflection().unwrap().variable(name).is_some(), "{name}");
    }
}

#[test]
fn stripping_leaves_the_bindings_alone() {
    let folder = tempfile::tempdir().unwrap();
    let output = folder.path().join("stripped.dxo");
    let input = root("tests/suite/reflection/params.ll");
    dxil(&[&"build", &input, &"-Qstrip_reflect", &"--no-dxv", &"-o", &output]).success();
    let stripped = open(output);
    assert_eq!(stripped, compiled("suite/reflection/params.ll", &Options::new().reflection(false)));
    judge(&stripped, "stripped");

    let whole = compiled("suite/reflection/params.ll", &Options::new()).module().unwrap();
    for container in [stripped, assemble(&whole, &Options::new().reflection(false)).unwrap()] {
        let text = container.module().unwrap().to_string();
        assert!(
            ["Params", "scale", "typeAnnotations"].iter().all(|it| !text.contains(it)),
            "{text}"
        );
        let Reflection { buffers, bindings, .. } = container.reflection().unwrap();
        assert_eq!((buffers[0].size, buffers[0].variables.len(), bindings.len()), (32, 0, 2));
    }
}

#[test]
fn debug_information_names_the_fields() {
    let [plain, debug] = ["ll", "Zi.ll"]
        .map(|ending| compiled(&format!("corpus/clang/kernel_nbody.{ending}"), &Options::new()));
    assert_eq!(outline_of(&plain, "Before"), "Body{float4 $0@0, float4 $1@16} $Element@0");
    let of_dxc = open("corpus/clang/kernel_nbody.dxc.dxo");
    assert_eq!(outline_of(&debug, "Before"), outline_of(&of_dxc, "Before"));
}

#[test]
fn clangs_padding_is_no_field() {
    let container = compiled("corpus/clang/differs/float3_member.ll", &Options::new());
    let outline = outline_of(&container, "In");
    assert!(
        outline.starts_with("Particle{float3 $0@0, uint $padding[1]@12, float $1@16"),
        "{outline}"
    );
}

#[test]
fn a_kernel_has_its_parameters() {
    let text = "%struct.Tint = type { float, [2 x float] }
        define void @fill(ptr %out, i32 %count, i8 %flag, ptr byval(%struct.Tint) %tint, float %0) {
          %value = load float, ptr %tint
          %at = getelementptr float, ptr %out, i32 %count
          store float %value, ptr %at
          ret void
        }";
    let options = Options::new().target("cs_6_0".parse().unwrap()).entry("fill").threads([1; 3]);
    let container = compile(Module::parse("", text).unwrap(), &options).unwrap().into_container();
    assert_eq!(
        outline_of(&container, "Parameters"),
        "int count@0, float tint.$0@8, float tint.$1[0]@12?, float tint.$1[1]@16?, float $4@20?"
    );
    assert_eq!(container.reflection().unwrap().binding("out").unwrap().bind_point, 0);
    judge(&container, "a kernel");
}

/// The offset of each number in `ty`, in the first element of an array of structs.
fn offsets(ty: &Type, start: u32) -> Vec<u32> {
    let members = ty.members.iter().flat_map(|member| offsets(&member.ty, start + member.offset));
    [start].into_iter().chain(members).collect()
}

#[test]
fn constant_buffers_are_laid_out_as_in_dxcs_containers() {
    let mut compared = 0;
    let sources = [inputs("corpus/clang", ".dxc.dxo"), inputs("corpus/clang23/only", ".dxc.dxo")];
    for path in sources.concat() {
        let of_dxc = open(&path).reflection().unwrap();
        let has_constants = of_dxc.bindings.iter().any(|binding| binding.flags & 1 != 0);
        if !has_constants || of_dxc.target.stage().name() != "compute" {
            continue;
        }
        let name = path.to_str().unwrap().replace(".dxc.dxo", ".ll");
        let mut names = vec![name.replace("/clang/", "/clang23/"), name];
        names.dedup();
        for name in names {
            let container = compiled(&name, &Options::new());
            let ours = container.reflection().unwrap();
            for buffer in of_dxc.buffers.iter().filter(|it| it.buffer_type as u32 == 0) {
                let own = &ours.buffer(&buffer.name).unwrap().variables;
                assert_eq!(own.len(), buffer.variables.len(), "{name}: {}", buffer.name);
                for theirs in &buffer.variables {
                    let own = own.iter().find(|it| it.offset == theirs.offset).unwrap();
                    let [own_shape, shape] = [own, theirs].map(|it| (it.size, offsets(&it.ty, 0)));
                    assert_eq!(own_shape, shape, "{name}: {}", theirs.name);
                    assert_eq!(own.is_used, theirs.is_used, "{name}: {}", theirs.name);
                    assert!(own.name == theirs.name || !own.is_used, "{name}: {}", own.name);
                    compared += 1;
                }
            }
            super::against_dxa::assert_agrees(&container, &name);
        }
    }
    assert!(compared > 50, "{compared}");
}
