//! Tests at the level of records, which the public API does not show.

use super::codes::{attribute, block, constant, inst, metadata, module, name, ty};
use super::stream::{Entry, Reader, Writer};
use super::{read, write};
use crate::ir::Module;

fn parse(text: &str) -> Module {
    Module::parse("test.ll", format!("target triple = \"dxil-ms-dx\"\n{text}")).unwrap()
}

/// The records directly in function blocks that have this code.
fn instructions(module: &Module, wanted: u64) -> Vec<Vec<u64>> {
    let bytes = write(module, &[]).unwrap();
    let mut reader = Reader::new(&bytes);
    let mut operands = Vec::new();
    let (mut blocks, mut found) = (Vec::new(), Vec::new());
    loop {
        match reader.next(&mut operands).unwrap() {
            Some(Entry::Block(id)) => blocks.push(id),
            Some(Entry::Record(code))
                if code == wanted && blocks.last() == Some(&block::FUNCTION) =>
            {
                found.push(operands.clone());
            }
            Some(Entry::Record(_)) => {}
            None if blocks.pop() == Some(block::MODULE) => return found,
            None => {}
        }
    }
}

#[test]
fn atomicrmw_is_record_38_with_six_operands() {
    let module = parse(
        "define void @f(i32 addrspace(3)* %p, i32 %v) {
           %old = atomicrmw or i32 addrspace(3)* %p, i32 %v seq_cst
           ret void
         }",
    );
    assert_eq!(instructions(&module, 38), [[2, 1, 5, 0, 6, 1]]);
}

#[test]
fn fast_math_flags_are_never_widened() {
    for (flags, operand) in [
        ("fast", Some(31)),
        ("reassoc nnan ninf nsz arcp afn", Some(31)),
        ("nnan ninf nsz arcp", Some(30)),
        ("reassoc nnan", Some(2)),
        ("reassoc", None),
        ("contract afn", None),
        ("", None),
    ] {
        let text = format!(
            "define float @f(float %x) {{
               %y = fadd {flags} float %x, %x
               %z = call {flags} float @f(float %y)
               ret float %z
             }}"
        );
        let module = Module::parse("test.ll", text).unwrap();
        assert_eq!(instructions(&module, inst::BINARY)[0].get(3).copied(), operand, "{flags}");
        assert_eq!(instructions(&module, inst::CALL)[0][1..], [1 << 15, 1, 3, 1]);
    }
}

#[test]
fn what_llvm_3_7_lacks_is_refused_by_name() {
    for (text, name) in [
        ("define void @f(float %x) {\n %y = fneg float %x\n ret void\n}", "`fneg`"),
        ("define void @f(i32 %x) {\n %y = freeze i32 %x\n ret void\n}", "`freeze`"),
        ("define void @f() {\n fence syncscope(\"wave\") acquire\n ret void\n}", "\"wave\""),
        ("define void @f() {\n call void @f() [ \"b\"() ]\n ret void\n}", "operand bundle"),
        ("declare void @f(ptr)", "`ptr`"),
        ("declare token @f()", "`token`"),
        ("declare void @f(target(\"dx.X\"))", "dx.X"),
        ("declare void @f(i32 noundef)", "noundef"),
        ("declare void @f() memory(none)", "memory"),
        ("@g = global i32 0, !tag !0\n!0 = !{}", "attached to @g"),
        ("!n = !{!0}\n!0 = distinct !DIAssignID()", "!DIAssignID"),
        (
            "!n = !{!0}\n!0 = !DIFile(filename: \"a\", directory: \"\", checksum: \"0\")",
            "`checksum`",
        ),
        (
            "!n = !{!0}\n!0 = !DISubroutineType(flags: DIFlagNoReturn, types: null)",
            "DIFlagNoReturn",
        ),
    ] {
        let message = write(&Module::parse("test.ll", text).unwrap(), &[]).unwrap_err().to_string();
        assert!(message.contains("cannot express") && message.contains(name), "{message}");
    }
}

#[test]
fn rare_constants_and_nodes_survive() {
    let address = "i32 ptrtoint (i32* @a to i32)";
    let vector = format!("<2 x i32> <{address}, i32 1>");
    let module = parse(&format!(
        "%Unknown = type opaque
         $group = comdat any
         @a = external global i32
         @b = global %Unknown* null, comdat($group)
         @c = global i32 select (i1 icmp ult ({address}, i32 9), i32 1, i32 2)
         @d = global i32 extractelement ({vector}, {address})
         @e = global <2 x i32> insertelement ({vector}, i32 7, {address})
         @f = global <2 x i32> shufflevector ({vector}, <2 x i32> undef, <2 x i32> zeroinitializer)
         @g = global <1 x i32> shufflevector ({vector}, <2 x i32> undef, <1 x i32> <i32 1>)
         @h = global [3 x i8] c\"ab\\00\"
         declare void @v(metadata, ...)
         define void @w() !kind !0 {{
           call void (metadata, ...) @v(metadata i32 %later, i32 1, float 2.0)
           %later = add i32 1, 2
           ret void
         }}
         !n = !{{!0, !1, !2, !3}}
         !0 = !DISubrange(count: -1, lowerBound: -3)
         !1 = !DIEnumerator(name: \"\", value: -9223372036854775808)
         !2 = !DIExpression(DW_OP_deref, DW_OP_plus, 6, DW_OP_bit_piece, 34, 157)
         !3 = !DISubroutineType(flags: DIFlagProtected | DIFlagVector | 65536, types: null)"
    ));
    assert_eq!(read(&write(&module, &[]).unwrap(), 0).unwrap().to_string(), module.to_string());
}

type Records = Vec<(u64, Vec<u64>)>;

/// The module of these blocks. Records under `block::MODULE` stand in the module itself.
fn read_blocks(blocks: &[(u64, Records)]) -> crate::Result<Module> {
    let mut writer = Writer::new();
    writer.enter(block::MODULE, 3);
    for (id, records) in blocks {
        (*id != block::MODULE).then(|| writer.enter(*id, 4));
        records.iter().for_each(|(code, operands)| writer.record(*code, operands));
        (*id != block::MODULE).then(|| writer.leave());
    }
    writer.leave();
    read(&writer.finish(), 0)
}

#[test]
fn cycles_dangling_numbers_and_huge_counts_are_refused() {
    let int = || (ty::INT, vec![32]);
    let types = |records: Records| vec![(block::TYPES, records)];
    let chain = |count, record: fn(u64) -> (u64, Vec<u64>)| {
        types([int()].into_iter().chain((0..count).map(record)).collect())
    };
    let constants = |records| vec![(block::TYPES, vec![int()]), (block::CONSTANTS, records)];
    let body = |records| {
        let signature = (block::TYPES, vec![int(), (ty::FUNCTION, vec![0, 0])]);
        let function = (block::MODULE, vec![(module::FUNCTION, vec![1, 0, 0, 0, 0, 0, 0])]);
        vec![signature, function, (block::FUNCTION, records)]
    };
    let one_block = || (inst::BLOCK_COUNT, vec![1]);
    let far_parameter = vec![
        (block::ATTRIBUTE_GROUPS, vec![(attribute::GROUP, vec![1, 1 << 31, attribute::FLAG, 9])]),
        (block::ATTRIBUTE_LISTS, vec![(attribute::LIST, vec![1])]),
    ];
    for (blocks, cause) in [
        (types(vec![(ty::ARRAY, vec![1, 0])]), "used before it is defined"),
        (types(vec![(ty::NAMED_STRUCT, vec![0, 0])]), "contains itself"),
        (types(vec![(ty::INT, vec![0])]), "0 bits"),
        (chain(200_000, |inner| (ty::ARRAY, vec![1, inner])), "deep"),
        (chain(40, |inner| (ty::STRUCT, vec![0, inner, inner])), "parts"),
        (constants(vec![(constant::BINARY, vec![0, 0, 0])]), "contains itself"),
        (constants(vec![(constant::BINARY, vec![0, 5, 5])]), "value 5 is not defined"),
        (vec![(block::METADATA, vec![(metadata::TUPLE, vec![8])])], "node 7 is not defined"),
        (far_parameter, "for each byte"),
        (body(vec![(inst::BLOCK_COUNT, vec![1 << 32])]), "for each byte"),
        (body(vec![]), "ends before its last block"),
        (body(vec![one_block(), (inst::BR, vec![1])]), "block 1 is not defined"),
        (body(vec![one_block(), (inst::RET, vec![1, 0])]), "never defines"),
    ] {
        let message = read_blocks(&blocks).unwrap_err().to_string();
        assert!(message.contains(cause) && message.contains("at byte"), "{cause}: {message}");
    }
}

#[test]
fn modern_bitcode_is_named() {
    let mut writer = Writer::new();
    writer.enter(block::IDENTIFICATION, 5);
    writer.text_record(1, &[], b"LLVM22.1.8");
    writer.leave();
    let message = read(&writer.finish(), 0).unwrap_err().to_string();
    assert!(message.contains("modern LLVM bitcode (from \"LLVM22.1.8\")"), "{message}");
}

#[test]
fn what_dxcs_reader_lets_by_is_read_and_survives_text() {
    let named = |number: u64, text: &str| {
        (name::VALUE, [number].into_iter().chain(text.bytes().map(u64::from)).collect())
    };
    let types = vec![
        (ty::INT, vec![32]),
        (ty::INT, vec![1]),
        (ty::POINTER, vec![0]),
        (ty::OLD_FUNCTION, vec![0, 0, 0, 2, 0]),
        (ty::NAMED_STRUCT, vec![0, 0]),
        (ty::NAMED_STRUCT, vec![0, 0]),
        (ty::METADATA, vec![]),
    ];
    // No version, so operands are absolute: the globals are 0 to 3, the constant 4, the parameters 5 and 6.
    let declarations = vec![
        (16, b"file".map(u64::from).to_vec()),
        (module::FUNCTION, vec![3, 0, 0, 99, 7, 0, 0, 9]),
        (module::GLOBAL, vec![4, 2, 0, 13, 0, 0]),
        (module::GLOBAL, vec![5, 2, 0, 0, 0, 0]),
        (module::GLOBAL, vec![0, 2, 5, 3, 0, 0]),
    ];
    let nodes = vec![
        (40, vec![]),
        (metadata::OLD_TUPLE, vec![0, 4, 6, 0]),
        (metadata::NAME, vec![b'n'.into()]),
        (metadata::NAMED_LIST, vec![0]),
    ];
    let code = vec![
        (inst::BLOCK_COUNT, vec![2]),
        (inst::OLD_INBOUNDS_GEP, vec![5, 6]),
        (inst::LOAD, vec![7, 3, 0]),
        (inst::LOCATION, vec![1, 1, 0, 0]),
        (inst::OLD_STORE, vec![5, 8, 0, 0]),
        (inst::OLD_COMPARE, vec![8, 6, 32]),
        (inst::OLD_SELECT, vec![8, 6, 9, 0]),
        (inst::OLD_CMPXCHG, vec![5, 6, 10, 0, 4, 9]),
        (inst::BR, vec![1]),
        (inst::PHI, vec![0, 11, 0]),
        (inst::RET, vec![12]),
    ];
    let names = vec![named(0, "f"), named(1, "g"), named(2, "g"), named(4, "constant")];
    let module = read_blocks(&[
        (block::TYPES, types),
        (block::MODULE, declarations),
        (block::CONSTANTS, vec![(99, vec![])]),
        (block::METADATA, nodes),
        (block::NAMES, names),
        (block::FUNCTION, code),
    ]);

    let text = module.unwrap().to_string();
    for line in [
        "@g = private global %0",
        "@g.2 = external global %1",
        "@0 = internal global i32 undef",
        "define i32 @f(i32*, i32)",
        "%3 = getelementptr inbounds i32, i32* %0, i32 %1",
        "%4 = load i32, i32* %3, align 4\n",
        "store i32 %4, i32* %0\n",
        "%6 = select i1 %5, i32 %4, i32 %1",
        "%7 = cmpxchg i32* %0, i32 %1, i32 %6 release monotonic",
        "%10 = phi i32 [ %8, %2 ]",
        "!{i32 undef, !0}",
    ] {
        assert!(text.contains(line), "no `{line}` in {text}");
    }
    let text = text.replace("private global %0", "external global %0");
    let again = parse(&text);
    assert!(read(&write(&again, &[]).unwrap(), 0).unwrap().to_string().ends_with(&text));
}

#[test]
fn numbers_of_every_length_are_read_at_every_alignment() {
    let numbers: Vec<u64> = (0..64).flat_map(|bit| [1 << bit, u64::MAX >> bit]).collect();
    let mut writer = Writer::new();
    writer.enter(block::MODULE, 3);
    (0..8).for_each(|skipped| writer.record(1, &numbers[skipped..]));
    writer.leave();
    let bytes = writer.finish();

    let mut reader = Reader::new(&bytes);
    let mut operands = Vec::new();
    reader.next(&mut operands).unwrap();
    for skipped in 0..8 {
        assert_eq!(reader.next_record(&mut operands), Ok(Some(1)));
        assert_eq!(operands, numbers[skipped..]);
    }
    assert_eq!(reader.next_record(&mut operands), Ok(None));
}

#[test]
fn a_number_that_has_no_end_or_is_cut_short_is_refused() {
    // The magic number, then the start of a block whose id goes on while the bits are set.
    let message = |ones| {
        let bytes = [&b"BC\xC0\xDE\xFD"[..], &vec![0xff; ones]].concat();
        read(&bytes, 0).unwrap_err().to_string()
    };
    assert!(message(20).contains("more than 64 bits"));
    assert!(message(3).contains("cut short"));
}

#[test]
fn a_long_function_keeps_its_forward_references_and_attachments() {
    let steps: String = (0..5000)
        .map(|step| format!("  %v{} = add i32 %v{step}, {step}, !step !0\n", step + 1))
        .collect();
    let module = parse(&format!(
        "define void @f() {{\nentry:\n  br label %loop\nloop:\n\
         %v0 = phi i32 [ 0, %entry ], [ %v4500, %loop ]\n{steps}  br label %loop\n}}\n!0 = !{{}}"
    ));
    assert_eq!(read(&write(&module, &[]).unwrap(), 0).unwrap().to_string(), module.to_string());
}
