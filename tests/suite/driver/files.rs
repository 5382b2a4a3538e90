//! No command loses a file.

use std::collections::BTreeMap;
use std::fs::{self, File, Permissions};
use std::io::Write;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::PathBuf;

use super::Folder;
use crate::support::{dxil_command, run};

const TABLE: &str = r#"(ops: [(opcode: 900, name: "Mine", sig: "fn()")])"#;

/// Each command with all the files that it reads, which are the words with a dot.
const COMMANDS: [&str; 9] = [
    "lower a.ll --ops t.ron -o",
    "opt -S a.ll --ops t.ron -o",
    "build --no-dxv a.ll --ops t.ron -o",
    "build a.ll --ops t.ron -Fc",
    "dis a.dxo --ops t.ron -o",
    "asm a.ll --like a.dxo --ops t.ron -o",
    "to-yaml a.dxo --ops t.ron -o",
    "from-yaml a.yaml --ops t.ron -o",
    "ops export --format json --ops t.ron -o",
];

impl Folder {
    fn with_every_kind_of_input() -> Self {
        let folder = Self::new();
        folder.dxil("build --no-dxv a.ll -o a.dxo").success();
        folder.dxil("to-yaml a.dxo -o a.yaml").success();
        fs::write(folder.path("t.ron"), TABLE).unwrap();
        folder
    }

    fn contents(&self) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
        let paths = fs::read_dir(&self.0).unwrap().map(|entry| entry.unwrap().path());
        paths.map(|path| (path.clone(), fs::read(path).ok())).collect()
    }
}

#[test]
fn no_input_is_written_over_however_it_is_spelt() {
    let folder = Folder::with_every_kind_of_input();
    symlink(".", folder.path("here")).unwrap();
    for input in ["a.ll", "a.dxo", "a.yaml", "t.ron"] {
        symlink(input, folder.path(&format!("soft-{input}"))).unwrap();
        fs::hard_link(folder.path(input), folder.path(&format!("hard-{input}"))).unwrap();
    }

    let before = folder.contents();
    for command in COMMANDS {
        for input in command.split(' ').filter(|word| word.contains('.')) {
            for start in ["", "./", "here/", "missing/../", "soft-", "hard-"] {
                let call = format!("{command} {start}{input}");
                assert!(folder.dxil(&call).failure(2).contains("both an input and an"), "{call}");
            }
        }
    }
    folder.dxil("sign a.dxo --ops t.ron -o soft-t.ron").failure(2);
    assert!(folder.contents() == before);

    folder.dxil("sign a.dxo -o soft-a.dxo").success();
}

#[test]
fn an_output_named_after_an_entry_point_spares_a_table() {
    let folder = Folder::new();
    fs::write(folder.path("a.wgsl"), "@compute @workgroup_size(1) fn main() {}").unwrap();
    fs::write(folder.path("a.main.dxo"), TABLE).unwrap();

    let errors = folder.dxil("build --no-dxv a.wgsl --ops a.main.dxo -o .").failure(2);
    assert!(errors.contains("both an input and an"), "{errors}");
    assert_eq!(fs::read_to_string(folder.path("a.main.dxo")).unwrap(), TABLE);
}

#[test]
fn the_files_behind_the_standard_streams_count_too() {
    let folder = Folder::with_every_kind_of_input();
    let before = folder.contents();
    let open = || File::options().read(true).append(true).open(folder.path("a.dxo")).unwrap();

    run(dxil_command().current_dir(&folder.0).args(["dis", "-o", "a.dxo"]).stdin(open()))
        .failure(2);
    run(dxil_command().current_dir(&folder.0).args(["dis", "a.dxo"]).stdout(open())).failure(2);
    assert!(folder.contents() == before);
}

#[test]
fn two_outputs_never_share_a_file() {
    let folder = Folder::new();
    fs::write(folder.path("old"), "old").unwrap();
    fs::hard_link(folder.path("old"), folder.path("hard")).unwrap();
    fs::create_dir(folder.path("out")).unwrap();
    for (link, target) in [("dangling", "new"), ("here", "."), ("out/b.dxo", "a.dxo")] {
        symlink(target, folder.path(link)).unwrap();
    }

    let before = folder.contents();
    for rest in [
        "-o new -Fc ./new",
        "-o new -Fc dangling",
        "-o new -Fc here/new",
        "-o old -Fc hard",
        "-o - -Fc -",
        "-o made/ -Fc made/../made/a.dxo",
        "b.ll -o out",
    ] {
        let errors = folder.dxil(&format!("build --no-dxv a.ll {rest}")).failure(2);
        assert!(errors.contains("would be written for both"), "{rest}: {errors}");
    }
    assert!(folder.contents() == before);
}

#[test]
fn a_failure_replaces_neither_output() {
    let folder = Folder::new();
    fs::write(folder.path("old"), "old").unwrap();
    fs::write(folder.path("locked"), "locked").unwrap();
    fs::set_permissions(folder.path("locked"), Permissions::from_mode(0o444)).unwrap();
    symlink("missing/../loop", folder.path("loop")).unwrap();

    let before = folder.contents();
    for bad in ["missing/out", "locked", "old/out", "loop", &"long".repeat(100)] {
        for outputs in [format!("-o old -Fc {bad}"), format!("-Fc old -o {bad}")] {
            let errors = folder.dxil(&format!("build --no-dxv a.ll {outputs}")).failure(1);
            assert!(errors.contains(&format!("cannot write {bad}")), "{errors}");
        }
    }
    assert!(folder.contents() == before);
}

#[test]
fn a_path_may_lead_out_of_a_missing_folder() {
    let folder = Folder::new();
    folder.dxil("build --no-dxv a.ll -o missing/../made/").success();
    assert!(folder.path("made/a.dxo").is_file());
}

#[test]
fn links_are_written_through_and_read_only_files_stay() {
    let folder = Folder::with_every_kind_of_input();
    fs::create_dir(folder.path("sub")).unwrap();
    symlink("sub/second", folder.path("first")).unwrap();
    symlink("target", folder.path("sub/second")).unwrap();

    let target = folder.path("sub/target");
    for command in COMMANDS.into_iter().chain(["sign a.dxo -o"]) {
        let call = format!("{command} first");
        folder.dxil(&call).success();
        let written = folder.read(&target);

        fs::write(&target, "old").unwrap();
        fs::set_permissions(&target, Permissions::from_mode(0o440)).unwrap();
        assert!(folder.dxil(&call).failure(1).contains("read-only"), "{call}");
        assert_eq!(folder.read(&target), b"old");

        fs::set_permissions(&target, Permissions::from_mode(0o640)).unwrap();
        folder.dxil(&call).success();
        assert!(folder.read(&target) == written && folder.path("first").is_symlink(), "{call}");
        assert_eq!(target.metadata().unwrap().permissions().mode() & 0o777, 0o640);
        fs::remove_file(&target).unwrap();
    }
}

#[test]
fn a_table_may_come_from_a_pipe() {
    let folder = Folder::new();
    let piped = |words: &str| {
        let (reader, mut writer) = std::io::pipe().unwrap();
        writer.write_all(TABLE.as_bytes()).unwrap();
        drop(writer);
        run(dxil_command().current_dir(&folder.0).args(words.split(' ')).stdin(reader))
    };
    for words in ["ops list", "ops show Mine", "ops export --format json"] {
        assert!(piped(&format!("{words} --ops -")).success().contains("Mine"), "{words}");
    }
    piped("build --no-dxv a.ll b.ll -o out --ops -").success();
    assert!(piped("lower --ops -").failure(2).contains("only once"));
}
