//! What `dxil_ops::table!` makes of `small.ron` is `small.expanded`.

use std::{env, fs};

const SNAPSHOT: &str = "tests/expansion/small.expanded";

#[test]
fn a_small_table_expands_as_its_snapshot_shows() {
    let input = quote::quote!("tests/expansion/small.ron");
    let expansion = dxil_ops_codegen::expand(input, Some(&dxil_ops::TABLE));
    let mut file: syn::File = syn::parse2(expansion).unwrap();

    // The last item makes cargo watch the table, by a path that differs between machines.
    let watcher = file.items.pop().unwrap();
    assert!(quote::quote!(#watcher).to_string().contains("small.ron"));

    let expanded = prettyplease::unparse(&file);
    if env::var_os("BLESS").is_some() {
        fs::write(SNAPSHOT, &expanded).unwrap();
    }
    let recorded = fs::read_to_string(SNAPSHOT).unwrap();
    assert!(recorded == expanded, "{SNAPSHOT} is out of date; run the tests with BLESS=1");
}
