//! Ops that must come once, or before or after others: those of mesh stages and of node records.

use dxil_ops::{Op, OpCode, Space, Spaces};
use rustc_hash::FxHashMap;

use crate::dxil::shader::Entry;
use crate::dxil::target::Stage;
use crate::ir::{BlockId, Body, FunctionId, TypeId, Value};
use crate::validate::findings::{At, Subject, Validator, require};
use crate::validate::flow::Flow;
use crate::validate::rules::Rule;

impl Validator<'_> {
    pub(in crate::validate) fn order(&self, function: FunctionId, body: &Body, flow: &Flow) {
        match self.own_entry(function) {
            Some(entry) if entry.stage == Stage::Mesh => {
                self.mesh_order(function, body, flow, entry)
            }
            Some(entry) if entry.stage == Stage::Amplification => {
                self.dispatch(function, body, flow, entry)
            }
            _ if self.shader.is_library() => self.completed_records(function, body, flow),
            _ => {}
        }
    }

    /// The calls of ops, each after all that dominate it, with the types of their results.
    fn calls<'b>(
        &'b self,
        function: FunctionId,
        body: &'b Body,
        flow: &'b Flow,
    ) -> impl Iterator<Item = (&'static Op, At<'b>, BlockId, &'b [Value], TypeId)> {
        let insts = flow.dominator_order().flat_map(move |block| {
            body.blocks[block].insts.iter().map(move |&id| (block, &body[id]))
        });
        insts.filter_map(move |(block, inst)| {
            let call = self.module.op_call(self.options.table, inst)?;
            let at = self.at(Subject::Op(function, inst, call.op));
            Some((call.op, at, block, call.args, inst.ty))
        })
    }

    fn mesh_order(&self, function: FunctionId, body: &Body, flow: &Flow, entry: &Entry) {
        let calls = || self.calls(function, body, flow);
        // Like Microsoft's validator, this goes by blocks: DXC emits stores before the counts in one.
        let mut counts =
            calls().filter(|(op, ..)| OpCode::of(op) == Some(OpCode::SetMeshOutputCounts));
        let first = counts.next().map(|(_, _, block, ..)| block);
        counts.for_each(|(_, at, ..)| {
            at.report(Rule::MultipleSetMeshOutputCounts, format_args!("is called again"))
        });
        let mut has_payload = false;
        for (op, at, block, args, result) in calls() {
            match OpCode::of(op) {
                _ if op.writes() == Spaces::from_iter([Space::Outputs]) => {
                    require!(at, first.is_some() => MissingSetMeshOutputCounts,
                        "runs without `SetMeshOutputCounts`");
                    require!(at, first.is_none_or(|first| flow.dominators().dominates(first, block))
                        => NonDominatingSetMeshOutputCounts, "can run before `SetMeshOutputCounts`");
                }
                Some(OpCode::SetMeshOutputCounts) => self.mesh_counts(at, entry, args),
                Some(OpCode::GetMeshPayload) => {
                    require!(at, !std::mem::replace(&mut has_payload, true) => MultipleGetMeshPayload,
                        "is called again");
                    let rules = [Rule::MeshShaderPayloadSizeDeclared, Rule::MeshShaderPayloadSize];
                    self.payload(at, entry, result, rules);
                }
                _ => {}
            }
        }
    }

    fn mesh_counts(&self, at: At, entry: &Entry, counts: &[Value]) {
        let mesh = &entry.properties.mesh;
        let limits = [(mesh.max_vertices, "vertices"), (mesh.max_primitives, "primitives")];
        for (&count, (most, noun)) in counts.iter().zip(limits) {
            let count = self.module.as_int(count).unwrap_or(0);
            require!(at.strict_if(true), count <= most.into() => OperandRange,
                "sets {count} {noun}, but the entry declares at most {most}");
        }
    }

    fn dispatch(&self, function: FunctionId, body: &Body, flow: &Flow, entry: &Entry) {
        let mut calls = self
            .calls(function, body, flow)
            .filter(|(op, ..)| OpCode::of(op) == Some(OpCode::DispatchMesh));
        let Some((_, at, block, &[.., payload], _)) = calls.next() else {
            let at = self.at(Subject::Entry(entry));
            return at
                .report(Rule::NotOnceDispatchMesh, format_args!("never calls `DispatchMesh`"));
        };
        require!(at, flow.always_runs(block) => NonDominatingDispatchMesh, "can be skipped");
        let rules =
            [Rule::AmplificationShaderPayloadSizeDeclared, Rule::AmplificationShaderPayloadSize];
        self.payload(at, entry, self.module.type_of(body, payload), rules);
        calls.for_each(|(_, at, ..)| {
            at.report(Rule::NotOnceDispatchMesh, format_args!("is called again"))
        });
    }

    fn payload(&self, at: At, entry: &Entry, pointer: TypeId, [too_small, too_large]: [Rule; 2]) {
        let size = self.size(self.pointee(pointer));
        let declared = entry.properties.payload_size;
        // Microsoft's validator measures the pointer that is dispatched, not the payload.
        let slips = entry.stage == Stage::Amplification && declared >= 4 && size <= 16 << 10;
        require!(at.strict_if(slips), size <= declared.into() => too_small,
            "has a payload of {size} bytes, but the entry declares {declared}");
        require!(at, declared <= 16 << 10 => too_large, "has a declared payload of {declared} bytes");
    }

    fn completed_records(&self, function: FunctionId, body: &Body, flow: &Flow) {
        // In this order, a block that does not dominate one call dominates no later one.
        let mut completed = FxHashMap::<Value, BlockId>::default();
        for (op, at, block, args, _) in self.calls(function, body, flow) {
            let is_completed =
                |arg| completed.get(arg).is_some_and(|&at| flow.dominators().dominates(at, block));
            let is_live = require!(at, !args.iter().any(is_completed)
                => NodeRecordHandleUseAfterComplete, "uses a record after `OutputComplete`");
            if is_live && OpCode::of(op) == Some(OpCode::OutputComplete) {
                completed.insert(args[0], block);
            }
        }
    }
}
