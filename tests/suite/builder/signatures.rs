//! Inputs and outputs, against DXC's for the same HLSL.

use dxil_lowering::builder::*;

use super::against_dxc::assert_like_dxc;
use super::{finish, start};

/// An input or output: its declaration in HLSL up to its name, its semantic, and its format.
type Element = (&'static str, &'static str, Semantic, Format);

fn element(declaration: &'static str, name: &'static str) -> Element {
    let words: Vec<&str> = declaration.split(' ').collect();
    let (ty, modes) = words.split_last().unwrap();
    let scalar = ty.trim_end_matches(['1', '2', '3', '4']);
    let format = match scalar {
        "float" => Format::F32,
        "uint" => Format::U32,
        "int" => Format::I32,
        "bool" => Format::BOOL,
        "float16_t" | "min16float" => Format::F16,
        "uint16_t" | "min16uint" => Format::U16,
        _ => Format::I16,
    };
    let (stem, rows) =
        name.split_once('[').map_or((name, None), |(stem, rows)| (stem, rows[..1].parse().ok()));
    let semantic = rows.into_iter().fold(Semantic::new(stem), Semantic::rows);
    let mode = match modes {
        [] => None,
        ["nointerpolation"] => Some(Interpolation::Flat),
        ["linear"] => Some(Interpolation::Linear),
        ["centroid"] => Some(Interpolation::Centroid),
        ["sample"] => Some(Interpolation::Sample),
        ["noperspective"] => Some(Interpolation::NoPerspective),
        ["noperspective", "centroid"] => Some(Interpolation::NoPerspectiveCentroid),
        _ => Some(Interpolation::NoPerspectiveSample),
    };
    let semantic = mode.into_iter().fold(semantic, Semantic::interpolation);
    (declaration, name, semantic, format.vector(ty[scalar.len()..].parse().unwrap_or(1)))
}

/// Compares a shader that writes the sum of the first lane of each input to all of each output.
/// An element is written `float2 TEXCOORD1`, or `float2 TEXCOORD1[3]` for an array.
#[track_caller]
fn compare_signatures(profile: &str, inputs: &[&'static str], outputs: &[&'static str]) {
    let parse =
        |text: &&'static str| text.rsplit_once(' ').map(|(ty, name)| element(ty, name)).unwrap();
    let b = start(profile);
    if inputs.iter().any(|input| input.contains("min16")) {
        b.minimum_precision();
    }
    let mut parameters = Vec::new();
    let mut code = String::new();
    let mut declare = |direction: &str, declaration: &str, name: &str| {
        let (semantic, rows) = name.split_at(name.find('[').unwrap_or(name.len()));
        let variable = format!("v{}", parameters.len());
        parameters.push(format!("{direction} {declaration} {variable}{rows} : {semantic}"));
        (variable, rows.get(1..2).map(|rows| rows.parse::<u32>().unwrap()))
    };
    let mut sum = Value::from(0.0);
    for (declaration, name, semantic, format) in inputs.iter().map(parse) {
        let (variable, rows) = declare("in", declaration, name);
        let mut input = b.input(semantic, format);
        code += &format!("sum += {variable}{}.x;", if rows.is_some() { "[uint(sum)]" } else { "" });
        if rows.is_some() {
            input = b.member(input, b.convert_unsigned(sum, Type::I32));
        }
        sum = b.add(sum, b.convert_unsigned(b.swizzle(b.load(input), &[0]), Type::F32));
    }
    for (declaration, name, semantic, format) in outputs.iter().map(parse) {
        let (variable, rows) = declare("out", declaration, name);
        let output = b.output(semantic, format);
        let ty = match declaration.rsplit(' ').next().unwrap().trim_end_matches(['2', '3', '4']) {
            "float" => Type::F32,
            "float16_t" | "min16float" => Type::F16,
            "int16_t" | "uint16_t" | "min16int" | "min16uint" => Type::I16,
            _ => Type::I32,
        };
        let lanes = declaration[declaration.len() - 1..].parse().unwrap_or(1);
        let value = match declaration.contains("bool") {
            true => b.compare(Compare::Ne, sum, 0.0),
            false => b.convert_unsigned(sum, ty),
        };
        let value = b.swizzle(value, &vec![0; lanes]);
        for row in 0..rows.unwrap_or(1) {
            code +=
                &format!("{variable}{} = sum;", rows.map_or(String::new(), |_| format!("[{row}]")));
            b.store(rows.map_or(output, |_| b.member(output, row)), value);
        }
    }
    let hlsl = format!("void main({}) {{ float sum = 0; {code} }}", parameters.join(", "));
    assert_like_dxc(&finish(b), &hlsl);
}

const VARYINGS: [&str; 16] = [
    "float2 A",
    "centroid float2 B",
    "nointerpolation float C",
    "uint2 D",
    "float2 E",
    "sample float3 F",
    "noperspective float G",
    "noperspective centroid float3 H",
    "noperspective sample float2 I",
    "linear float3 J4[3]",
    "float K[2]",
    "int L",
    "bool2 M",
    "float4 SV_Position",
    "float2 SV_ClipDistance0",
    "float3 SV_CullDistance1",
];

#[test]
fn vertex_signatures() {
    let inputs =
        ["float3 POSITION", "uint SV_VertexID", "int2 BONES1[2]", "uint SV_InstanceID", "bool2 B"];
    compare_signatures("vs_6_0", &inputs, &VARYINGS);
    let outputs = [
        "uint SV_RenderTargetArrayIndex",
        "uint SV_ViewportArrayIndex",
        "uint SV_ShadingRate",
        "float4 sv_position",
    ];
    compare_signatures("vs_6_4", &["uint SV_ViewID", "float4 SV_Position"], &outputs);
    let inputs = ["int SV_StartVertexLocation", "uint SV_StartInstanceLocation", "float A"];
    compare_signatures("vs_6_8", &inputs, &["float SV_ClipDistance[2]", "uint SV_InstanceID"]);
    let narrow = ["float16_t2 A", "float B", "float16_t C", "uint16_t D", "uint E", "int16_t3 F"];
    compare_signatures("vs_6_2", &narrow, &narrow);
}

#[test]
fn pixel_signatures() {
    compare_signatures(
        "ps_6_0",
        &VARYINGS,
        &["float4 SV_Target", "uint2 SV_Target3", "float SV_Depth"],
    );
    let inputs = [
        "uint A",
        "uint SV_PrimitiveID",
        "bool SV_IsFrontFace",
        "uint SV_SampleIndex",
        "uint SV_Coverage",
        "uint SV_RenderTargetArrayIndex",
        "uint SV_ViewportArrayIndex",
        "uint SV_InstanceID",
    ];
    compare_signatures(
        "ps_6_0",
        &inputs,
        &["uint SV_Coverage", "uint SV_StencilRef", "float3 SV_Target1"],
    );
    let inputs = [
        "centroid float4 SV_Position",
        "uint SV_InnerCoverage",
        "uint SV_ViewID",
        "uint SV_ShadingRate",
    ];
    compare_signatures("ps_6_4", &inputs, &["float SV_DepthGreaterEqual"]);
    let inputs = [
        "sample float4 SV_Position",
        "float3 SV_Barycentrics",
        "noperspective float3 SV_Barycentrics1",
    ];
    compare_signatures("ps_6_1", &inputs, &["float SV_DepthLessEqual", "int4 SV_Target7"]);
    compare_signatures(
        "ps_6_6",
        &["float16_t3 A", "float B", "float16_t C"],
        &["float16_t4 SV_Target"],
    );
}

#[test]
fn minimum_precision_shares_rows_with_words() {
    let narrow =
        ["min16float2 A", "float B", "min16float C", "min16uint D", "uint E", "min16int2 F"];
    compare_signatures("vs_6_0", &narrow, &narrow);
    compare_signatures("ps_6_0", &narrow, &["min16float4 SV_Target", "min16uint SV_Target1"]);
}

#[test]
fn early_depth_and_evaluation() {
    let b = start("ps_6_1");
    b.early_depth_stencil();
    let smooth = b.input("A", Format::F32);
    let flat = b.input(Semantic::new("B").interpolation(Interpolation::Flat), Format::F32);
    let centroid = b.dx().eval_centroid(Type::F32, b.signature_id(smooth), 0, 0);
    let corner = b.dx().attribute_at_vertex(Type::F32, b.signature_id(flat), 0, 0, 2);
    b.store(
        b.output("SV_Target", Format::F32),
        b.add(b.add(centroid, corner), b.add(b.load(smooth), b.load(flat))),
    );
    let hlsl =
        "[earlydepthstencil] float main(float a : A, nointerpolation float b : B) : SV_Target {
        return EvaluateAttributeCentroid(a) + GetAttributeAtVertex(b, 2) + a + b;
    }";
    assert_like_dxc(&finish(b), hlsl);
}
