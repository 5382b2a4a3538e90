//! Runs calls on the CPU with LLVM's `lli`, before lowering or after it.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;

use regex_lite::Regex;

use super::calls::Call;
use crate::support::{run, tool};

/// The most scalars that one call reads or writes, over all its rows.
const WORDS: usize = 1 << 17;

/// Calls `%f` for each row of standard input, and writes the results to standard output.
const DRIVER: &str = "
@in = global [$WORDS x i64] zeroinitializer
@out = global [$WORDS x i64] zeroinitializer
declare i64 @read(i32, ptr, i64)
declare i64 @write(i32, ptr, i64)
define void @rows(ptr %f, i64 %in.step, i64 %out.step, i64 %in.size, i64 %out.size) {
start:
  call i64 @read(i32 0, ptr @in, i64 %in.size)
  br label %row
row:
  %i = phi i64 [0, %start], [%i.next, %row]
  %o = phi i64 [0, %start], [%o.next, %row]
  %from = getelementptr i8, ptr @in, i64 %i
  %to = getelementptr i8, ptr @out, i64 %o
  call void %f(ptr %from, ptr %to)
  %i.next = add i64 %i, %in.step
  %o.next = add i64 %o, %out.step
  %more = icmp ult i64 %i.next, %in.size
  br i1 %more, label %row, label %end
end:
  call i64 @write(i32 1, ptr @out, i64 %out.size)
  ret void
}
";

/// What an opcode means, as code that makes `%r` of type `$R` from `%a`, `%b`.. of type `$T`.
fn meaning(opcode: u32) -> String {
    const FROM_12: &str = "cos sin tan acos asin atan cosh sinh tanh exp2 - log2 sqrt - \
        roundeven floor ceil trunc bitreverse";
    let unary = |name: &str| format!("%r = call $T @llvm.{name}($T %a)");
    let binary = |name: &str| format!("%r = call $T @llvm.{name}($T %a, $T %b)");
    let ternary = |name: &str| format!("%r = call $T @llvm.{name}($T %a, $T %b, $T %c)");
    let class = |mask: u32| format!("%r = call i1 @llvm.is.fpclass($T %a, i32 {mask})");
    let pair = |first: &str, second: &str| {
        format!("%p = insertvalue $R poison, {first}, 0; %r = insertvalue $R %p, {second}, 1")
    };
    let halves =
        "%low = trunc i64 %w to i32; %top = lshr i64 %w, 32; %high = trunc i64 %top to i32";
    let first_bit = |name: &str| {
        format!(
            "%n = call $T @llvm.{name}($T %a, i1 false); %w = zext $T %n to i128; \
             %m = trunc i128 %w to i32; %z = icmp eq $T %a, 0; %r = select i1 %z, i32 -1, i32 %m"
        )
    };
    // Of two zeros the second wins, so a rule that needs a certain one must see to it.
    let extreme = |test: &str| {
        format!(
            "%wins = fcmp {test} $T %a, %b; %nan = fcmp uno $T %b, %b; %first = or i1 %wins, %nan; \
             %r = select i1 %first, $T %a, $T %b"
        )
    };
    let product = |extend: &str| {
        format!(
            "%x = {extend} i32 %a to i64; %y = {extend} i32 %b to i64; %w = mul i64 %x, %y; \
             {halves}; {}",
            pair("i32 %high", "i32 %low")
        )
    };
    let dot = |count: u8| {
        let steps = (0..count).map(|at| {
            let (a, b) = (char::from(b'a' + at), char::from(b'a' + count + at));
            format!("%m{at} = fmul $T %{a}, %{b}; %s{} = fadd $T %s{at}, %m{at}; ", at + 1)
        });
        let steps: String = steps.collect();
        format!("%s0 = fneg $T 0.0; {steps}%r = bitcast $T %s{count} to $T")
    };
    match opcode {
        6 => unary("fabs"),
        8 => class(3),
        9 => class(516),
        10 => class(504),
        11 => class(264),
        25 => "%s = call $T @llvm.sqrt($T %a); %r = fdiv $T 1.0, %s".into(),
        12..=30 => unary(FROM_12.split_whitespace().nth(opcode as usize - 12).unwrap()),
        31 => "%n = call $T @llvm.ctpop($T %a); %w = zext $T %n to i128; %r = trunc i128 %w to i32"
            .into(),
        32 => first_bit("cttz"),
        33 => first_bit("ctlz"),
        35 => extreme("ogt"),
        36 => extreme("olt"),
        37..=40 => binary(["smax", "smin", "umax", "umin"][opcode as usize - 37]),
        41 => product("sext"),
        42 => product("zext"),
        44 => format!(
            "%s = add i32 %a, %b; %carry = icmp ult i32 %s, %b; {}",
            pair("i32 %s", "i1 %carry")
        ),
        46 => ternary("fmuladd"),
        47 => ternary("fma"),
        48 | 49 => "%m = mul $T %a, %b; %r = add $T %m, %c".into(),
        54..=56 => dot(opcode as u8 - 52),
        101 => "%low = zext i32 %a to i64; %top = zext i32 %b to i64; %high = shl i64 %top, 32; \
                %w = or i64 %low, %high; %r = bitcast i64 %w to double"
            .into(),
        102 => {
            format!("%w = bitcast double %a to i64; {halves}; {}", pair("i32 %low", "i32 %high"))
        }
        _ => panic!("a rule uses opcode {opcode}: say here what it computes"),
    }
}

/// `text`, with each op call sent to a function that computes it.
fn define_ops(text: &str) -> String {
    let call = Regex::new(r"(\S+) @(dx\.op\.[\w.]+)\(i32 (\d+), (.*)\)").unwrap();
    let mut output = String::new();
    let mut defined = BTreeSet::new();
    let mut definitions = String::new();
    for line in text.lines() {
        let Some(found) = line.contains("@dx.op").then(|| call.captures(line)).flatten() else {
            writeln!(output, "{line}").unwrap();
            continue;
        };
        let (_, [result, symbol, opcode, args]) = found.extract();
        let head = line.split_once('@').unwrap().0;
        let name = format!("{symbol}.{opcode}");
        let args = args.split(')').next().unwrap();
        writeln!(output, "{head}@{name}({args})").unwrap();
        if defined.insert(name.clone()) {
            let types: Vec<_> =
                args.split(", ").map(|arg| arg.split(' ').next().unwrap()).collect();
            let params: Vec<_> =
                types.iter().zip('a'..).map(|(ty, a)| format!("{ty} %{a}")).collect();
            let code = meaning(opcode.parse().unwrap()).replace("; ", "\n");
            let code =
                format!("define $R @{name}({}) {{\n{code}\nret $R %r\n}}\n", params.join(", "));
            definitions += &code.replace("$R", result).replace("$T", types[0]);
        }
    }
    output + &definitions
}

pub struct Host {
    lli: PathBuf,
    opt: PathBuf,
}

impl Host {
    pub fn find() -> Option<Self> {
        Some(Self { lli: tool("lli-22")?, opt: tool("opt-22")? })
    }

    /// For each job, the outputs of all its rows of inputs. `text` has job N as `@fN`.
    pub fn run(&self, text: &str, jobs: &[(usize, &Call, &[u64])]) -> Vec<Vec<u64>> {
        let mut main = String::from("define i32 @main() {\n");
        let mut lengths = Vec::new();
        for &(number, call, rows) in jobs {
            let inputs = call.inputs().len();
            let outputs = call.outputs().len();
            let length = rows.len() / inputs * outputs;
            assert!(rows.len().max(length) <= WORDS);
            let sizes = [inputs, outputs, rows.len(), length].map(|n| format!("i64 {}", n * 8));
            writeln!(main, "  call void @rows(ptr @f{number}, {})", sizes.join(", ")).unwrap();
            lengths.push(length);
        }
        let text = define_ops(text) + &DRIVER.replace("$WORDS", &WORDS.to_string());
        let on_host: Vec<_> = text.lines().filter(|line| !line.starts_with("target ")).collect();

        let folder = tempfile::tempdir().unwrap();
        let (module, input) = (folder.path().join("host.ll"), folder.path().join("rows"));
        fs::write(&module, on_host.join("\n") + "\n" + &main + "  ret i32 0\n}\n").unwrap();
        if text.contains("@llvm.matrix") {
            let mut opt = Command::new(&self.opt);
            run(opt.arg("-passes=lower-matrix-intrinsics").arg(&module).arg("-o").arg(&module))
                .success();
        }
        let rows = jobs.iter().flat_map(|job| job.2).map(|word| word.to_ne_bytes());
        fs::write(&input, rows.collect::<Vec<_>>().as_flattened()).unwrap();
        let mut lli = Command::new(&self.lli);
        let ran = lli.arg("-O0").arg(module).stdin(File::open(input).unwrap()).output().unwrap();
        assert!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));
        let (words, _) = ran.stdout.as_chunks();
        assert_eq!(words.len(), lengths.iter().sum::<usize>());
        let mut words = words.iter().map(|&word| u64::from_ne_bytes(word));
        lengths.iter().map(|&length| words.by_ref().take(length).collect()).collect()
    }
}
