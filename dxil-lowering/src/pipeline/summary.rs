//! What is in a container, as rows that are shown either as tables or as JSON.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::{self, Debug, Display, Formatter};

use dxil_ops::Table;
use serde_json::{Map, Value, json};

use super::summary_json;
use crate::dxil::reflection::{Reflection, TypeClass, read_shader};
use crate::dxil::shader::{Element, Entry, Resource, Shader, ShaderFlags, unmangled};
use crate::dxil::target::Stage;
use crate::error::{Diagnostic, Result};
use crate::formats::container::Container;
use crate::formats::container::program::Program;
use crate::formats::container::small_parts::{DebugName, ShaderHash};
use crate::ir::Module;
use crate::options::Options;

/// A container's target, digest, parts, entries, resources, variables, signatures and ops.
///
/// `Display` gives tables for people to read; [`to_json`](Self::to_json) is for programs.
#[derive(Clone, Debug)]
pub struct Summary {
    facts: Row,
    /// Those about the program are absent where there is no DXIL, which is not to say empty.
    tables: Vec<(&'static str, Option<Vec<Row>>)>,
    reflection: Option<Reflection>,
}

/// Each column's name with its value, which is null where there is none.
type Row = Vec<(&'static str, Value)>;

impl Container {
    /// Sums the container up. `options` gives the table that names the ops.
    ///
    /// ```
    /// use dxil_lowering::{Container, Options};
    ///
    /// let summary = Container::new().summary(&Options::new())?;
    /// assert!(summary.to_json().contains(r#""digest_state": "unsigned""#));
    /// # Ok::<(), dxil_lowering::Error>(())
    /// ```
    ///
    /// # Errors
    /// The program, or another part that is summed up, is damaged.
    pub fn summary(&self, options: &Options) -> Result<Summary> {
        let program = self.part(b"DXIL").or_else(|| self.part(b"ILDB"));
        let program = program.map(|part| read_shader(Program::read(part)?)).transpose()?;
        let (module, shader) = program.as_ref().map(|(module, shader)| (module, shader)).unzip();
        let hash = self.part(b"HASH").map(ShaderHash::read).transpose()?;
        let debug_name = self.part(b"ILDN").map(DebugName::read).transpose()?;

        let reflect = |(module, shader): &(Module, Shader)| {
            Reflection::of(module, shader, self.part(b"RDAT"), options.table)
        };
        let reflection = match self.reflection_program() {
            Some(separate) => Some(read_shader(separate).and_then(|read| reflect(&read))),
            None => program.as_ref().map(reflect),
        };
        // No driver reads reflection, so the rest is worth showing without it.
        let damage = reflection.as_ref().and_then(|reflection| reflection.as_ref().err());
        let damage = damage.map(|error| json!(error.diagnostics()[0].message()));
        let reflection = reflection.and_then(Result::ok);

        let version = |(major, minor)| format!("{major}.{minor}");
        let target = shader.map(|shader| shader.target.to_string());
        let flags = shader.map(|shader| flag_names(shader.flags, options.table));
        let mut facts = vec![
            ("target", json!(target.or_else(|| self.older_target()))),
            ("dxil_version", json!(shader.map(|shader| version(shader.dxil_version)))),
            ("validator_version", json!(shader.map(|shader| version(shader.validator)))),
            ("flags", json!(flags)),
            ("size", json!(self.as_bytes().len())),
            ("digest", json!(hex(self.digest()))),
            ("digest_state", json!(self.digest_state().to_string())),
            ("shader_hash", json!(hash.map(|hash| hex(hash.digest)))),
            ("debug_name", json!(debug_name.map(|debug| debug.name))),
        ];
        facts.extend(damage.map(|message| ("reflection_error", message)));

        let parts = self.parts().map(|part| {
            let name = part.name().escape_ascii().to_string();
            vec![
                ("name", json!(name)),
                ("offset", json!(part.offset())),
                ("size", json!(part.data().len())),
            ]
        });
        let entries = shader.map(|shader| &shader.entries);
        let tables = vec![
            ("parts", Some(parts.collect())),
            ("entries", entries.map(|all| all.iter().map(entry_row).collect())),
            ("resources", shader.map(|shader| resource_rows(shader, reflection.as_ref()))),
            ("variables", reflection.as_ref().map(variable_rows)),
            ("signatures", entries.map(|all| all.iter().flat_map(signature_rows).collect())),
            ("ops", module.map(|module| op_rows(module, options))),
        ];
        Ok(Summary { facts, tables, reflection })
    }

    /// The profile of Shader Model 4 or 5 bytecode.
    fn older_target(&self) -> Option<String> {
        let code = self.part(b"SHEX").or_else(|| self.part(b"SHDR"))?;
        let &[model, _, stage, _] = code.data().first_chunk()?;
        let stage = ["ps", "vs", "gs", "hs", "ds", "cs"].get(usize::from(stage))?;
        Some(format!("{stage}_{}_{}", model >> 4, model & 15))
    }
}

fn resource_rows(shader: &Shader, reflection: Option<&Reflection>) -> Vec<Row> {
    // DXC moves the names to a second module, for reflection.
    let bindings = reflection.map_or(&[][..], |reflection| &reflection.bindings);
    let rows = shader.resources.iter().enumerate().map(|(position, (_, resource))| {
        let binding = bindings.get(position).filter(|_| resource.name.is_empty());
        resource_row(binding.map_or(&resource.name, |binding| &binding.name), resource)
    });
    rows.collect()
}

/// The variables of all buffers, each followed by its members.
fn variable_rows(reflection: &Reflection) -> Vec<Row> {
    let mut rows = Vec::new();
    for buffer in &reflection.buffers {
        for variable in buffer.variables.iter().filter(|it| !it.ty.source_name.is_empty()) {
            let mut pending = vec![(variable.name.clone(), variable.offset, &variable.ty)];
            while let Some((name, offset, ty)) = pending.pop() {
                let members = ty.members.iter().rev().filter(|_| ty.class == TypeClass::Struct);
                pending.extend(members.map(|member| {
                    let offset = offset.saturating_add(member.offset);
                    (format!("{name}.{}", member.name), offset, &member.ty)
                }));
                rows.push(vec![
                    ("buffer", json!(buffer.name)),
                    ("name", json!(name)),
                    ("offset", json!(offset)),
                    ("type", json!(ty.source_name)),
                    ("elements", json!(Some(ty.elements).filter(|&count| count != 0))),
                    ("used", json!(variable.is_used)),
                ]);
            }
        }
    }
    rows
}

/// Those of the built-in table, and the features that another table adds.
fn flag_names(flags: ShaderFlags, table: &Table) -> Vec<String> {
    let mut names = Vec::from_iter(flags.iter_names().map(|(name, _)| name.to_owned()));
    let unnamed = flags - ShaderFlags::all();
    let added = table.features().filter(|&&feature| unnamed.contains(ShaderFlags::of(feature)));
    names.extend(added.map(|feature| feature.name().to_owned()));
    names
}

fn hex(digest: [u8; 16]) -> String {
    format!("{:032x}", u128::from_be_bytes(digest))
}

/// The name of an enum's variant.
pub(super) fn variant(value: impl Debug) -> Value {
    json!(format!("{value:?}"))
}

fn entry_row(entry: &Entry) -> Row {
    let threads = Some(entry.properties.threads).filter(|&threads| threads != [0; 3]);
    vec![
        ("name", json!(unmangled(&entry.name))),
        ("stage", json!(entry.stage.name())),
        ("threads", json!(threads)),
        ("wave_size", json!(entry.properties.wave_size.map(|size| size.lanes()))),
        // LLVM marks a name that is mangled already with this byte.
        ("symbol", json!(entry.name.trim_start_matches('\u{1}'))),
    ]
}

fn resource_row(name: &str, resource: &Resource) -> Row {
    let properties = resource.properties;
    let class = ["SRV", "UAV", "CBV", "Sampler"][properties.class as usize];
    // A library leaves the resources without a stated register for the linker to place.
    let is_bound = resource.lower_bound != u32::MAX;
    let count = match resource.count {
        Resource::UNBOUNDED => json!("unbounded"),
        count => json!(count),
    };
    let register = format!("{}{}", properties.class.register_letter(), resource.lower_bound);
    vec![
        ("name", json!(name)),
        ("class", json!(class)),
        ("kind", variant(properties.kind)),
        ("register", json!(is_bound.then_some(register))),
        ("space", json!(Some(resource.space).filter(|&space| space != u32::MAX))),
        ("count", count),
        ("type", json!(properties.kind.is_typed().then(|| variant(properties.component)))),
        ("stride", json!(Some(properties.stride).filter(|&stride| stride != 0))),
        ("size", json!(Some(properties.size).filter(|&size| size != 0))),
    ]
}

fn signature_rows(entry: &Entry) -> impl Iterator<Item = Row> {
    let third = if entry.stage == Stage::Mesh { "primitive" } else { "patch" };
    let row = |signature: &str, element: &Element| {
        vec![
            ("entry", json!(unmangled(&entry.name))),
            ("signature", json!(signature)),
            ("semantic", json!(element.name)),
            ("indices", json!(element.indices)),
            ("type", variant(element.component)),
            ("columns", json!(element.columns)),
            ("start_row", json!(element.start.map(|start| start.row))),
            ("start_column", json!(element.start.map(|start| start.column))),
            ("stream", json!(element.stream)),
            ("interpolation", variant(element.interpolation)),
        ]
    };
    let signatures = ["input", "output", third].into_iter().zip(entry.signatures.all());
    signatures
        .flat_map(move |(name, elements)| elements.iter().map(move |element| row(name, element)))
}

/// The ops that the module calls, the most frequent first.
fn op_rows(module: &Module, options: &Options) -> Vec<Row> {
    let bodies = module.functions.iter().filter_map(|(_, function)| function.body.as_ref());
    let mut counts = BTreeMap::<u32, usize>::new();
    for opcode in bodies.flat_map(|body| body.iter()).filter_map(|(_, inst)| module.opcode(inst)) {
        *counts.entry(opcode).or_default() += 1;
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| Reverse(count));
    let row = |(opcode, count)| {
        let name = options.table.get(opcode).map(|op| op.name());
        vec![("name", json!(name)), ("opcode", json!(opcode)), ("count", json!(count))]
    };
    counts.into_iter().map(row).collect()
}

impl Summary {
    /// One JSON object. Later versions may add keys, and will keep these.
    pub fn to_json(&self) -> String {
        let object = |row: &Row| -> Map<_, _> {
            row.iter().map(|(column, value)| ((*column).to_owned(), value.clone())).collect()
        };
        let mut root = object(&self.facts);
        for (name, rows) in &self.tables {
            let list = rows.as_ref().map(|rows| rows.iter().map(object).collect());
            root.insert((*name).to_owned(), list.unwrap_or(Value::Null));
        }
        let reflection = self.reflection.as_ref().map(summary_json::reflection);
        root.insert("reflection".to_owned(), reflection.unwrap_or(Value::Null));
        format!("{:#}\n", Value::Object(root))
    }
}

impl Display for Summary {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let label = |name: &str| name.replace('_', " ");
        for (name, value) in &self.facts {
            writeln!(f, "{:19}{}", label(name), cell(value))?;
        }
        for (name, rows) in &self.tables {
            let Some(rows @ [first, ..]) = rows.as_deref() else { continue };
            let mut lines = vec![first.iter().map(|(column, _)| label(column)).collect()];
            lines.extend(rows.iter().map(|row| row.iter().map(|(_, value)| cell(value)).collect()));
            writeln!(f, "\n{name}")?;
            write_columns(f, &lines)?;
        }
        Ok(())
    }
}

fn cell(value: &Value) -> String {
    let text = match value {
        Value::Null => String::new(),
        Value::String(text) => Diagnostic::visible(text),
        Value::Array(items) => items.iter().map(cell).collect::<Vec<_>>().join(", "),
        other => other.to_string(),
    };
    if text.is_empty() { "-".to_owned() } else { text }
}

fn write_columns(f: &mut Formatter, lines: &[Vec<String>]) -> fmt::Result {
    /// A longer cell sticks out, and does not widen every line.
    const WIDEST: usize = 48;
    let width = |column: usize| {
        lines.iter().map(|line| line[column].chars().count().min(WIDEST)).max().unwrap_or(0)
    };
    let widths: Vec<usize> = (0..lines[0].len()).map(width).collect();
    lines.iter().try_for_each(|line| {
        let cells = line.iter().zip(&widths).map(|(cell, &width)| format!("  {cell:width$}"));
        writeln!(f, "{}", cells.collect::<String>().trim_end())
    })
}
