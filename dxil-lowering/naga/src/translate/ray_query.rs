//! Ray queries. Direct3D leaves a bad ray or a call out of order undefined, so each can be ignored.

use dxil_lowering::builder::{Compare, Place, RayFlags, Type, Value};
use naga::{Expression, Handle, RayFlag, RayQueryFunction, RayQueryIntersection};

use super::function::Frame;
use super::operand::{Operand, RayQuery};

/// How far a query has come.
#[derive(Clone, Copy)]
enum Progress {
    Unused,
    Finished,
    Started,
    AtCandidate,
}

// Direct3D's kinds of hit. Those that are committed have naga's numbers.
const CANDIDATE_TRIANGLE: u32 = 0;
const COMMITTED_TRIANGLE: u32 = RayQueryIntersection::Triangle as u32;

// The members of a `RayIntersection`.
const KIND: u32 = 0;
const DISTANCE: u32 = 1;
const NUMBERS: [(u32, &str); 5] = [
    (2, "InstanceID"),
    (3, "InstanceIndex"),
    (4, "InstanceContributionToHitGroupIndex"),
    (5, "GeometryIndex"),
    (6, "PrimitiveIndex"),
];
const BARYCENTRICS: u32 = 7;
const FRONT_FACE: u32 = 8;
const MATRICES: [(u32, &str); 2] = [(9, "ObjectToWorld3x4"), (10, "WorldToObject3x4")];

/// A ray may have one flag of each set.
const RIVAL_FLAGS: [&[RayFlag]; 3] = [
    &[RayFlag::SKIP_TRIANGLES, RayFlag::SKIP_AABBS],
    &[RayFlag::SKIP_TRIANGLES, RayFlag::CULL_BACK_FACING, RayFlag::CULL_FRONT_FACING],
    &[
        RayFlag::FORCE_OPAQUE,
        RayFlag::FORCE_NO_OPAQUE,
        RayFlag::CULL_OPAQUE,
        RayFlag::CULL_NO_OPAQUE,
    ],
];

impl Frame<'_> {
    pub fn new_ray_query(&self) -> RayQuery {
        self.shader.need_model(5);
        let is_tracked = self.shader.options.ray_query_initialization_tracking;
        let progress = is_tracked.then(|| self.b.local(Type::I32, Progress::Unused as u32));
        RayQuery { handle: self.b.dx().allocate_ray_query(RayFlags::default()), progress }
    }

    pub fn ray_query(&mut self, query: Handle<Expression>, function: &RayQueryFunction) {
        let b = self.b;
        let dx = b.dx();
        let Operand::Query(query) = self.operand(query) else { return };
        let is_triangle = || {
            let kind = b.op("RayQuery_CandidateType", &[Type::I32], [query.handle]);
            b.compare(Compare::Eq, kind, CANDIDATE_TRIANGLE)
        };

        match *function {
            RayQueryFunction::Begin => self.set_progress(query, Progress::Unused as u32),
            RayQueryFunction::Initialize { acceleration_structure, descriptor } => {
                let scene = self.value(acceleration_structure);
                let ray = self.value(descriptor);
                self.start(query, scene, ray);
            }
            RayQueryFunction::Proceed { result } => {
                let goes_on = b.local(Type::BOOL, false);
                self.once(query, Compare::Uge, Progress::Started, || {
                    let found = b.op("RayQuery_Proceed", &[Type::BOOL], [query.handle]);
                    b.store(goes_on, found);
                    let next =
                        b.select(found, Progress::AtCandidate as u32, Progress::Finished as u32);
                    self.set_progress(query, next);
                });
                self.define(result, b.load(goes_on));
            }
            RayQueryFunction::GenerateIntersection { hit_t } => {
                let distance = self.value(hit_t);
                let is_fit = || {
                    let [least, most] = ["RayQuery_RayTMin", "RayQuery_CommittedRayT"]
                        .map(|name| b.op(name, &[Type::F32], [query.handle]));
                    b.and(b.not(is_triangle()), self.is_in_order([least, distance, most]))
                };
                self.once(query, Compare::Eq, Progress::AtCandidate, || {
                    self.checked(query, is_fit, || {
                        dx.ray_query_commit_procedural_primitive_hit(query.handle, distance);
                    });
                });
            }
            RayQueryFunction::ConfirmIntersection => {
                self.once(query, Compare::Eq, Progress::AtCandidate, || {
                    let commit = || dx.ray_query_commit_non_opaque_triangle_hit(query.handle);
                    self.checked(query, is_triangle, commit);
                });
            }
            RayQueryFunction::Terminate => {
                self.once(query, Compare::Ne, Progress::Unused, || {
                    dx.ray_query_abort(query.handle)
                });
            }
        }
    }

    fn start(&self, query: RayQuery, scene: Value, ray: Value) {
        let b = self.b;
        let [flags, mask, near, far, origin, direction] =
            [0, 1, 2, 3, 4, 5].map(|at| b.extract(ray, at));
        let origin = Vec::from_iter(self.shader.lanes(origin));
        let direction = Vec::from_iter(self.shader.lanes(direction));

        let is_valid = || {
            let is_number = |&lane: &Value| b.not(b.dx().is_nan(lane));
            let has_one_at_most = |rivals: &[RayFlag]| {
                let set = b.and(flags, RayFlag::from_iter(rivals.iter().copied()).bits());
                b.compare(Compare::Eq, b.and(set, b.sub(set, 1)), 0)
            };
            let tests = origin.iter().chain(&direction).map(is_number);
            let tests = tests.chain(RIVAL_FLAGS.map(has_one_at_most));
            tests.fold(self.is_in_order([0.0.into(), near, far]), |all, test| b.and(all, test))
        };
        self.set_progress(query, Progress::Unused as u32);
        self.checked(query, is_valid, || {
            let operands =
                [&[query.handle, scene, flags, mask], &origin[..], &[near], &direction, &[far]];
            b.op("RayQuery_TraceRayInline", &[], operands.concat());
            self.set_progress(query, Progress::Started as u32);
        });
    }

    /// False for a NaN too, which fast math would be free to overlook.
    fn is_in_order(&self, [low, middle, high]: [Value; 3]) -> Value {
        let b = self.b;
        b.fast_math(false);
        let holds =
            b.and(b.compare(Compare::Fle, low, middle), b.compare(Compare::Fle, middle, high));
        b.fast_math(true);
        holds
    }

    /// The hit that is committed, or the candidate. What it lacks is zero.
    pub fn intersection(
        &mut self,
        query: Handle<Expression>,
        is_committed: bool,
        ty: Type,
    ) -> Value {
        let b = self.b;
        let Operand::Query(query) = self.operand(query) else { return Value::UNDEF };
        let hit =
            Hit { frame: self, query: query.handle, is_committed, place: b.local(ty, Value::ZERO) };
        match is_committed {
            true => self.once(query, Compare::Eq, Progress::Finished, || hit.read_committed()),
            false => self.once(query, Compare::Eq, Progress::AtCandidate, || hit.read_candidate()),
        }
        b.load(hit.place)
    }

    fn set_progress(&self, query: RayQuery, progress: impl Into<Value>) {
        if let Some(place) = query.progress {
            self.b.store(place, progress);
        }
    }

    /// Runs `code` once the query's progress stands to `progress` as `how` says.
    fn once(&self, query: RayQuery, how: Compare, progress: Progress, code: impl FnOnce()) {
        match query.progress {
            Some(place) => {
                self.b.if_then(self.b.compare(how, self.b.load(place), progress as u32), code)
            }
            None => code(),
        }
    }

    fn checked(&self, query: RayQuery, test: impl FnOnce() -> Value, code: impl FnOnce()) {
        if query.progress.is_some() { self.b.if_then(test(), code) } else { code() }
    }
}

/// A `RayIntersection`, while it is filled in.
struct Hit<'f, 'a> {
    frame: &'f Frame<'a>,
    query: Value,
    is_committed: bool,
    place: Place,
}

impl Hit<'_, '_> {
    fn read_committed(&self) {
        let b = self.frame.b;
        let kind = self.get("Status", Type::I32, &[]);
        self.set(KIND, kind);
        b.if_then(b.compare(Compare::Ne, kind, RayQueryIntersection::None as u32), || {
            self.set(DISTANCE, self.get("RayT", Type::F32, &[]));
            b.if_then(b.compare(Compare::Eq, kind, COMMITTED_TRIANGLE), || self.read_triangle());
            self.read_instance();
        });
    }

    fn read_candidate(&self) {
        let b = self.frame.b;
        self.set(KIND, (RayQueryIntersection::Aabb as u32).into());
        b.if_then(
            b.compare(Compare::Eq, self.get("Type", Type::I32, &[]), CANDIDATE_TRIANGLE),
            || {
                self.set(KIND, (RayQueryIntersection::Triangle as u32).into());
                self.set(DISTANCE, self.get("TriangleRayT", Type::F32, &[]));
                self.read_triangle();
            },
        );
        self.read_instance();
    }

    fn read_triangle(&self) {
        let lanes = (0..2).map(|lane| self.get("TriangleBarycentrics", Type::F32, &[lane]));
        self.set(BARYCENTRICS, self.frame.b.vector(lanes));
        self.set(FRONT_FACE, self.get("TriangleFrontFace", Type::BOOL, &[]));
    }

    fn read_instance(&self) {
        let b = self.frame.b;
        for (member, name) in NUMBERS {
            self.set(member, self.get(name, Type::I32, &[]));
        }
        for (member, name) in MATRICES {
            for column in 0..4 {
                let cells = (0..3).map(|row| self.get(name, Type::F32, &[row, column]));
                b.store(b.member(b.member(self.place, member), column), b.vector(cells));
            }
        }
    }

    /// The ops for the two kinds of hit differ only in one word of their names.
    fn get(&self, name: &str, ty: Type, indices: &[u32]) -> Value {
        let kind = if self.is_committed { "Committed" } else { "Candidate" };
        let operands = [self.query].into_iter().chain(indices.iter().map(|&index| index.into()));
        self.frame.b.op(&format!("RayQuery_{kind}{name}"), &[ty], operands)
    }

    fn set(&self, member: u32, value: Value) {
        self.frame.b.store(self.frame.b.member(self.place, member), value);
    }
}
