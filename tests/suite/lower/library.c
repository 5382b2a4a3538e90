// Calls each function of the maths library on a row of inputs: on floats, or with -DDOUBLES on
// doubles. `library.rs` builds this as a shader, and with -DHOST as a program for the host.
#define _GNU_SOURCE
#include <math.h>

#ifdef DOUBLES
typedef double Real;
#define REAL(name) name
#else
typedef float Real;
#define REAL(name) name##f
#endif

// Each of the four inputs of a row takes two words, and so does each output.
unsigned load_word(unsigned index);
void store_word(unsigned index, unsigned word);
typedef unsigned long long Bits;

#ifdef HOST
#include <stdio.h>
#define put(slot, name, type, bits) printf("%s %s %llu\n", name, type, bits)
#else
#define put(slot, name, type, bits) store(slot * ROWS + row, bits)
#endif

static void store(unsigned index, Bits bits) {
  store_word(2 * index, bits);
  store_word(2 * index + 1, bits >> 32);
}

static Real load(unsigned index) {
  union { unsigned words[2]; Real real; } value = {{load_word(2 * index), load_word(2 * index + 1)}};
  return value.real;
}

static Bits of_float(float x) { return __builtin_bit_cast(unsigned, x); }
static Bits of_double(double x) { return __builtin_bit_cast(Bits, x); }
static Bits of_integer(long long n) { return n; }

#define TYPE(x) _Generic(x, float: "f32", double: "f64", default: "i64")
#define BITS(x) _Generic(x, float: of_float, double: of_double, default: of_integer)(x)
#define SPELL(name) #name
#define OUTPUT(function, x) put(__COUNTER__, SPELL(function), TYPE(x), BITS(x))
// Some output of a function, and the result of a plain call.
#define PART(name, x) OUTPUT(REAL(name), x)
#define CALL(name, ...) PART(name, REAL(name)(__VA_ARGS__))

// Where Clang makes an intrinsic that is one op, a subnormal float counts as zero.
static Real for_op(Real x) { return sizeof x == 4 && fpclassify(x) == FP_SUBNORMAL ? 0 : x; }
#ifdef __NO_MATH_ERRNO__
#define UNLESS_CALLED for_op
#else
#define UNLESS_CALLED
#endif

void run(unsigned row) {
  Real x = load(4 * row), y = load(4 * row + 1), z = load(4 * row + 2);
  int n = load_word(8 * row + 6);

  CALL(fabs, x), CALL(copysign, x, y), CALL(fdim, x, y), CALL(fma, x, y, z), CALL(nan, "");
  CALL(sqrt, UNLESS_CALLED(x)), CALL(floor, for_op(x)), CALL(ceil, for_op(x));
  CALL(trunc, x), CALL(round, x), CALL(roundeven, x), CALL(rint, x), CALL(nearbyint, x);
  CALL(ldexp, x, n), CALL(scalbn, x, n), CALL(scalbln, x, (long)n << (row & 16));
  CALL(logb, x), CALL(ilogb, x), CALL(__fpclassify, x), CALL(nextafter, x, y), CALL(fmod, x, y);

  // C leaves open which zero is the lesser, and what is too great for a `long`.
  CALL(fmin, x, x == y ? x : y), CALL(fmax, x, x == y ? x : y);
  Real fitting = x >= -0x1p63f && x < 0x1p63f ? x : 0;
  CALL(lround, fitting), CALL(llround, fitting), CALL(lrint, fitting), CALL(llrint, fitting);

  Real whole;
  int exponent, quotient;
  CALL(modf, x, &whole), PART(modf, whole);
  CALL(frexp, x, &exponent), PART(frexp, isfinite(x) ? exponent : 0);
  Real rest = REAL(remquo)(x, y, &quotient);
  PART(remquo, rest), PART(remquo, isnan(rest) ? 0 : quotient % 8);
#ifdef HOST
  // The same by definition, and glibc's `remainder` gives some zeros the wrong sign.
  PART(remainder, rest);
#else
  CALL(remainder, x, y);
#endif

#ifdef DOUBLES
  OUTPUT(nexttowardf, nexttowardf(x, y));
#else
  CALL(sin, x), CALL(cos, x), CALL(tan, x), CALL(asin, x), CALL(acos, x), CALL(atan, x);
  CALL(sinh, x), CALL(cosh, x), CALL(tanh, x), CALL(asinh, x), CALL(acosh, x), CALL(atanh, x);
  CALL(exp, x), CALL(exp2, x), CALL(exp10, x), CALL(expm1, x), CALL(log10, x), CALL(log1p, x);
  CALL(log, UNLESS_CALLED(x)), CALL(log2, UNLESS_CALLED(x));
  CALL(atan2, x, y), CALL(pow, x, y), CALL(hypot, x, y), CALL(cbrt, x);
  CALL(erf, x), CALL(erfc, x), CALL(lgamma, x), CALL(tgamma, x);

  float sine, cosine;
  sincosf(y, &sine, &cosine);
  PART(sincos, sine), PART(sincos, cosine);

  // The optimiser turns these into other calls.
  CALL(pow, 2, y), CALL(pow, 10, y), CALL(pow, x, 2), CALL(pow, x, -1), CALL(pow, for_op(x), 0.5f);
  CALL(exp2, n);
#endif
}

#ifdef HOST
static unsigned words[8 * ROWS];
unsigned load_word(unsigned index) { return words[index]; }
void store_word(unsigned index, unsigned word) {}

int main(void) {
  if (fread(words, sizeof words, 1, stdin) != 1) return 1;
  for (unsigned row = 0; row < ROWS; row++) run(row);
}
#endif
