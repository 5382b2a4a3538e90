//! What a user's row says of its op reaches every part that asks.

use dxil_lowering::builder::*;
use dxil_lowering::{Container, Error, Options, read_table};

const TABLE: &str = r#"(
    features: [(name: "Teleport", flag: 50, container_bit: 45)],
    ops: [
      (opcode: 900, name: "Paint", overloads: "f", access: StoreTexel, kinds: [Texture2D], features: [Teleport],
       sig: "fn(x: i32, y: i32, canvas: Handle, channels: const i8, ink0: T, ink1: T, ink2: T, ink3: T)",
       roles: [("ink", Value), ("channels", Mask)]),
      (opcode: 901, name: "Peek", overloads: "f", access: LoadInput,
       sig: "fn(column: const i8, id: const i32, row: i32) -> T",
       roles: [("id", Element), ("row", Row), ("column", Column)]),
      (opcode: 902, name: "Size", sig: "fn() -> i32", reads: [Constants], writes: []),
      (opcode: 903, name: "Clock", sig: "fn() -> i32", writes: []),
      (opcode: 904, name: "Odd", class: "IsSpecialFloat", overloads: "f", memory: Pure, eval: IsInfinite),
    ])"#;

fn build(code: impl FnOnce(&Builder)) -> Result<Container, Error> {
    let options = Options::new().table(read_table(&[("t.ron", TABLE)]).unwrap());
    let b = Builder::with_options("ps_6_0".parse().unwrap(), &options);
    code(&b);
    b.ret(());
    b.finish()
}

fn paint(resource: Resource) -> Result<Container, Error> {
    build(|b| {
        let canvas = b.bind("canvas", resource, 1);
        b.op(
            "Paint",
            &[],
            [0.into(), 0.into(), canvas, 15.into()].into_iter().chain([1.0.into(); 4]),
        );
    })
}

#[test]
fn the_validator_and_the_builder_read_access_roles_and_kinds() {
    let rules = |resource| {
        let error = paint(resource).unwrap_err();
        error.diagnostics().iter().filter_map(|it| it.rule()).collect::<Vec<_>>().join(" ")
    };
    let texture = |kind, format| Resource::texture(kind, format);
    assert!(
        rules(texture(TextureKind::Texture2D, Format::F32)).contains("RESOURCECLASSFORUAVSTORE")
    );
    assert!(
        rules(texture(TextureKind::Texture3D, Format::F32).writable())
            .contains("RESOURCEKINDFORTEXTURESTORE")
    );
    let error = paint(texture(TextureKind::Texture2D, Format::U32).writable()).unwrap_err();
    assert!(error.to_string().contains("the overload of `Paint` on this resource"), "{error}");
}

#[test]
fn a_declared_feature_reaches_the_container() {
    let container =
        paint(Resource::texture(TextureKind::Texture2D, Format::F32).writable()).unwrap();
    assert_eq!(container.part(b"SFI0").unwrap().data(), (1u64 << 45).to_le_bytes());

    let folder = tempfile::tempdir().unwrap();
    let [table, shader] = ["t.ron", "t.dxo"].map(|name| folder.path().join(name));
    std::fs::write(&table, TABLE).unwrap();
    std::fs::write(&shader, container.as_bytes()).unwrap();
    let info = crate::support::dxil(&[&"info", &"--ops", &table, &shader]).success();
    assert!(info.contains("Teleport"), "{info}");
}

#[test]
fn usage_masks_follow_the_roles() {
    let container = build(|b| {
        b.input("A", Format::F32.vector(4));
        let value = b.op("Peek", &[Type::F32], [2.into(), 0.into(), 0.into()]);
        b.store(b.output("SV_Target", Format::F32), value);
    });
    let yaml = container.unwrap().to_yaml();
    assert!(yaml.split("OSG1").next().unwrap().contains("ExclusiveMask:   4"), "{yaml}");
}

#[test]
fn effects_and_folding_follow_the_row() {
    let container = build(|b| {
        let twice = |name| b.add(b.op(name, &[], []), b.op(name, &[], []));
        b.op("Clock", &[], []);
        let odd = b.convert_unsigned(b.op("Odd", &[], [f32::INFINITY.into()]), Type::I32);
        b.store(
            b.output("SV_Target", Format::U32),
            b.add(b.add(twice("Size"), twice("Clock")), odd),
        );
    });
    let listing = container.unwrap().module().unwrap().to_string();
    assert_eq!(
        [902, 903, 904].map(|it| listing.matches(&format!("(i32 {it}")).count()),
        [1, 2, 0],
        "{listing}"
    );
}

#[test]
fn a_built_in_op_that_a_table_repeats_keeps_its_access() {
    let ron = r#"(standalone: true, ops: [(opcode: 5, name: "StoreOutput", overloads: "hfwi",
        sig: "fn(id: u32, row: u32, column: u8, value: T)")])"#;
    let table = dxil_lowering::read_table(&[("t.ron", ron)]).unwrap();
    let [own, built_in] = [table, &dxil_ops::TABLE].map(|table| table.get(5).unwrap());
    assert_eq!(own.access(), Some(dxil_ops::Access::StoreOutput));
    assert!(
        own.operands()
            .iter()
            .map(|it| it.role())
            .eq(built_in.operands().iter().map(|it| it.role()))
    );
}

#[test]
fn each_mistake_of_a_row_is_reported() {
    let ron = r#"(ops: [(opcode: 900, name: "X", class: "Unray", overloads: "hq", stages: [Pixle]),
        (opcode: 901, name: "Y", since: 6.8, memory: Pur),
        (opcode: 902, name: "Z", sig: "fn()", speculate: true, eval: Floor),
        (opcode: 902, name: "W", sig: "fn()", reads: [Input, Output], since_in: [([Pixel], "7")],
         method: "a b", rules: [("w()", "W()"), ("v(x)", "Coz(x)")])])"#;
    let error = dxil_lowering::read_table(&[("t.ron", ron)]).unwrap_err();
    let lines = error.diagnostics().iter().map(|it| it.position().unwrap().0);
    assert!(lines.eq([1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 4, 5, 5]), "{error}");
}
