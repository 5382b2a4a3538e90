//! Runs the text of `@main`, for the integer instructions that the random loop nests are made of.
//! It shares no code with the library. An undefined value may be passed on, but never relied on.

use std::collections::{HashMap, HashSet};

#[derive(Debug, PartialEq)]
pub enum Event {
    Store(i32),
    /// A call of `@wave`, with its argument.
    Wave(i32),
    Return(i32),
}

/// A line, with the trip of each natural loop that holds it. A device runs together the lanes that
/// are at the same place.
pub type Place = (usize, Vec<usize>);

pub struct Program<'a> {
    /// Each instruction as its words, without punctuation and types.
    lines: Vec<Vec<&'a str>>,
    labels: HashMap<&'a str, usize>,
    loops: Vec<Loop>,
}

struct Loop {
    header: usize,
    lines: HashSet<usize>,
}

impl<'a> Program<'a> {
    pub fn new(text: &'a str) -> Self {
        let body = text.split_once("@main(").unwrap().1.split_once('\n').unwrap().1;
        let mut lines = Vec::<Vec<&str>>::new();
        let mut labels = HashMap::new();
        for line in body.lines().take_while(|&line| line != "}") {
            let code = line.split([';', '!']).next().unwrap().trim();
            let words = code.split([' ', ',', '[', ']', '(', ')']).filter(|word| {
                !matches!(*word, "" | "i1" | "i32" | "i32*" | "ptr" | "label" | "void")
            });
            let number = line.strip_prefix("; <label>:").and_then(|rest| rest.split(' ').next());
            if let Some(label) = code.strip_suffix(':').or(number) {
                labels.insert(label, lines.len());
            } else if line.starts_with("    ") {
                lines.last_mut().unwrap().extend(words);
            } else {
                lines.extend(Some(words.collect::<Vec<_>>()).filter(|words| !words.is_empty()));
            }
        }
        let program = Self { lines, labels, loops: Vec::new() };
        Self { loops: program.find_loops(), ..program }
    }

    fn block(&self, reference: &str) -> usize {
        self.labels[&reference[1..]]
    }

    fn successors(&self, line: usize) -> Vec<usize> {
        let targets = match self.lines[line][..] {
            ["br", ref to @ ..] if to.len() == 1 => to,
            ["br" | "switch", _, ref rest @ ..] => rest,
            ["ret" | "unreachable", ..] => &[],
            _ => return vec![line + 1],
        };
        targets.iter().filter(|word| word.starts_with('%')).map(|to| self.block(to)).collect()
    }

    /// Whether any branch leads backwards.
    pub fn has_loop(&self) -> bool {
        (0..self.lines.len()).any(|line| self.successors(line).iter().any(|&to| to <= line))
    }

    /// The natural loops, whatever the order of the text.
    fn find_loops(&self) -> Vec<Loop> {
        let mut sources = vec![Vec::new(); self.lines.len()];
        let mut back_edges = Vec::new();
        let mut is_open = vec![false; self.lines.len()];
        let mut path = vec![(0, self.successors(0))];
        while let Some((line, rest)) = path.last_mut() {
            let line = *line;
            is_open[line] = !rest.is_empty();
            let Some(next) = rest.pop() else {
                path.pop();
                continue;
            };
            if is_open[next] {
                back_edges.push((line, next));
            } else if sources[next].is_empty() {
                path.push((next, self.successors(next)));
            }
            sources[next].push(line);
        }

        let mut loops = HashMap::new();
        for (latch, header) in back_edges {
            let lines = loops.entry(header).or_insert_with(|| HashSet::from([header]));
            let mut pending = vec![latch];
            while let Some(line) = pending.pop() {
                if lines.insert(line) {
                    pending.extend(&sources[line]);
                }
            }
        }
        let mut loops: Vec<_> =
            loops.into_iter().map(|(header, lines)| Loop { header, lines }).collect();
        loops.sort_by_key(|it| it.header);
        loops
    }

    /// What happens for the argument `%x`, each event with its place.
    pub fn run(&self, x: i32) -> Vec<(Event, Place)> {
        let mut trips = vec![0; self.loops.len()];
        let mut values: HashMap<&str, Option<i32>> = HashMap::from([("%x", Some(x))]);
        let mut events = Vec::new();
        let mut block = 0;
        let mut line = 0;
        for _ in 0..1_000_000 {
            let value = |word: &str| match word {
                "undef" | "poison" => None,
                "true" | "false" => Some((word == "true").into()),
                _ => word.parse().ok().or_else(|| values[word]),
            };
            let place = || (line, trips.clone());
            let defined = |word| value(word).expect("an undefined value is relied on");
            let mut assigned = Vec::new();
            let mut target = None;
            match self.lines[line][..] {
                [_, "=", "phi", ..] | [_, "=", "call", "token", ..] => {}
                [name, "=", "alloca", ..] => assigned.push((name, None)),
                [name, "=", "load" | "zext", from, ..] => assigned.push((name, value(from))),
                [name, "=", "icmp", op, a, b] | [name, "=", op, a, b] => {
                    assigned.push((name, value(a).zip(value(b)).map(|(a, b)| binary(op, a, b))));
                }
                ["store", stored, "%out", ..] => {
                    events.push((Event::Store(defined(stored)), place()))
                }
                ["store", stored, slot, ..] => assigned.push((slot, value(stored))),
                ["call", "@wave", argument, ..] => {
                    events.push((Event::Wave(defined(argument)), place()))
                }
                ["br", to] => target = Some(to),
                ["br", test, yes, no] => target = Some(if defined(test) != 0 { yes } else { no }),
                ["switch", test, default, ref cases @ ..] => {
                    let case = cases.chunks(2).find(|case| defined(case[0]) == defined(test));
                    target = Some(case.map_or(default, |case| case[1]));
                }
                ["ret", result] => {
                    events.push((Event::Return(defined(result)), place()));
                    return events;
                }
                ref words => panic!("cannot run {words:?}"),
            }
            line += 1;
            if let Some(target) = target {
                line = self.block(target);
                for (Loop { header, lines }, trip) in self.loops.iter().zip(&mut trips) {
                    *trip = if lines.contains(&line) {
                        *trip + usize::from(*header == line)
                    } else {
                        0
                    };
                }
                for phi in
                    self.lines[line..].iter().take_while(|words| words.get(2) == Some(&"phi"))
                {
                    let input = phi[3..].chunks(2).find(|input| self.block(input[1]) == block);
                    assigned.push((phi[0], value(input.unwrap()[0])));
                }
                block = line;
            }
            values.extend(assigned);
        }
        panic!("the program does not end");
    }
}

fn binary(op: &str, a: i32, b: i32) -> i32 {
    match op {
        "add" => a.wrapping_add(b),
        "sub" => a.wrapping_sub(b),
        "mul" => a.wrapping_mul(b),
        "and" => a & b,
        "xor" => a ^ b,
        "lshr" => (a as u32 >> b) as i32,
        "eq" => (a == b).into(),
        "ne" => (a != b).into(),
        "slt" => (a < b).into(),
        _ => panic!("cannot run `{op}`"),
    }
}
