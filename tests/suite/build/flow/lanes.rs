//! Runs a program on one wave, statement by statement, with a mask of the lanes that take part.

use super::program::{CASES, Condition, Form, Program, Statement, TRIPS, VARIABLES, Wave};

pub const LANES: usize = 8;

type Mask = u8;
pub type Values = [u32; LANES];

/// What each lane leaves in its word of the buffer.
pub fn run(program: &Program, variables: [Values; VARIABLES]) -> Values {
    let mut out = [0; LANES];
    let result = call(program, &program.main, Mask::MAX, variables, &mut out);
    std::array::from_fn(|lane| out[lane] ^ result[lane])
}

fn lanes(mask: Mask) -> impl Iterator<Item = usize> + Clone {
    (0..LANES).filter(move |lane| mask >> lane & 1 != 0)
}

fn mask_of(holds: impl Fn(usize) -> bool) -> Mask {
    (0..LANES).filter(|&lane| holds(lane)).map(|lane| 1 << lane).sum()
}

fn call(
    program: &Program,
    body: &[Statement],
    mask: Mask,
    variables: [Values; VARIABLES],
    out: &mut Values,
) -> Values {
    let flag = mask_of(|lane| variables[1][lane] & 1 != 0);
    let mut frame = Frame { program, variables, flag, out, broken: 0, continued: 0 };
    let at_end = frame.block(body, mask);
    std::array::from_fn(|lane| {
        let terms = frame.variables.iter().zip([1, 5, 7]);
        let sum = terms.map(|(values, n)| values[lane].wrapping_mul(n)).fold(0, u32::wrapping_add);
        if at_end >> lane & 1 != 0 { !sum } else { sum }
    })
}

struct Frame<'a> {
    program: &'a Program,
    variables: [Values; VARIABLES],
    flag: Mask,
    out: &'a mut Values,
    broken: Mask,
    continued: Mask,
}

impl Frame<'_> {
    fn test(&self, condition: &Condition) -> Mask {
        match condition {
            Condition::Below(bits, bound) => {
                mask_of(|lane| self.variables[bits.variable][lane] >> bits.shift & 3 < *bound)
            }
            Condition::Flag => self.flag,
            Condition::And(sides) => self.test(&sides[0]) & self.test(&sides[1]),
            Condition::Or(sides) => self.test(&sides[0]) | self.test(&sides[1]),
        }
    }

    fn update(&mut self, to: usize, mask: Mask, factor: u32, term: impl Fn(usize) -> u32) {
        for lane in lanes(mask) {
            let value = &mut self.variables[to][lane];
            *value = value.wrapping_mul(factor).wrapping_add(term(lane));
        }
    }

    /// Gives the lanes that reach its end.
    fn block(&mut self, body: &[Statement], mask: Mask) -> Mask {
        body.iter().fold(mask, |mask, statement| self.statement(statement, mask))
    }

    fn statement(&mut self, statement: &Statement, mask: Mask) -> Mask {
        let old = self.variables;
        match *statement {
            _ if mask == 0 => {}
            Statement::Mix { to, from, factor } => {
                self.update(to, mask, factor, |lane| old[from][lane] >> 3);
            }
            Statement::SetFlag(ref condition) => {
                self.flag = self.flag & !mask | !self.test(condition) & mask;
            }
            Statement::Store(from) => lanes(mask).for_each(|lane| {
                self.out[lane] = self.out[lane].wrapping_mul(31).wrapping_add(old[from][lane]);
            }),
            Statement::Wave { to, from, op } => {
                self.update(to, mask, 3, |_| across_lanes(op, old[from], mask));
            }
            Statement::If(ref condition, ref yes, ref no) => {
                let taken = self.test(condition);
                return self.block(yes, mask & taken) | self.block(no, mask & !taken);
            }
            Statement::Loop { form, ref more, ref body, .. } => {
                return self.a_loop(form, more.as_ref(), body, mask);
            }
            Statement::Switch(on, ref cases) => {
                let with = |label| mask & mask_of(|lane| old[on][lane] % CASES == label);
                let labels = || cases.iter().flat_map(|case| &case.labels);
                let others = labels().fold(mask, |others, &label| others & !with(label));

                let outer = std::mem::take(&mut self.broken);
                let mut running = 0;
                for case in cases {
                    let start = |&label: &u32| if label == CASES { others } else { with(label) };
                    running =
                        self.block(&case.body, running | case.labels.iter().map(start).sum::<u8>());
                }
                let skipped = if labels().any(|&label| label == CASES) { 0 } else { others };
                return running | skipped | std::mem::replace(&mut self.broken, outer);
            }
            Statement::Call(to) => {
                let arguments = [old[1], old[2], old[0]];
                let result = call(self.program, &self.program.helper, mask, arguments, self.out);
                lanes(mask).for_each(|lane| self.variables[to][lane] ^= result[lane]);
            }
            Statement::Break => self.broken |= mask,
            Statement::Continue => self.continued |= mask,
            Statement::Return => {}
        }
        if statement.is_jump() { 0 } else { mask }
    }

    fn a_loop(
        &mut self,
        form: Form,
        more: Option<&Condition>,
        body: &[Statement],
        mask: Mask,
    ) -> Mask {
        let broken = std::mem::take(&mut self.broken);
        let continued = std::mem::take(&mut self.continued);
        let mut running = mask;
        for trip in 0..TRIPS {
            if let Some(more) = more.filter(|_| trip > 0 || form != Form::DoWhile) {
                let stay = self.test(more);
                self.broken |= running & !stay;
                running &= stay;
            }
            self.update(0, running, 1, |_| trip + u32::from(form == Form::While));
            running = self.block(body, running) | std::mem::take(&mut self.continued);
        }
        self.continued = continued;
        running | std::mem::replace(&mut self.broken, broken)
    }
}

fn across_lanes(op: Wave, values: Values, mask: Mask) -> u32 {
    let values = lanes(mask).map(|lane| values[lane]);
    match op {
        Wave::Sum => values.fold(0, u32::wrapping_add),
        Wave::Max => values.max().unwrap(),
        Wave::Min => values.min().unwrap(),
        Wave::Count => values.filter(|&value| value != 0).count() as u32,
    }
}
