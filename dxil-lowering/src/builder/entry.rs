//! Entry points, and the properties that several stages share.

use std::ops::RangeInclusive;

use super::Builder;
use super::signature::spelled;
use super::state::State;
use crate::dxil::shader::{
    CallGraph, Entry, EntryProperties, GROUP_STAGES, ShaderFlags, WaveSize, launch, tag,
};
use crate::dxil::target::{Stage, Target};
use crate::error::{Diagnostic, Error, Result};
use crate::ir::{Attribute, Attributes, FunctionId, Kind, Linkage, TypeId};
use crate::transform::legalize::STAGE;

impl Builder {
    /// Adds an entry point to a library. `body` writes its code, and declares its properties, inputs
    /// and outputs with the same calls as a shader of that stage.
    #[track_caller]
    pub fn entry(&self, name: &str, stage: Stage, body: impl FnOnce()) {
        let outside = self.step("entry", |state| {
            state.require_library()?;
            if stage == Stage::Library {
                return Err(Error::new("`library` is no stage").help("call `export`"));
            }
            state.require_model(Entry::first_model(stage), &format!("a {stage} shader"))?;
            let outside = (state.cursor, state.entries.current);
            state.entries.current = Some(state.shader.entries.len());
            state.add_entry(name, stage)?;
            Ok(outside)
        });
        body();
        self.step("entry", |state| {
            let (cursor, current) = outside.unwrap_or_default();
            state.entries.current = current;
            Ok(state.move_to(cursor))
        });
    }

    /// Sets the size of the thread group, which a compute, mesh or amplification shader must have,
    /// and a node that is not launched by thread.
    #[track_caller]
    pub fn threads(&self, size: [u32; 3]) {
        self.step("threads", |state| {
            let stages = if state.edits.is_some() { &[Stage::Compute] } else { GROUP_STAGES };
            let own = &mut state.entry(stages)?.properties;
            own.threads = size;
            check_lone_thread(own)
        });
    }

    /// Asks for waves of `lanes` lanes in a compute shader or a node. A range needs shader model 6.8.
    #[track_caller]
    pub fn wave_size(&self, lanes: RangeInclusive<u32>, preferred: Option<u32>) {
        let (min, max) = lanes.into_inner();
        self.step("wave_size", |state| {
            if max < min || preferred.is_some_and(|size| size < min || size > max) {
                return Err(Error::new("the range is empty, or lacks the preferred size"));
            }
            state.require_model(if min == max { 6 } else { 8 }, "this wave size")?;
            let size = match min == max {
                true => WaveSize { min, ..WaveSize::default() },
                false => WaveSize { min, max, preferred: preferred.unwrap_or(0) },
            };
            state.entry(&[Stage::Compute, Stage::Node])?.properties.wave_size = Some(size);
            Ok(())
        });
    }

    /// Has the depth and stencil tests run before this pixel shader, whatever it does.
    #[track_caller]
    pub fn early_depth_stencil(&self) {
        self.step("early_depth_stencil", |state| {
            let flag = ShaderFlags::EARLY_DEPTH_STENCIL;
            state.entry(&[Stage::Pixel])?;
            if state.shader.is_library() {
                let flags = (tag::FLAGS, Some(state.module.int_node(TypeId::I64, flag.bits())));
                state.entry(&[Stage::Pixel])?.properties.listed = vec![flags];
            } else {
                state.shader.flags |= flag;
            }
            Ok(())
        });
    }

    /// Embeds a serialised root signature, as an `RTS0` part holds it. It must cover the resources.
    /// In a library it is that of the current entry.
    #[track_caller]
    pub fn root_signature(&self, bytes: &[u8]) {
        self.step("root_signature", |state| {
            let in_library = state.entries.current;
            if bytes.is_empty() || state.shader.is_library() && in_library.is_none() {
                return Err(Error::new("it is empty, or the shader is a library")
                    .help("a library has one in an `entry`, or as a `subobject`"));
            }
            *match in_library {
                Some(entry) => &mut state.shader.entries[entry].properties.root_signature,
                None => &mut state.shader.root_signature,
            } = bytes.to_vec();
            Ok(())
        });
    }
}

pub(super) fn check_lone_thread(own: &EntryProperties) -> Result<()> {
    match own.node.launch == launch::THREAD && own.threads != [1; 3] {
        true => Err(Error::new("a node that is launched by thread has no group of several")),
        false => Ok(()),
    }
}

impl State {
    /// Starts the one entry point, or else the function that stands between those of a library.
    pub fn start(&mut self) -> Result<()> {
        // `Target::new` takes any stage with any model.
        let stage = Target::parse_with(&self.shader.target.to_string(), self.options.table)?.stage;
        if stage == Stage::Library {
            self.entries.between = Some(self.start_function("", &[], TypeId::VOID));
            return Ok(());
        }
        let name = self.options.entry.clone().unwrap_or_else(|| "main".into());
        self.add_entry(&name, stage)
    }

    fn add_entry(&mut self, name: &str, stage: Stage) -> Result<()> {
        // Words in many scripts have marks that are no letters.
        let is_mark = |c: char| !(c.is_ascii() || c.is_whitespace() || Diagnostic::is_invisible(c));
        if name.is_empty() || !name.chars().all(|c| c.is_alphanumeric() || c == '_' || is_mark(c)) {
            let message = format!("the entry point {name:?} is no name of letters, digits and `_`");
            return Err(Error::new(message));
        }
        let pointer = self.module.pointer_to(TypeId::I8, 0);
        let params = vec![pointer; Entry::parameter_count(stage)];
        let function = self.start_root(name, &params, stage)?;
        self.shader.entries.push(Entry::new(Some(function), name, stage));
        Ok(())
    }

    /// Starts a function that the pipeline calls.
    pub fn start_root(
        &mut self,
        name: &str,
        params: &[TypeId],
        stage: Stage,
    ) -> Result<FunctionId> {
        self.require_free_name(name)?;
        let function = self.start_function(name, params, TypeId::VOID);
        let module = &mut self.module;
        let mark = Attribute::String(module.symbol(STAGE), module.symbol(stage.name()));
        let attributes = Attributes { function: vec![mark], ..Attributes::default() };
        module.functions[function].attributes = module.attributes.intern(attributes);
        module.functions[function].header.linkage = Linkage::External;
        Ok(function)
    }

    pub fn require_free_name(&self, name: &str) -> Result<()> {
        match self.module.find_function(name) {
            Some(_) => Err(Error::new(format!("the shader has a function `{name}` already"))),
            None => Ok(()),
        }
    }

    pub fn require_library(&self) -> Result<()> {
        let target = self.shader.target;
        self.require_new()?;
        match target.is_library() {
            true => Ok(()),
            false => Err(Error::new(format!("this is for libraries, not for {target}"))),
        }
    }

    /// The position of the entry that declarations are about.
    pub fn current_entry(&self) -> Result<usize> {
        let only = self.shader.only_entry().map(|_| 0);
        only.or(self.entries.current).ok_or_else(|| {
            Error::new("this belongs to an entry point").help("call it in the closure of `entry`")
        })
    }

    /// That entry, which must be of one of `stages`.
    pub fn entry(&mut self, stages: &[Stage]) -> Result<&mut Entry> {
        self.edits.iter_mut().for_each(|edits| edits.sets_properties = true);
        let target = self.shader.target;
        let position = self.current_entry()?;
        let entry = &mut self.shader.entries[position];
        // The entry point was made before a position could be stated, so its first property tells.
        if let Some(header) = entry.function.map(|id| &mut self.module.functions[id].header)
            && self.positions.blamed(header.span).is_none()
        {
            header.span = self.span;
        }
        if stages.contains(&entry.stage) {
            return Ok(entry);
        }
        let names: Vec<&str> = stages.iter().map(|stage| stage.name()).collect();
        let wanted = names.join(" or ");
        Err(Error::new(match target.is_library() {
            true => format!("this is for {wanted} shaders, not for a {} shader", entry.stage),
            false => format!("this is for {wanted} shaders, not for {target}"),
        }))
    }

    /// As [`State::entry`], for what an edit cannot change.
    pub fn new_entry(&mut self, stages: &[Stage]) -> Result<&mut Entry> {
        self.require_new()?;
        self.entry(stages)
    }

    /// Whether the cursor is in a function that the pipeline calls for the entry at `position`.
    pub fn is_in_entry(&self, position: usize) -> bool {
        let mut roots = self.shader.entries[position].roots();
        self.cursor.is_some_and(|cursor| roots.any(|root| root == cursor.function))
    }

    /// The stage in which new code runs, or `Library` if that depends on who calls it.
    pub fn stage_here(&self) -> Stage {
        let entry = self.entries.current.filter(|&entry| self.is_in_entry(entry));
        entry.map_or(self.shader.target.stage, |entry| self.shader.entries[entry].stage)
    }

    /// Checks that each entry has all that its stage needs.
    pub fn complete_entries(&mut self) -> Result<()> {
        self.close_library()?;
        self.check_subobjects()?;
        self.check_borrowed_signatures()?;
        self.check_patch_functions()?;
        Error::gather((0..self.shader.entries.len()).map(|position| {
            let entry = &self.shader.entries[position];
            let Some(function) = entry.function else { return Ok(()) };
            let span = self.module.functions[function].header.span;
            if let Some((what, method)) = self.lack(position) {
                let message = format!("the {} shader `{}` has no {what}", entry.stage, entry.name);
                return Err(self.module.error(span, message).help(format!("call `{method}`")));
            }
            self.mangle(position, function).map_err(|it| it.at(self.module.source.as_ref(), span))
        }))
    }

    /// What an entry lacks, and the method that gives it.
    fn lack(&self, position: usize) -> Option<(&'static str, &'static str)> {
        let Entry { stage, properties: own, .. } = &self.shader.entries[position];
        let lacks_parameter = |at: usize| {
            at < Entry::parameter_count(*stage)
                && !self.entries.parameters.contains_key(&(position, at))
        };
        let takes_grid = own.node.inputs.iter().any(|input| input.record_grid != [0; 3]);
        Some(match stage {
            _ if let Some(shape) = self.lacking_shape(position) => shape,
            Stage::Hull if own.tessellation.patch_function.is_none() => {
                ("patch-constant function", "patch_constant_function")
            }
            Stage::Node if own.node.launch == 0 => ("way to be launched", "node"),
            Stage::Node if own.node.max_grid != [0; 3] && !takes_grid => {
                ("input record with a dispatch grid", "Records::dispatch_grid")
            }
            _ if GROUP_STAGES.contains(stage) && own.threads == [0; 3] => {
                ("thread-group size", "threads")
            }
            _ if lacks_parameter(0) => ("payload", "payload"),
            _ if lacks_parameter(1) => ("attributes", "attributes"),
            _ => return None,
        })
    }

    /// As [`State::lack`], of what the entry's signatures depend on.
    pub fn lacking_shape(&self, position: usize) -> Option<(&'static str, &'static str)> {
        let Entry { stage, properties: own, .. } = &self.shader.entries[position];
        Some(match stage {
            Stage::Geometry if own.geometry.output_topology == 0 => ("primitives", "geometry"),
            Stage::Hull if own.tessellation.domain == 0 => ("domain", "hull"),
            Stage::Domain if own.tessellation.domain == 0 => ("domain", "domain"),
            Stage::Mesh if own.mesh.output_topology == 0 => ("topology", "mesh"),
            _ => return None,
        })
    }

    /// Gives a ray-tracing entry the name that HLSL would, which spells the structs that it takes.
    fn mangle(&mut self, position: usize, function: FunctionId) -> Result<()> {
        let entry = &self.shader.entries[position];
        if !Entry::is_ray_stage(entry.stage) {
            return Ok(());
        }
        let parameter = |at: usize| self.entries.parameters.get(&(position, at)).copied();
        let spell = |ty| format!("U{}@@", self.module.types.struct_name(ty).unwrap_or_default());
        let parameters = match [0, 1].map(parameter) {
            [None, _] => "X".to_owned(),
            [Some(payload), None] => format!("{}@", spell(payload)),
            [Some(payload), Some(same)] if same == payload => format!("{}0@", spell(payload)),
            [Some(payload), Some(attributes)] => {
                format!("{}{}@", spell(payload), spell(attributes))
            }
        };
        let name = format!("\x01?{}@@YAX{parameters}Z", entry.name);
        self.require_free_name(&name)?;

        let symbol = self.module.symbol(&name);
        self.module.rename_function(function, symbol);
        self.shader.entries[position].name = name;
        Ok(())
    }

    fn close_library(&mut self) -> Result<()> {
        let Some(between) = self.entries.between else { return Ok(()) };
        let body = self.body_of(between);
        let stray = body.iter().find(|(_, inst)| inst.kind != Kind::Ret);
        if let Some(span) = stray.map(|(_, inst)| inst.origin.span) {
            let error = self.module.error(span, "this code of a library is in no function");
            return Err(error.help("write it in the closure of `entry`, `export` or `function`"));
        }
        self.module.retain_functions(|id, _| id != between);

        let mut functions = self.module.bodies().map(|(id, _)| &self.module.functions[id]);
        let shows_code = functions.any(|function| function.header.linkage == Linkage::External);
        match shows_code || !self.shader.subobjects.is_empty() {
            true => Ok(()),
            false => Err(Error::new("the library has no entry point, export or subobject")),
        }
    }

    /// An op names an element by its number, which in another entry would mean another element.
    fn check_borrowed_signatures(&self) -> Result<()> {
        if self.entries.borrowed.is_empty() {
            return Ok(());
        }
        let calls = CallGraph::new(&self.module);
        for (position, entry) in self.shader.entries.iter().enumerate() {
            for function in calls.post_order(entry.roots()) {
                let mut uses = self.entries.borrowed.range((function, 0)..(function, usize::MAX));
                if let Some((&(_, owner), &span)) = uses.find(|((_, owner), _)| *owner != position)
                {
                    let owner = &self.shader.entries[owner].name;
                    let message =
                        format!("`{}` reaches this input or output of `{owner}`", entry.name);
                    return Err(self.module.error(span, message));
                }
            }
        }
        Ok(())
    }

    /// No validator objects to a control point that is stored once for each patch.
    fn check_patch_functions(&self) -> Result<()> {
        let stores = &self.entries.control_point_stores;
        if stores.is_empty() {
            return Ok(());
        }
        let roots =
            self.shader.entries.iter().filter_map(|it| it.properties.tessellation.patch_function);
        let reached = CallGraph::new(&self.module).post_order(roots);
        reached.iter().find_map(|function| stores.get(function)).map_or(Ok(()), |&span| {
            Err(self.module.error(span, "a patch-constant function cannot store a control point"))
        })
    }

    pub fn check_outputs_written(&self) -> Result<()> {
        Error::gather(self.entries.unwritten.iter().map(|(&(entry, list, id), &span)| {
            let name = spelled(&self.shader.entries[entry].signatures.all()[list][id as usize]);
            Err(self.module.error(span, format!("nothing is stored to the output `{name}`")))
        }))
    }
}
