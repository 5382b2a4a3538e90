fn main() -> dxil_naga::Result<()> {
    dxil_naga::build("shaders/triangle.wgsl", &dxil_naga::Options::new())?;
    Ok(())
}
