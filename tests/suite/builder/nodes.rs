//! The nodes of a work graph, against DXC's for the same HLSL.

use dxil_lowering::Stage;
use dxil_lowering::builder::*;

use super::against_dxc::assert_like_dxc;
use super::stages::at;
use super::{accepted, listing, start};

const STRUCTS: &str = "struct Job { float weights[2]; uint3 grid : SV_DispatchGrid; };
    struct Item { uint id; double wide; };
    struct [NodeTrackRWInputSharing] Tally { uint count; };";

struct Structs {
    job: Type,
    item: Type,
    tally: Type,
}

/// Gives the listing of a library whose one node is `run`.
#[track_caller]
fn compare(node: Node, threads: u32, hlsl: &str, code: impl FnOnce(&Builder, Structs)) -> String {
    let b = start("lib_6_8");
    let structs = Structs {
        job: b.structure("Job", &[b.array(Type::F32, 2), Type::I32.vector(3)]),
        item: b.structure("Item", &[Type::I32, Type::F64]),
        tally: b.structure("Tally", &[Type::I32]),
    };
    b.entry("run", Stage::Node, || {
        b.node(node);
        if threads > 1 {
            b.threads([threads, 1, 1]);
        }
        code(&b, structs);
        b.ret(());
    });
    let library = accepted(b.finish().unwrap());
    let hlsl = format!(r#"{STRUCTS} [Shader("node")] [NumThreads({threads}, 1, 1)] {hlsl}"#);
    assert_like_dxc(&library, &hlsl);
    listing(&library)
}

#[test]
fn a_broadcasting_node_with_each_kind_of_output() {
    let hlsl = r#"[NodeLaunch("broadcasting")] [NodeMaxDispatchGrid(4, 2, 1)] [NodeIsProgramEntry]
        void run(DispatchNodeInputRecord<Job> input, uint t : SV_GroupIndex, [MaxRecords(8)] NodeOutput<Item> items,
                 [MaxRecordsSharedWith(items)] [NodeArraySize(3)] [AllowSparseNodes] [NodeID("jobs", 1)] NodeOutputArray<Job> array,
                 [MaxRecords(2)] EmptyNodeOutput ticks, [MaxRecords(4)] [UnboundedSparseNodes] EmptyNodeOutputArray any,
                 [MaxRecords(1)] NodeOutput<Tally> tallies) {
            ThreadNodeOutputRecords<Item> item = items.GetThreadNodeOutputRecords(1);
            item.Get().id = input.Get().weights[t];
            item.OutputComplete();
            GroupNodeOutputRecords<Job> jobs = array[2].GetGroupNodeOutputRecords(2);
            jobs[1].grid = array[1].IsValid();
            jobs.OutputComplete();
            ticks.GroupIncrementOutputCount(1);
            any[t].ThreadIncrementOutputCount(1);
            GroupNodeOutputRecords<Tally> tally = tallies.GetGroupNodeOutputRecords(1);
            tally.OutputComplete();
        }"#;
    compare(Node::broadcasting_up_to([4, 2, 1]).program_entry(), 4, hlsl, |b, structs| {
        let job = Records::of(structs.job).dispatch_grid(1);
        let input = b.record(b.node_input(job), 0);
        let thread = b.load(b.input("SV_GroupIndex", Format::U32));
        let items = b.node_output("items", 0, Records::of(structs.item).max(8));
        let array = b.node_output("jobs", 1, job.max_shared_with(items).array(Some(3)).sparse());
        let ticks = b.node_output("ticks", 0, Records::empty().max(2));
        let any = b.node_output("any", 0, Records::empty().max(4).array(None));
        let tallies =
            b.node_output("tallies", 0, Records::of(structs.tally).tracks_sharing().max(1));

        let item = b.thread_records(items, 1);
        let weight = b.load(at(b, input, [0.into(), thread]));
        b.store(b.member(b.record(item, 0), 0), b.convert_unsigned(weight, Type::I32));
        b.dx().output_complete(item);
        let jobs = b.group_records(b.node_at(array, 2), 2);
        let is_valid =
            b.convert_unsigned(b.dx().node_output_is_valid(b.node_at(array, 1)), Type::I32);
        b.store(b.member(b.record(jobs, 1), 1), b.swizzle(is_valid, &[0; 3]));
        b.dx().output_complete(jobs);
        b.dx().increment_output_count(ticks, 1, false);
        b.dx().increment_output_count(b.node_at(any, thread), 1, true);
        b.dx().output_complete(b.group_records(tallies, 1));
    });
}

#[test]
fn groups_share_a_record() {
    let hlsl = r#"[NodeLaunch("broadcasting")] [NodeDispatchGrid(4, 1, 1)] [WaveSize(32)]
        void run(globallycoherent RWDispatchNodeInputRecord<Tally> input) {
            InterlockedAdd(input.Get().count, 1);
            if (input.FinishedCrossGroupSharing()) input.Get().count = 0;
        }"#;
    let text = compare(Node::broadcasting([4, 1, 1]), 32, hlsl, |b, structs| {
        b.wave_size(32..=32, None);
        let input = b
            .node_input(Records::of(structs.tally).writable().globally_coherent().tracks_sharing());
        let count = b.member(b.record(input, 0), 0);
        b.atomic(AtomicOpKind::Add, count, 1);
        b.if_then(b.dx().finished_cross_group_sharing(input), || b.store(count, 0));
    });
    assert!(text.contains("atomicrmw add i32 addrspace(6)*"), "{text}");
}

#[test]
fn coalescing_nodes() {
    let hlsl = r#"[NodeLaunch("coalescing")] [NodeID("other", 2)] [NodeLocalRootArgumentsTableIndex(3)]
        void run([MaxRecords(8)] RWGroupNodeInputRecords<Item> input) { input[5].id = input.Count(); }"#;
    compare(Node::coalescing().id("other", 2).local_root_arguments(3), 4, hlsl, |b, structs| {
        let input = b.node_input(Records::of(structs.item).writable().max(8));
        b.store(b.member(b.record(input, 5), 0), b.dx().get_input_record_count(input));
    });

    let hlsl = r#"[NodeLaunch("coalescing")] void run(EmptyNodeInput input, [MaxRecords(1)] EmptyNodeOutput next) {
        next.GroupIncrementOutputCount(input.Count());
    }"#;
    compare(Node::coalescing(), 4, hlsl, |b, _| {
        let count = b.dx().get_input_record_count(b.node_input(Records::empty()));
        b.dx().increment_output_count(
            b.node_output("next", 0, Records::empty().max(1)),
            count,
            false,
        );
    });
}

#[test]
fn a_thread_that_launches_itself() {
    let hlsl = r#"[NodeLaunch("thread")] [NodeMaxRecursionDepth(3)] [NodeShareInputOf("other", 1)]
        void run(ThreadNodeInputRecord<Item> input, [MaxRecords(1)] NodeOutput<Item> run) {
            ThreadNodeOutputRecords<Item> next = run.GetThreadNodeOutputRecords(GetRemainingRecursionLevels());
            next.Get() = input.Get();
            next.OutputComplete();
        }"#;
    compare(Node::thread().max_recursion(3).shares_input_of("other", 1), 1, hlsl, |b, structs| {
        let items = Records::of(structs.item);
        let input = b.record(b.node_input(items), 0);
        let output = b.node_output("run", 0, items.max(1));
        let next = b.thread_records(output, b.dx().get_remaining_recursion_levels());
        b.store(b.record(next, 0), b.load(input));
        b.dx().output_complete(next);
    });
}
