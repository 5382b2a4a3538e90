//! `dxil ops diff`: from a dump of DXC's database to rows.

use dxil_lowering::read_table;
use dxil_ops::{Role, TABLE};
use dxil_ops_codegen::export;
use serde_json::{Value, json};

use crate::support::{dxil, root};

fn dump() -> Vec<Value> {
    serde_json::from_str(&std::fs::read_to_string(root("tests/spec/ops.json")).unwrap()).unwrap()
}

#[test]
fn the_table_agrees_with_the_dump() {
    assert_eq!(dxil(&[&"ops", &"diff", &root("tests/spec/ops.json")]).success(), "");
}

#[test]
fn every_row_comes_back_from_the_dump() {
    let text = export::ron(&TABLE).unwrap();
    let declarations = &text[..text.find("  classes: [").unwrap()];
    let empty = format!("{declarations})");
    let dump = json!(dump()).to_string();

    let rows = export::diff(read_table(&[("empty.ron", &empty)]).unwrap(), &dump).unwrap().unwrap();
    let table = read_table(&[("empty.ron", &empty), ("rows.ron", &rows)]).unwrap();
    assert_eq!((table.ops().count(), table.reserved().count()), (314, 33));
    assert_eq!(export::diff(table, &dump), Ok(None));
}

#[test]
fn new_and_changed_rows_are_printed_and_keep_what_only_the_table_knows() {
    let mut dump = dump();
    dump[67]["shader_model"] = json!("6.1");
    dump[305] = json!({"opcode": 305, "name": "WaveRotate", "class": "Rotate", "function": "dx.op.rotate",
        "category": "Wave \"new\"", "overloads": "hf", "attribute": "", "shader_model": "6.11", "stages": ["compute"],
        "result": "$o", "operands": [{"name": "value", "type": "$o"}], "flags": ["wave"]});
    let folder = tempfile::tempdir().unwrap();
    let [dump_file, rows_file] = ["ops.json", "rows.ron"].map(|name| folder.path().join(name));
    std::fs::write(&dump_file, json!(dump).to_string()).unwrap();

    let run = std::process::Command::new(env!("CARGO_BIN_EXE_dxil"))
        .args(["ops", "diff"])
        .arg(&dump_file)
        .output()
        .unwrap();
    assert_eq!((run.status.code(), &run.stderr[..]), (Some(1), &b""[..]));
    std::fs::write(&rows_file, &run.stdout).unwrap();
    assert_eq!(dxil(&[&"ops", &"diff", &"--ops", &rows_file, &dump_file]).success(), "");

    let table = read_table(&[("rows.ron", str::from_utf8(&run.stdout).unwrap())]).unwrap();
    let [store, rotate] = table.own_ops() else { panic!("{table:?}") };
    assert_eq!((store.since().minor(), store.operands_with(Role::Value).count()), (1, 4));
    assert_eq!(rotate.features()[0].0.name(), "WaveOps");
}

#[test]
fn what_no_row_can_say_is_a_comment() {
    let mut dump = dump();
    dump[12]["result"] = json!("cube\n(");
    dump.remove(13);
    let rows = export::diff(&TABLE, &json!(dump).to_string()).unwrap().unwrap();
    assert!(
        rows.contains("// The dump lacks Sin")
            && rows.contains("// Cos is left out: declare a struct"),
        "{rows}"
    );
    assert!(export::diff(&TABLE, "{}").is_err());
}

#[test]
fn a_renamed_operand_loses_nothing_and_a_changed_one_says_what() {
    let rows = |field: &str, value: &str| {
        let mut dump = dump();
        dump[60]["operands"][9][field] = json!(value);
        export::diff(&TABLE, &json!(dump).to_string()).unwrap().unwrap()
    };
    let table = read_table(&[("rows.ron", &rows("name", "lodClamp"))]).unwrap();
    let [new, old] = [table, &TABLE].map(|table| table.get(60).unwrap());
    assert_eq!((new.access(), new.features()), (old.access(), old.features()));
    assert_eq!(new.operands()[9].role(), Some(Role::Clamp));

    assert!(
        rows("type", "i32").contains("Sample has changed, so give its row these again: access")
    );
}
