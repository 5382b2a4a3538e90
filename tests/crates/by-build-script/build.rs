fn main() -> Result<(), dxil_ops_codegen::Error> {
    dxil_ops_codegen::generate(&["ops.ron"], &dxil_ops::TABLE, "ops.rs")
}
