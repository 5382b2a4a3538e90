//! The crates in `tests/crates`, built outside the workspace as a user would build them.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::support::{Ran, root, run};

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let from = entry.path();
        let to = to.join(entry.file_name());
        if from.is_dir() {
            copy(&from, &to);
        } else {
            let repository = root("").to_str().unwrap().replace('\\', "/");
            fs::write(to, fs::read_to_string(from).unwrap().replace("../../..", &repository))
                .unwrap();
        }
    }
}

#[test]
#[ignore = "compiles the library again"]
fn a_crate_adds_an_op_by_data_alone() {
    for name in ["by-macro", "by-build-script"] {
        let folder = tempfile::tempdir().unwrap();
        copy(&root("tests/crates").join(name), folder.path());
        fs::copy(root("Cargo.lock"), folder.path().join("Cargo.lock")).unwrap();
        let table = folder.path().join("ops.ron");
        let original = fs::read_to_string(&table).unwrap();
        let run_with = |text: &str| -> Ran {
            fs::write(&table, text).unwrap();
            let mut cargo = Command::new(env!("CARGO"));
            cargo.env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("crates"));
            run(cargo.args(["run", "--quiet", "--offline"]).current_dir(&folder))
        };

        let ran = run_with(&original);
        assert!(
            !ran.stderr.contains("ops.rs") && !ran.stderr.contains("main.rs"),
            "{}",
            ran.stderr
        );
        assert!(ran.success().contains("%y = call float @dx.op.unary.f32(i32 900, float %x)"));
        assert!(run_with(&original.replace("900", "901")).success().contains("(i32 901, "));

        let errors = run_with(&original.replace("Unary", "Unray")).failure(101);
        assert_eq!(errors.matches("ops.ron:3:42: unknown class `Unray`").count(), 1, "{errors}");
        assert!(errors.contains("did you mean `Unary`?") && !errors.contains("error["), "{errors}");
    }
}
