//! A module as it is at the end of compiling: DXIL, but with Clang's debug information.

use super::downgrade;
use crate::formats::bitcode;
use crate::ir::debug_info::{UNITS, strip};
use crate::ir::debug_nodes::{child, kind};
use crate::ir::{ConstKind, Module, Node};

const LOWERED: &str = r#"
target triple = "dxil-ms-dx"
@g = global i32 0, !dbg !20
define void @main() {
  store i32 1, i32* @g, !dbg !10
  store i32 2, i32* @g, !dbg !11, !DIAssignID !21
  br label %loop, !dbg !12
loop:
  store i32 3, i32* @g, !dbg !13
  br label %loop, !llvm.loop !15
}
define void @copy() {
  ret void, !dbg !11
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!22, !23}
!0 = distinct !DICompileUnit(language: DW_LANG_HLSL, file: !1, emissionKind: FullDebug, nameTableKind: None)
!1 = !DIFile(filename: "a.hlsl", directory: ".", checksumkind: CSK_MD5, checksum: "00")
!2 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 5, spFlags: DISPFlagDefinition, unit: !0)
!3 = distinct !DISubprogram(name: "init", file: !1, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!4 = distinct !DISubprogram(name: "helper", file: !1, line: 1, spFlags: DISPFlagDefinition, unit: !0)
!5 = distinct !DILexicalBlock(scope: !2, file: !1, line: 6, column: 2)
!6 = distinct !DILexicalBlock(scope: !6, file: !1)
!10 = !DILocation(line: 9, scope: !3)
!11 = !DILocation(line: 7, column: 3, scope: !5)
!12 = !DILocation(line: 2, scope: !4, inlinedAt: !11)
!13 = !DILocation(line: 8, scope: !6)
!15 = distinct !{!15, !11, !16}
!16 = !{!"llvm.loop.unroll.disable"}
!20 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!21 = distinct !DIAssignID()
!22 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!23 = !{i32 1, !"other", i32 4}
"#;

/// The module after a change and a trip through bitcode.
fn after(change: fn(&mut Module)) -> Module {
    let mut module = Module::parse("lowered.ll", LOWERED).unwrap();
    change(&mut module);
    bitcode::read(&bitcode::write(&module, &[]).unwrap(), 0).unwrap()
}

/// For each instruction, its line in each function from the innermost, and the function that the last
/// subprogram describes.
fn stacks(module: &Module, function: &str) -> Vec<String> {
    let body = module.functions[module.find_function(function).unwrap()].body.as_ref().unwrap();
    let stack = |mut next| {
        let mut words = Vec::new();
        let mut described = None;
        while let Some(Node::Location(at)) = Option::map(next, |id| &module.metadata[id]) {
            let subprogram = match kind(module, at.scope) {
                "DILexicalBlock" => child(module, at.scope, "scope").unwrap(),
                _ => at.scope,
            };
            let name = module.metadata.as_str(child(module, subprogram, "name").unwrap());
            words.push(format!("{}:{}", name.unwrap(), at.line));
            (next, described) = (at.inlined_at, child(module, subprogram, "function"));
        }
        let described = described.and_then(|id| module.const_kind(module.metadata.as_value(id)?));
        if let Some(&ConstKind::Function(id)) = described {
            words.push(format!("@{}", module.function_name(id)));
        }
        words.join(" ")
    };
    body.iter().map(|(_, inst)| stack(inst.origin.location)).collect()
}

#[test]
fn every_location_leads_to_its_own_function() {
    let module = after(downgrade);
    let in_main = ["init:9 main:0 @main", "main:7 @main", "helper:2 main:7 @main", "", ""];
    assert_eq!(stacks(&module, "main"), in_main);
    assert_eq!(stacks(&module, "copy"), ["main:7 main:0 @copy"]);
    assert_eq!(module.node_int(module.module_flag("Debug Info Version").unwrap()), Some(3));
    let listed = child(&module, module.metadata.list(UNITS)[0], "subprograms");
    assert_eq!(module.metadata.as_tuple(listed.unwrap()).unwrap().len(), 4);
}

#[test]
fn stripping_leaves_all_other_metadata() {
    let text = after(strip).to_string();
    assert!(!text.contains("dbg") && !text.contains("DI") && !text.contains("debug"), "{text}");
    assert!(text.contains("llvm.loop.unroll.disable") && text.contains("\"other\""), "{text}");
}
