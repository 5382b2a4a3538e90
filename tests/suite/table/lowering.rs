//! Rows that lower more than scalars, with no Rust of their own.

use dxil_lowering::{Error, Module, Options, compile, read_table};
use dxil_ops::{Op, Scalar, TABLE, Table, Type};
use dxil_ops_codegen::export;

use crate::lower::assert_llvm_accepts;
use crate::support::{dxil, root};

pub fn lower(ron: &str, text: &str, profile: &str) -> Result<String, Error> {
    let options = Options::new().table(read_table(&[("t.ron", ron)])?);
    let mut module = Module::parse("t.ll", text)?;
    module.lower(&options.target(profile.parse()?))?;
    Ok(module.to_string())
}

/// The calls of ops in what `function` becomes.
#[track_caller]
fn calls(ron: &str, function: &str, profile: &str) -> Vec<String> {
    let text = lower(ron, function, profile).unwrap();
    assert_llvm_accepts(&text, "the lowered text");
    let calls = text.lines().filter(|line| line.contains("call ") || line.contains("store "));
    calls.map(|line| line.trim().into()).collect()
}

#[test]
fn each_case_is_one_call() {
    for (name, call) in [
        ("handle_operand", "call void @dx.op.bufferPrefetch(i32 900, %dx.types.Handle %b, i32 16)"),
        ("long_vector", "%y = call <8 x float> @dx.op.unary.v8f32(i32 900, <8 x float> %x)"),
        ("whole_vector", "%y = call i32 @dx.op.vectorReduce.v8i32(i32 900, <8 x i32> %x)"),
        ("next_model", "%y = call float @dx.op.unary.f32(i32 900, float %x)"),
    ] {
        let [table, input] =
            ["ron", "ll"].map(|it| root(&format!("tests/cases/table/{name}.{it}")));
        let text = dxil(&[&"lower", &"--ops", &table, &input]).success();
        assert!(text.contains(call) && text.matches("(i32 900").count() == 1, "{text}");
        assert!(!text.contains("@llvm.") && !text.contains("element"), "{text}");

        let options = Options::new()
            .table(read_table(&[("t.ron", &std::fs::read_to_string(table).unwrap())]).unwrap());
        let module = Module::parse(name, std::fs::read_to_string(input).unwrap()).unwrap();
        let container = compile(module, &options).unwrap().into_container();
        container.validate(&options).unwrap();
        assert_eq!(container.module().unwrap().to_string().matches("(i32 900").count(), 1);
    }
}

#[test]
fn a_row_makes_its_shader_model_a_target() {
    let [table, input] =
        ["ron", "ll"].map(|it| root(&format!("tests/cases/table/next_model.{it}")));
    assert!(
        dxil(&[&"lower", &"--ops", &table, &"-T", &"lib_6_11", &input])
            .success()
            .contains("(i32 900")
    );

    let text = std::fs::read_to_string(input).unwrap();
    let error = Module::parse("t.ll", text).unwrap().lower(&Options::new()).unwrap_err();
    assert!(error.to_string().contains("6.11 is past 6.10"), "{error}");
    assert!("lib_6_11".parse::<dxil_lowering::Target>().is_err());
}

const MATRIX: &str = "%dx.types.LinAlgMatrixC4M5N4U1S2";

fn spell(scalar: Scalar) -> String {
    let floats = [(Scalar::F16, "half"), (Scalar::F32, "float"), (Scalar::F64, "double")];
    floats.iter().find(|it| it.0 == scalar).map_or(scalar.to_string(), |it| it.1.into())
}

/// How a front end would spell `ty`, at the first overload of `op`.
fn ir_type(op: &Op, ty: Type) -> String {
    let allowed = ty.variable().map(|index| op.overloads()[index]).unwrap_or_default();
    let lane = allowed.scalars().iter().chain(allowed.vectors().iter()).next().map(spell);
    let tuple = |members: Vec<String>| format!("{{ {} }}", members.join(", "));
    match ty {
        Type::Void => "void".into(),
        Type::Shared(_) => "ptr addrspace(3)".into(),
        Type::Scalar(it) | Type::Unsigned(it) | Type::PerLane(it) => spell(it),
        Type::Struct(it) if it.fields().is_empty() => format!("%dx.types.{}", it.ir_name()),
        Type::Struct(it) => tuple(it.fields().iter().map(|&field| ir_type(op, field)).collect()),
        Type::Vector(it) => format!("<{} x {}>", it.lanes(), ir_type(op, it.element())),
        Type::ResRet | Type::CBufRet => format!("<4 x {}>", lane.unwrap()),
        _ if allowed.object() => MATRIX.into(),
        Type::Var(_) if allowed.scalars().is_empty() && lane.is_some() => {
            format!("<8 x {}>", lane.unwrap())
        }
        _ => lane.unwrap_or("ptr".into()),
    }
}

fn caller(op: &Op) -> String {
    let mut params = Vec::new();
    let mut argument = |(index, operand): (usize, &dxil_ops::Operand)| {
        let ty = ir_type(op, operand.ty());
        match &*ty {
            "ptr" => "ptr %payload".into(),
            "ptr addrspace(3)" => format!("{ty} @shared"),
            _ if operand.is_const() => format!("{ty} zeroinitializer"),
            _ => {
                params.push(format!("{ty} %p{index}"));
                format!("{ty} %p{index}")
            }
        }
    };
    let args = op.operands().iter().enumerate().map(&mut argument).collect::<Vec<_>>().join(", ");
    let result = ir_type(op, op.result());
    let (name, value) = if result == "void" { ("", "") } else { ("%r = ", " %r") };
    let handles = ["Handle", "HitObject", "NodeHandle", "NodeRecordHandle", &MATRIX[10..]];
    format!(
        "{}%Payload = type {{ float }}
        @shared = addrspace(3) global [64 x float] undef
        declare {result} @reach_{}(...)
        define {result} @f({}) {{
          %payload = alloca %Payload
          {name}call {result} (...) @reach_{1}({args})
          ret {result}{value}
        }}",
        handles.map(|name| format!("%dx.types.{name} = type {{ ptr }}\n")).concat(),
        op.name(),
        params.join(", "),
    )
}

/// The built-in table, with one more function in each row's `from`.
fn table_that_reaches_all() -> &'static Table {
    let text = export::ron(&TABLE).unwrap();
    let rows = text.split("\n    (opcode: ").enumerate().map(|(index, row)| {
        let name = row.split('"').nth(1).filter(|_| index > 0);
        match name.map(|name| format!("from: [\"reach_{name}\", ")) {
            Some(from) if row.contains("from: [") => row.replacen("from: [", &from, 1),
            Some(from) => row.replacen(" name: ", &format!(" {from}], name: "), 1),
            None => row.into(),
        }
    });
    read_table(&[("all.ron", &rows.collect::<Vec<_>>().join("\n    (opcode: "))]).unwrap()
}

#[test]
fn a_from_row_reaches_every_op() {
    let table = table_that_reaches_all();
    let options = Options::new().table(table).target("lib_6_10".parse().unwrap());
    let mut left = Vec::new();
    for op in table.ops() {
        let mut module = Module::parse(op.name(), caller(op)).unwrap();
        match module.lower(&options) {
            Ok(_) => {
                let text = module.to_string();
                let call = format!("(i32 {}", op.opcode() as i32);
                assert!(text.matches(&call).count() == 1 && !text.contains("@reach"), "{text}");
            }
            Err(error) => left.push((op.name(), error.diagnostics()[0].message().to_owned())),
        }
    }
    // These give a pointer to the shader's own struct, which an opaque pointer does not name.
    let names: Vec<_> = left.iter().map(|it| it.0).collect();
    assert_eq!(names, ["GetMeshPayload", "GetNodeRecordPtr"], "{left:#?}");
}

#[test]
fn results_go_through_pointers() {
    let ron = r#"(
        structs: [(name: "Pair", fields: ["T", "i1"])],
        ops: [(opcode: 900, name: "Probe", overloads: "fi", sig: "fn(x: T) -> Pair<T>", from: ["probe"])],
        rules: [("swap(x, cell: Ptr)", "let old = load(cell, T); store(x, cell); old")])"#;
    let lowered = |declaration: &str, call: &str| {
        let text = format!(
            "declare {declaration}\ndefine void @f(float %x, ptr %a, ptr %b) {{\n{call}\nret void\n}}"
        );
        calls(ron, &text, "lib_6_8").join("; ")
    };
    let probe = "call %dx.types.Pairf32 @dx.op.probe.f32(i32 900, float %x)";

    let both =
        lowered("void @probe(float, ptr, ptr)", "call void @probe(float %x, ptr %a, ptr %b)");
    assert_eq!(
        both,
        format!("%1 = {probe}; store float %2, ptr %a, align 4; store i8 %4, ptr %b, align 1")
    );
    let second = lowered("float @probe(float, ptr)", "call float @probe(float %x, ptr %b)");
    assert!(second.contains(probe) && second.ends_with("ptr %b, align 1"), "{second}");
    let sret = "ptr sret({ float, i1 })";
    let whole = lowered(
        &format!("void @probe({sret}, float)"),
        &format!("call void @probe({sret} %a, float %x)"),
    );
    assert!(whole.contains(probe) && whole.contains("store { float, i1 }"), "{whole}");
    let swapped = lowered("float @swap(float, ptr)", "call float @swap(float %x, ptr %a)");
    assert_eq!(swapped, "store float %x, ptr %a, align 4");

    let lossy = "declare void @probe(float, ptr)\ndefine void @f(float %x, ptr %a) {\ncall void @probe(float %x, ptr %a)\nret void\n}";
    assert!(lower(ron, lossy, "lib_6_8").unwrap_err().to_string().contains("Type mismatch"));
}

#[test]
fn vectors_go_lane_by_lane_beside_pointers() {
    let Some(runner) = crate::support::Runner::find() else { return };
    let ron = r#"(ops: [(opcode: 44, name: "UAddc", class: "BinaryWithCarryOrBorrow", overloads: "i",
        memory: Pure, from: ["add_carry"])])"#;
    let buffer = r#"target("dx.RawBuffer", i8, 1, 0)"#;
    let text = format!(
        r#"declare <2 x i32> @add_carry(<2 x i32>, i32, ptr)
        define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {{
          %b = call {buffer} @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
          %id = call i32 @llvm.dx.thread.id(i32 0)
          %x = insertelement <2 x i32> <i32 poison, i32 -2>, i32 %id, i32 0
          %cell = alloca [2 x i8]
          %sums = call <2 x i32> @add_carry(<2 x i32> %x, i32 7, ptr %cell)
          %bytes = load <2 x i8>, ptr %cell, align 1
          %carries = zext <2 x i8> %bytes to <2 x i32>
          %all = shufflevector <2 x i32> %sums, <2 x i32> %carries, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
          call void @llvm.dx.resource.store.rawbuffer({buffer} %b, i32 0, i32 poison, <4 x i32> %all)
          ret void
        }}"#
    );
    let options = Options::new().table(read_table(&[("t.ron", ron)]).unwrap());
    let options = options.target("cs_6_0".parse().unwrap());
    let built = compile(Module::parse("t.ll", text).unwrap(), &options).unwrap();

    let case = r#"{"groups": [1, 1, 1], "buffers": [{"binding": "u0", "type": "u32", "zeros": 4, "expect": [7, 5, 0, 1]}]}"#;
    runner.check(built.container().as_bytes(), case, "the shader");
}

#[test]
fn vectors_go_lane_by_lane_beside_handles_and_stay_whole_where_they_may() {
    let ron = r#"(ops: [
        (opcode: 900, name: "Poke", overloads: "f", sig: "fn(h: Handle, at: i32, v: T)", from: ["poke"]),
        (opcode: 901, name: "Halve", class: "Unary", overloads: "f<", memory: Pure, from: ["halve"])])"#;
    let poke = |value: &str| {
        let text = format!(
            "%dx.types.Handle = type {{ ptr }}
            declare void @poke(...)
            define void @f(%dx.types.Handle %h) {{
              call void (...) @poke(%dx.types.Handle %h, <2 x i32> <i32 4, i32 8>, {value})
              ret void
            }}"
        );
        lower(ron, &text, "lib_6_8").unwrap_or_else(|error| error.to_string())
    };
    let text = poke("<2 x float> <float 1.0, float 2.0>");
    assert!(
        text.contains("%h, i32 4, float 1.0") && text.contains("%h, i32 8, float 2.0"),
        "{text}"
    );
    assert!(poke("<3 x float> zeroinitializer").contains("vectors differ in length"));

    let halve = "declare void @halve(<6 x float>, ptr)
        define void @f(<6 x float> %x, ptr %p) {
          call void @halve(<6 x float> %x, ptr %p)
          ret void
        }";
    assert_eq!(["lib_6_8", "lib_6_9"].map(|it| calls(ron, halve, it).len()), [6 + 1, 1 + 1]);
}

#[test]
fn declared_types_may_have_their_variable_anywhere() {
    let ron = r#"(
        structs: [(name: "Tag", fields: ["i1", "T"])],
        vectors: [(name: "Three", element: "T", lanes: 3)],
        ops: [(overloads: "fi", ops: [
          (opcode: 900, name: "Eat", sig: "fn(tag: Tag<T>, three: Three<T>)", from: ["eat"]),
          (opcode: 901, name: "Give", sig: "fn() -> Tag<T>", from: ["give"])])],
        rules: [("pass(tag: Tag<T>, three: Three<T>)", "Eat(tag, three)"),
                ("relay(tag: Tag<T>, three: Three<T>)", "pass(tag, three)"),
                ("pack(x)", "Eat([true, x], [1, x, 2])")])"#;
    let whole = "{ i1, float } { i1 true, float 2.0 }, <3 x float> zeroinitializer";
    let eaten = "@dx.op.eat.f32(i32 900, %dx.types.Tagf32 { i1 true, float 2.000000e+00 }, <3 x float> zeroinitializer)";
    let packed = "@dx.op.eat.i32(i32 900, %dx.types.Tagi32 { i1 true, i32 5 }, <3 x i32> <i32 1, i32 5, i32 2>)";
    for (result, name, args, expected) in [
        ("void", "eat", whole, eaten),
        ("void", "pass", whole, eaten),
        ("void", "relay", whole, eaten),
        ("void", "pack", "i32 5", packed),
        ("{ i1, i32 }", "give", "", "%dx.types.Tagi32 @dx.op.give.i32(i32 901)"),
        ("i1", "give", "ptr %cell", "%dx.types.Tagf32 @dx.op.give.f32(i32 901)"),
    ] {
        let text = format!(
            r#"declare {result} @{name}(...)
            define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {{
              %cell = alloca float
              call {result} (...) @{name}({args})
              ret void
            }}"#
        );
        assert!(calls(ron, &text, "cs_6_9")[0].ends_with(expected), "{name}");

        // The validator must find the same overload.
        let options = Options::new().table(read_table(&[("t.ron", ron)]).unwrap());
        let options = options.target("cs_6_9".parse().unwrap());
        compile(Module::parse("t.ll", text).unwrap(), &options).unwrap();
    }
}

#[test]
fn a_rule_passes_handles_and_whole_vectors() {
    let ron = r#"(rules: [
        ("get(buffer: Handle, at: i32) -> T", "let [value, _] = RawBufferVectorLoad(buffer, at, undef, 4); value"),
        ("put(buffer: Handle, at: i32, v)", "RawBufferVectorStore(buffer, at, undef, fadd(v, 1), 4)")])"#;
    let buffer = r#"target("dx.RawBuffer", i8, 1, 0)"#;
    let text = format!(
        r#"declare <6 x float> @get({buffer}, i32)
        declare void @put({buffer}, i32, <6 x float>)
        define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {{
          %b = call {buffer} @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
          %v = call <6 x float> @get({buffer} %b, i32 0)
          call void @put({buffer} %b, i32 32, <6 x float> %v)
          ret void
        }}"#
    );
    let options = Options::new()
        .table(read_table(&[("t.ron", ron)]).unwrap())
        .target("cs_6_9".parse().unwrap());
    let container =
        compile(Module::parse("t.ll", text).unwrap(), &options).unwrap().into_container();

    let listing = container.module().unwrap().to_string();
    let counts = [
        "= call %dx.types.ResRet.v6f32",
        "fadd float",
        "call void @dx.op.rawBufferVectorStore.v6f32",
    ];
    assert_eq!(counts.map(|it| listing.matches(it).count()), [1, 6, 1], "{listing}");
    crate::verdicts::assert_accepted(container.as_bytes(), "the shader");
}

#[test]
fn only_long_vectors_stay_whole_and_only_from_6_9() {
    let count = |lanes: u32, profile| {
        let ty = format!("<{lanes} x float>");
        let text = format!(
            "define {ty} @f({ty} %x) {{\n%y = call {ty} @llvm.cos({ty} %x)\nret {ty} %y\n}}"
        );
        calls("()", &text, profile).len()
    };
    assert_eq!([count(4, "lib_6_9"), count(5, "lib_6_9"), count(5, "lib_6_8")], [4, 1, 5]);
}

#[test]
fn folds_nest() {
    let ron = r#"(rules: [
        ("spread(v: i32)", "fold!(sub(v, fold!(v, llvm.smin(acc, v))), add(acc, sub(v, fold!(v, llvm.umin(acc, v)))))"),
        ("shares(v: i32)", "sub(mul(v, 100), fold!(v, add(acc, v)))")])"#;
    let result = |ty: &str, name: &str| {
        let text = format!(
            "declare {ty} @{name}(<3 x i32>)
            define {ty} @f() {{\n%y = call {ty} @{name}(<3 x i32> <i32 7, i32 2, i32 4>)\nret {ty} %y\n}}"
        );
        let options = Options::new().table(read_table(&[("t.ron", ron)]).unwrap());
        let mut module = Module::parse("t.ll", text).unwrap();
        module.lower(&options).unwrap();
        "simplify".parse::<dxil_lowering::Passes>().unwrap().run(&mut module, &options).unwrap();
        module.to_string()
    };
    assert!(result("i32", "spread").contains("ret i32 7"));
    assert!(result("<3 x i32>", "shares").contains("ret <3 x i32> <i32 687, i32 187, i32 387>"));
}

#[test]
fn each_c_function_is_its_op() {
    let options = Options::new().target("lib_6_10".parse().unwrap());
    let mut count = 0;
    for op in TABLE.ops() {
        for (name, overload) in op.c_functions() {
            let ty = |ty: Type| match ty {
                Type::Var(_) => spell(overload.unwrap()),
                Type::Struct(_) | Type::Vector(_) => "void".into(),
                _ => ir_type(op, ty),
            };
            let written = match op.result() {
                Type::Struct(record) => record.fields().len(),
                Type::Vector(vector) => vector.lanes() as usize,
                _ => 0,
            };
            let operands =
                op.operands().iter().map(|it| format!("{} zeroinitializer", ty(it.ty())));
            let args =
                operands.chain(vec!["ptr %p".into(); written]).collect::<Vec<_>>().join(", ");
            let result = ty(op.result());
            let text = format!(
                "declare {result} @{name}(...)\ndefine void @f(ptr %p) {{\ncall {result} (...) @{name}({args})\nret void\n}}"
            );

            let mut module = Module::parse("t.ll", text).unwrap();
            module.lower(&options).unwrap();
            let text = module.to_string();
            let symbol = overload.map_or(op.function(), |it| op.symbol(it).unwrap());
            assert!(text.contains(&format!("@{symbol}(i32 {}", op.opcode() as i32)), "{text}");
            assert_eq!(text.matches("store ").count(), written, "{text}");
            count += 1;
        }
    }
    assert!(count > 300 && TABLE.by_c_function("dx_thread_id").is_some());
}

#[test]
fn a_call_that_nothing_lowers_names_the_nearest() {
    let help = |name: &str, profile: &str| {
        let text = format!(
            r#"declare float @{name}(float)
            define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {{
              call float @{name}(float 1.0)
              ret void
            }}"#
        );
        let table = read_table(&[("t.ron", r#"(rules: [("wobble(x)", "x")])"#)]).unwrap();
        let options = Options::new().table(table).target(profile.parse().unwrap());
        let error = compile(Module::parse("t.ll", text).unwrap(), &options).err()?;
        assert_eq!(error.diagnostics()[0].position().unwrap().0, 3);
        Some(error.diagnostics()[0].help().unwrap().to_owned())
    };
    assert!(
        help("wobbel", "cs_6_0").is_some_and(|it| it.contains("`wobble`") && it.contains("--ops"))
    );
    assert!(help("dx_saturate", "lib_6_3").is_some_and(|it| it.contains("`dx_saturate_f16`")));
    assert!(help("dx_cos_f64", "lib_6_3").is_some_and(|it| it.contains("`dx_cos_f")));
    for name in ["wobbel", "mod", "dx_wave", "dx_user_16"] {
        assert_eq!(help(name, "lib_6_3"), None, "a library may import it");
    }
}

#[test]
fn lowering_alone_says_which_calls_it_leaves() {
    let outcome = |name: &str, attribute: &str, profile: &str| {
        let text = format!(
            "declare float @{name}(float)
            define void @main() {{\ncall float @{name}(float 1.0) {attribute}\nret void\n}}"
        );
        let options = Options::new().target(profile.parse().unwrap());
        let help = |problems: &[dxil_lowering::Diagnostic]| {
            problems.iter().filter_map(|it| it.help()).collect::<String>()
        };
        match Module::parse("t.ll", text).unwrap().lower(&options) {
            Ok(warnings) => Ok(help(&warnings)),
            Err(error) => Err(help(error.diagnostics())),
        }
    };
    assert!(outcome("sqrtff", "", "cs_6_0").unwrap_err().contains("`sqrtf`"));
    assert!(outcome("sqrtff", "", "lib_6_3").unwrap().contains("`sqrtf`"));
    assert!(outcome("func", "", "cs_6_0").unwrap().contains("--ops"));
    assert_eq!(outcome("func", "", "lib_6_3").unwrap(), "");
    assert_eq!(outcome("sqrtf", "nobuiltin", "cs_6_0").unwrap(), "");
}

#[test]
fn an_op_may_take_a_struct_that_is_not_constant() {
    let ron = r#"(structs: [(name: "Mix", fields: ["i32", "f32"])],
        ops: [(opcode: 900, name: "Eat", sig: "fn(mix: Mix)")],
        rules: [("eat(n: i32)", "Eat([n, 1.0])")])"#;
    let text = r#"declare void @eat(i32)
        define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
          %id = call i32 @llvm.dx.thread.id(i32 0)
          call void @eat(i32 %id)
          ret void
        }"#;
    let options = Options::new().table(read_table(&[("t.ron", ron)]).unwrap());
    let options = options.target("cs_6_0".parse().unwrap());
    let built = compile(Module::parse("t.ll", text).unwrap(), &options).unwrap();
    let listing = built.container().module().unwrap().to_string();
    assert_eq!(listing.matches("insertvalue %dx.types.Mix").count(), 2, "{listing}");
}
