//! The exports, with descriptions that must stay text.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use super::mine;
use crate::support::{dxil, run, tool};

const DESCRIPTION: &str = r#"Says "hé" */ /* a | b \ `c` <b>d</b> [e](f) ??/ %s {}"#;

fn export(format: &str) -> String {
    dxil(&[&"ops", &"export", &"--format", &format, &"--ops", &mine()]).success()
}

/// What the program in `source` prints, when `compiler` has made it without a warning.
fn output_of(compiler: &Path, flags: &str, file: &str, source: String) -> String {
    let folder = tempfile::tempdir().unwrap();
    let (file, program) = (folder.path().join(file), folder.path().join("program.exe"));
    fs::write(&file, source).unwrap();
    run(Command::new(compiler).args(flags.split(' ')).arg(file).arg("-o").arg(&program)).success();
    run(&mut Command::new(program)).success()
}

#[test]
fn json() {
    let rows: Vec<Value> = serde_json::from_str(&export("json")).unwrap();
    let row = rows.iter().find(|row| row["opcode"] == 900).unwrap();
    assert_eq!(row["description"], DESCRIPTION);
}

#[test]
fn c() {
    let main = r#"
        #include <stdio.h>
        int main(void) {
            printf("%d %d %s %d ", DXIL_OP_Cos, DXIL_Spin_Right, dxil_op_find(13)->name, !dxil_op_find(226));
            printf("%x %s", DXIL_Sides_FarEnd, dxil_op_find(DXIL_OP_Twirl)->description);
        }
    "#;
    for (compiler, standard, file) in [("gcc", "c99", "main.c"), ("g++", "c++11", "main.cpp")] {
        let Some(compiler) = tool(compiler) else { continue };
        let flags = format!("-std={standard} -Wall -Wextra -pedantic -Werror");
        let printed = output_of(&compiler, &flags, file, export("c") + main);
        assert_eq!(printed, format!("12 1 Sin 1 80000000 {DESCRIPTION}"));
    }
}

#[test]
fn c_refuses_names_that_collide() {
    let set = |name, value| format!(r#"(name: "{name}", repr: I8, values: [("{value}", 0)])"#);
    for (enums, identifier) in [
        ([set("A_B", "C"), set("A", "B_C")], "DXIL_A_B_C"),
        ([set("A_B", "C"), set("A", "B")], "DXIL_A_B"),
        ([set("OP_HitObject", "MakeMiss"), set("A", "B")], "DXIL_OP_HitObject_MakeMiss"),
        ([set("OPS_H", "A"), set("A", "B")], "DXIL_OPS_H"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let (table, header) = (folder.path().join("t.ron"), folder.path().join("ops.h"));
        fs::write(&table, format!("(enums: [{}])", enums.join(", "))).unwrap();

        let ran = dxil(&[&"ops", &"export", &"--format=c", &"--ops", &table, &"-o", &header]);
        assert!(ran.failure(1).contains(&format!("both be `{identifier}`")) && !header.exists());
    }
}

#[test]
fn rust() {
    let Some(rustc) = tool("rustc") else { return };
    let main = r#"
        fn main() {
            let op = OPS.iter().find(|op| op.opcode == OpCode::Twirl as u32).unwrap();
            print!("{} {:x} {}", Spin::Right as u32, Sides::FAR_END, op.description);
        }
    "#;
    let printed = output_of(&rustc, "-Dwarnings -Adead_code", "main.rs", export("rust") + main);
    assert_eq!(printed, format!("1 80000000 {DESCRIPTION}"));
}

#[test]
fn markdown() {
    let page = export("markdown");
    let escaped = r#"| Says "hé" \*/ /\* a \| b \\ \`c\` \<b\>d\</b\> \[e\](f) ??/ %s {} |"#;
    assert!(page.contains(escaped) && page.contains(r"## Made \| up \*/"));
    let cells = |line: &str| line.replace(r"\\", "").replace(r"\|", "").matches('|').count();
    for table in page.split("\n\n").filter(|block| block.starts_with('|')) {
        let heading = cells(table.lines().next().unwrap());
        assert!(table.lines().all(|line| cells(line) == heading), "{table}");
    }
}
