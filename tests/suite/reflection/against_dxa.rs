//! Our JSON, spelt as `dxa -dumpreflection` spells Direct3D's reflection.

use std::process::Command;

use dxil_lowering::{Container, Options};
use serde_json::Value;

use super::open;
use crate::support::{containers, run, tool};

/// What comes before the names of enums' variants.
const PREFIXES: &str = "D3D_CT_ D3D_SVC_ D3D_SVT_ D3D_SIT_ D3D_RETURN_TYPE_ D3D_SRV_DIMENSION_ \
    D3D_NAME_ D3D_REGISTER_COMPONENT_ D3D_MIN_PRECISION_ D3D_PRIMITIVE_TOPOLOGY_ D3D_PRIMITIVE_ \
    D3D_TESSELLATOR_OUTPUT_ D3D_TESSELLATOR_PARTITIONING_ D3D_TESSELLATOR_DOMAIN_";

/// The keys of the lines that say nothing, or only how many of the others follow.
const LEFT_OUT: &str = "Flags, DefaultValue, CBuffer, FunctionParameterCount, HasReturn, \
    PatchConstantParameters, InputParameters, OutputParameters, InputParameter Elements, \
    OutputParameter Elements, PatchConstantParameter Elements";

/// The lines with a value, whose variants are in lower case and have no prefix or `_`.
fn lines_of_dxa(dump: &str) -> Vec<String> {
    let reflection = dump.lines().skip_while(|line| !line.starts_with("ID3D12"));
    let pairs = reflection.filter_map(|line| line.trim_start().split_once(": "));
    let kept = pairs.filter(|(key, _)| !LEFT_OUT.split(", ").any(|other| other == *key));
    let line = |(key, value): (&str, &str)| {
        let variant = PREFIXES.split(' ').find_map(|prefix| value.strip_prefix(prefix));
        let value = match (key, variant) {
            (_, Some(variant)) => variant.replace('_', "").to_lowercase(),
            ("Mask" | "ReadWriteMask", _) => value.split(['(', ')']).nth(1).unwrap().to_owned(),
            _ => value.to_owned(),
        };
        format!("{key}: {value}")
    };
    kept.map(line).collect()
}

#[derive(Default)]
struct Lines(Vec<String>);

fn items(list: &Value) -> &[Value] {
    list.as_array().unwrap()
}

fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

fn number(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

impl Lines {
    fn add(&mut self, key: &str, value: impl std::fmt::Display) {
        self.0.push(format!("{key}: {value}"));
    }

    /// Adds each `Key=field` of `object`. A `~` in place of `=` marks an enum.
    fn fields(&mut self, object: &Value, fields: &str) {
        for pair in fields.split(", ") {
            let (key, field) = pair.split_once(['=', '~']).unwrap();
            let value = text(&object[field]);
            self.add(key, if pair.contains('~') { value.to_lowercase() } else { value });
        }
    }

    fn flags(&mut self, bits: usize, names: &[&str]) {
        let set = names.iter().enumerate().filter(|(bit, _)| bits >> bit & 1 != 0);
        let set = Vec::from_iter(set.map(|(_, name)| format!("D3D_{name}"))).join(" | ");
        self.add("uFlags", if bits == 0 { "0".into() } else { format!("({set})") });
    }

    fn version(&mut self, stage: &str, target: &str) {
        const STAGES: &str = "Pixel Vertex Geometry Hull Domain Compute Library RayGeneration \
            Intersection AnyHit ClosestHit Miss Callable Mesh Amplification";
        let name = STAGES.split(' ').find(|name| name.eq_ignore_ascii_case(stage));
        let minor = target.rsplit('_').next().unwrap().replace('x', "15");
        self.add("Shader Version", format!("{} 6.{minor}", name.unwrap_or("<unknown>")));
    }

    fn library(&mut self, all: &Value) {
        self.add("Creator", "<nullptr>");
        self.add("FunctionCount", items(&all["functions"]).len());
        for function in items(&all["functions"]) {
            let symbol = text(&function["symbol"]).replace('\x01', "\\01");
            self.add("D3D12_FUNCTION_DESC: Name", symbol);
            self.version(&text(&function["stage"]), &text(&all["target"]));
            self.add("Creator", "<nullptr>");
            let features = format!("{:#x}", number(&function["required_features"]));
            self.add("RequiredFeatureFlags", if features == "0x0" { "0" } else { &features });
            let [buffers, bindings] = ["buffers", "bindings"].map(|key| {
                Vec::from_iter(items(&function[key]).iter().map(|at| all[key][number(at)].clone()))
            });
            self.add("ConstantBuffers", buffers.len());
            self.add("BoundResources", bindings.len());
            self.resources(&buffers, &bindings);
        }
    }

    fn shader(&mut self, all: &Value, stage: &str) {
        const COUNTS: &str = "InstructionCount TempArrayCount DynamicFlowControlCount \
            ArrayInstructionCount TextureNormalInstructions TextureLoadInstructions \
            TextureCompInstructions TextureBiasInstructions TextureGradientInstructions \
            FloatInstructionCount IntInstructionCount UintInstructionCount CutInstructionCount \
            EmitInstructionCount cBarrierInstructions cInterlockedInstructions \
            cTextureStoreInstructions";
        self.version(stage, &text(&all["target"]));
        self.add("Creator", all["creator"].as_str().unwrap_or("<nullptr>"));
        self.add("ConstantBuffers", items(&all["buffers"]).len());
        self.add("BoundResources", items(&all["bindings"]).len());
        self.primitives(&all["primitives"], stage);
        COUNTS.split(' ').for_each(|key| self.add(key, all["counts"][key].as_u64().unwrap_or(0)));

        for row in ["inputs", "outputs", "patch_constants"].iter().flat_map(|key| items(&all[key]))
        {
            let semantic =
                format!("{} SemanticIndex: {}", text(&row["semantic_name"]), row["semantic_index"]);
            self.add("D3D12_SIGNATURE_PARAMETER_DESC: SemanticName", semantic);
            self.fields(
                row,
                "Register=register, SystemValueType~system_value, \
                ComponentType~component_type, Mask=mask, ReadWriteMask=read_write_mask, \
                Stream=stream, MinPrecision~min_precision",
            );
        }
        self.resources(items(&all["buffers"]), items(&all["bindings"]));
    }

    fn primitives(&mut self, own: &Value, stage: &str) {
        let named =
            |key: &str, names: &'static str| names.split(' ').nth(number(&own[key])).unwrap();
        if stage == "geometry" {
            self.fields(
                own,
                "cGSInstanceCount=instances, GSMaxOutputVertexCount=max_output_vertices",
            );
            let topologies = "undefined pointlist linelist linestrip trianglelist trianglestrip";
            self.add("GSOutputTopology", named("output_topology", topologies));
        } else if matches!(stage, "hull" | "domain") {
            self.fields(own, "cControlPoints=control_points");
        }
        if matches!(stage, "geometry" | "hull") {
            let plain = "undefined point line triangle - - lineadj triangleadj";
            match number(&own["input_primitive"]) {
                ..8 => self.add("InputPrimitive", named("input_primitive", plain)),
                patch => self.add("InputPrimitive", format!("{}controlpointpatch", patch - 7)),
            }
        }
        if stage == "hull" {
            let primitives = "undefined point line trianglecw triangleccw";
            self.add("HSOutputPrimitive", named("output_primitive", primitives));
            let partitionings = "undefined integer pow2 fractionalodd fractionaleven";
            self.add("HSPartitioning", named("partitioning", partitionings));
        }
        if matches!(stage, "hull" | "domain") {
            self.add("TessellatorDomain", named("domain", "undefined isoline tri quad"));
        }
    }

    fn resources(&mut self, buffers: &[Value], bindings: &[Value]) {
        for buffer in buffers {
            let is_unknown = buffer["buffer_type"] == "TBuffer" && buffer["size"] == 0;
            let name = if is_unknown { "<nullptr>".into() } else { text(&buffer["name"]) };
            self.add("D3D12_SHADER_BUFFER_DESC: Name", name);
            self.fields(buffer, "Type~buffer_type, Size=size");
            self.add("uFlags", 0);
            self.add("Num Variables", items(&buffer["variables"]).len());
            for variable in items(&buffer["variables"]) {
                self.fields(
                    variable,
                    "D3D12_SHADER_VARIABLE_DESC: Name=name, Size=size, StartOffset=offset",
                );
                self.flags((variable["is_used"] == true).into(), &["SVF_USED"]);
                self.ty(&variable["type"], 0);
            }
        }
        for binding in bindings {
            self.fields(
                binding,
                "D3D12_SHADER_INPUT_BIND_DESC: Name=name, Type~input_type, uID=id, \
                BindCount=bind_count, BindPoint=bind_point, Space=space",
            );
            match binding["return_type"] {
                Value::Null => self.add("ReturnType", "<unknown: 0>"),
                _ => self.fields(binding, "ReturnType~return_type"),
            }
            self.fields(binding, "Dimension~dimension, NumSamples (or stride)=samples");
            let names = [
                "SIF_USERPACKED",
                "SIF_COMPARISON_SAMPLER",
                "SIF_TEXTURE_COMPONENT_0",
                "SIF_TEXTURE_COMPONENT_1",
            ];
            self.flags(number(&binding["flags"]), &names);
        }
    }

    fn ty(&mut self, ty: &Value, offset: usize) {
        let is_unknown = ty["class"] == "Scalar" && ty["rows"] == 0;
        let name = if is_unknown { "<nullptr>".into() } else { text(&ty["name"]) };
        self.add("D3D12_SHADER_TYPE_DESC: Name", name);
        self.fields(ty, "Class~class, Type~base, Elements=elements, Rows=rows, Columns=columns");
        self.add("Members", items(&ty["members"]).len());
        self.add("Offset", offset);
        items(&ty["members"]).iter().for_each(|it| self.ty(&it["type"], number(&it["offset"])));
    }
}

/// The first line in which we differ from `dxa`, if that is there to ask.
fn disagreement(container: &Container) -> Option<String> {
    let summary = container.summary(&Options::new()).unwrap().to_json();
    let all = &serde_json::from_str::<Value>(&summary).unwrap()["reflection"];
    let mut ours = Lines::default();
    match container.reflection().unwrap().target.stage().name() {
        "library" => ours.library(all),
        stage => ours.shader(all, stage),
    }

    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, container.as_bytes()).unwrap();
    let dump = run(Command::new(tool("dxa")?).arg("-dumpreflection").arg(file.path())).success();
    let theirs = lines_of_dxa(&dump);
    let at = (0..ours.0.len().max(theirs.len())).find(|&at| ours.0.get(at) != theirs.get(at))?;
    let subject = theirs[..at].iter().rfind(|line| line.contains("Name: "));
    Some(format!("after {subject:?}, we have {:?} and dxa {:?}", ours.0.get(at), theirs.get(at)))
}

#[track_caller]
pub fn assert_agrees(container: &Container, name: &str) {
    assert_eq!(disagreement(container), None, "{name}");
}

/// Those of the corpus, and of the folder that `CONTAINERS` names.
pub fn all_containers() -> Vec<std::path::PathBuf> {
    let more =
        std::env::var_os("CONTAINERS").into_iter().flat_map(|it| std::fs::read_dir(it).unwrap());
    let more = more.map(|entry| entry.unwrap().path());
    let more = more.filter(|path| path.extension().is_some_and(|ending| ending == "dxo"));
    containers().into_iter().chain(more).collect()
}

#[test]
fn we_read_what_direct3d_reads_with_and_without_stat() {
    let mut differences = Vec::new();
    for path in all_containers() {
        let mut container = open(&path);
        differences.extend(disagreement(&container).map(|it| format!("{}: {it}", path.display())));
        if container.remove_part(b"STAT").is_some() {
            let found = disagreement(&container);
            differences.extend(found.map(|it| format!("{} without STAT: {it}", path.display())));
        }
    }
    assert!(differences.is_empty(), "{} differ:\n{}", differences.len(), differences.join("\n"));
}
