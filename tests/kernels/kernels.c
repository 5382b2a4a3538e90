// Model-written kernels. Each takes a result buffer of 8 words a thread, 256 random words, 256 floats
// between -4 and 4, a count and a factor. Those named real_* give floats, which may differ a little.
#include <assert.h>
#include <complex.h>
#include <ctype.h>
#include <math.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

uint32_t dx_thread_id(uint32_t axis);

#define KERNEL(name, Out, In) \
    void name(Out *out, const In *in, const float *reals, uint32_t n, float scale)

KERNEL(real_saxpy, float, int) {
    size_t i = dx_thread_id(0);
    if (i < n && reals != NULL) out[i] = scale * reals[i] + (float)i;
}

KERNEL(row_sums, int32_t, int32_t) {
    size_t row = dx_thread_id(0);
    for (size_t column = 0; column < n % 7 + 4; column++) out[row * 8 + column] = in[row + column] / 3;
    uint32_t sum = 0;
    for (size_t k = 0; k < n + row; k++) sum += (uint32_t)in[k];
    out[row * 8 + 7] = (int32_t)sum;
}

typedef struct { float x, y, z; } Vec3;
typedef struct { Vec3 position, velocity; float mass; } Particle;

static Vec3 add(Vec3 a, Vec3 b) { return (Vec3){a.x + b.x, a.y + b.y, a.z + b.z}; }
static Vec3 times(Vec3 a, float s) { return (Vec3){a.x * s, a.y * s, a.z * s}; }
static Particle step(Particle p, float dt) {
    p.velocity = add(p.velocity, times((Vec3){0, -9.8f, 0}, dt));
    p.position = add(p.position, times(p.velocity, dt));
    if (p.position.y < 0) p.velocity.y = -p.velocity.y * 0.5f;
    return p;
}

KERNEL(real_particles, Particle, int) {
    uint32_t i = dx_thread_id(0);
    Particle p;
    memcpy(&p, reals + 3 * i, sizeof p);
    for (uint32_t k = 0; k < n % 8; k++) p = step(p, scale * 0.1f);
    out[i] = p;
}

static const int32_t *lower_bound(const int32_t *first, const int32_t *last, int32_t key) {
    while (first < last) {
        const int32_t *middle = first + (last - first) / 2;
        if (*middle < key) first = middle + 1; else last = middle;
    }
    return first;
}

static const int32_t *find_odd(const int32_t *p, const int32_t *end) {
    for (; p != end; ++p) if ((*p & 7) == 3) return p;
    return NULL;
}

KERNEL(searches, int32_t, int32_t) {
    uint32_t i = dx_thread_id(0);
    out[2 * i] = (int32_t)(lower_bound(in, in + n, in[i + 100]) - in);
    const int32_t *found = find_odd(in + i, in + i + 5);
    out[2 * i + 1] = found ? *found : -1;
}

KERNEL(hashes, uint64_t, uint8_t) {
    uint32_t i = dx_thread_id(0);
    uint64_t hash = 0xcbf29ce484222325u;
    for (uint32_t k = 0; k < n; k++) hash = (hash ^ in[i * 3 + k]) * 0x100000001b3u;
    unsigned __int128 wide = (unsigned __int128)hash * 0x9e3779b97f4a7c15u;
    out[4 * i] = hash;
    out[4 * i + 1] = (uint64_t)(wide >> 64) ^ (uint64_t)wide;
    out[4 * i + 2] = hash % (1000003u + i);
    out[4 * i + 3] = (uint64_t)((int64_t)hash / -(int64_t)(i + 1));
}

KERNEL(bit_tricks, uint32_t, uint32_t) {
    uint32_t i = dx_thread_id(0), x = in[i], *o = out + 8 * i;
    uint64_t wide = ((uint64_t)x << 32 | in[i + 1]) >> i | 1ull << i / 2;
    o[0] = __builtin_popcount(x) + __builtin_popcountll(wide);
    o[1] = __builtin_clzll(wide) << 8 | __builtin_ctzll(wide << (i / 2));
    o[2] = __builtin_bswap32(x);
    o[3] = x << (i & 31) | x >> (-i & 31);
    o[4] = x & -x;
    o[5] = __builtin_mul_overflow(x, i, &o[6]);
    while (x) x &= x - 1, o[7]++;
}

KERNEL(real_maths, float, int) {
    uint32_t i = dx_thread_id(0);
    float x = reals[i], whole, *o = out + 8 * i;
    int exponent;
    o[0] = sinf(x) * cosf(x);
    o[1] = expf(-x * x) + logf(fabsf(x) + 1);
    o[2] = powf(fabsf(x), scale) + sqrtf(fabsf(x));
    o[3] = atan2f(x, scale) + tanhf(x);
    o[4] = fmodf(x, 0.75f) + floorf(x) + roundf(x * 3);
    o[5] = frexpf(x, &exponent);
    o[6] = modff(x, &whole);
    o[7] = fminf(fmaxf(whole, -1), (float)exponent);
}

static void swap(int *a, int *b) { int t = *a; *a = *b; *b = t; }

KERNEL(sort, int, int) {
    uint32_t i = dx_thread_id(0);
    int items[8];
    memcpy(items, in + i, sizeof items);
    for (int *p = items + 1; p < items + 8; p++)
        for (int *q = p; q > items && q[-1] > q[0]; q--) swap(q - 1, q);
    memcpy(out + 8 * i, items, sizeof items);
}

typedef struct { uint8_t r, g, b, a; } Pixel;

static Pixel blend(Pixel over, Pixel under) {
    int rest = 255 - over.a;
    return (Pixel){(over.r * over.a + under.r * rest) / 255, (over.g * over.a + under.g * rest) / 255,
                   (over.b * over.a + under.b * rest) / 255, 255};
}

KERNEL(pixels, Pixel, Pixel) {
    size_t i = dx_thread_id(0), width = n / 5;
    size_t x = i % width, y = i / width;
    out[i] = blend(in[y * width + x], in[x * width + y]);
}

enum Op { PUSH, ADD, MUL, DUP, NEG, OPS };

KERNEL(machine, uint32_t, uint8_t) {
    uint32_t i = dx_thread_id(0), stack[16] = {1, 2}, *top = stack + 2;
    for (const uint8_t *pc = in + i; pc < in + i + n; pc++) {
        ptrdiff_t depth = top - stack;
        switch ((enum Op)(*pc % OPS)) {
        case PUSH: if (depth < 16) *top++ = *pc; break;
        case ADD: if (depth > 1) top--, top[-1] += *top; break;
        case MUL: if (depth > 1) top--, top[-1] *= *top; break;
        case DUP: if (depth < 16) *top = top[-1], top++; break;
        default: top[-1] = -top[-1];
        }
    }
    out[i] = top[-1];
}

KERNEL(histogram, atomic_uint, uint16_t) {
    uint32_t i = dx_thread_id(0);
    for (uint32_t k = i; k < 8 * n; k += 64) atomic_fetch_add(&out[in[k] % 32], 1);
}

typedef struct { const uint8_t *next, *end; uint32_t bits; int count; } Reader;

static uint32_t take(Reader *reader, int count) {
    while (reader->count < count && reader->next < reader->end) {
        reader->bits |= (uint32_t)*reader->next++ << reader->count;
        reader->count += 8;
    }
    uint32_t value = reader->bits & ((1u << count) - 1);
    reader->bits >>= count;
    reader->count -= count;
    return value;
}

KERNEL(bit_reader, uint32_t, uint8_t) {
    uint32_t i = dx_thread_id(0);
    Reader reader = {in + i, in + i + n, 0, 0};
    Reader saved = reader;
    for (int k = 0; k < 7; k++) out[8 * i + k] = take(k == 4 ? &saved : &reader, 3 + k);
    out[8 * i + 7] = (uint32_t)(reader.end - __builtin_align_down(reader.next, 4));
}

static const char *const DAYS[] = {"Monday", "Tuesday", "Wednesday", "Thursday", "Friday"};

static const char *suit(uint32_t number) {
    switch (number) {
    case 0: return "clubs";
    case 1: return "diamonds";
    case 2: return "hearts";
    case 3: return "spades";
    default: return "joker";
    }
}

KERNEL(strings, char, uint32_t) {
    uint32_t i = dx_thread_id(0);
    const char *day = DAYS[in[i] % 5];
    char *o = out + 32 * i;
    size_t length = strlen(day);
    memcpy(o, day, length);
    o[length] = memcmp(day, "Thursday", 6) > 0 ? '>' : '<';
    o[31] = (strcmp(day, DAYS[i % 5]) < 0) + 2 * !strncmp(day, DAYS[i % 3], i % 9) + 4 * !memchr(day, 's', length);
    o[30] = suit(in[i + 1] % 5)[i % 4];
    char digits[10];
    int count = 0;
    for (uint32_t rest = in[i]; rest; rest /= 10) digits[count++] = '0' + rest % 10;
    while (count) o[++length] = digits[--count];
}

KERNEL(real_matrices, float, int) {
    uint32_t i = dx_thread_id(0);
    const float (*a)[4] = (const float (*)[4])(reals + i), (*b)[4] = a + 4;
    float c[4][4] = {{0}};
    for (int r = 0; r < 4; r++)
        for (int k = 0; k < 4; k++)
            for (int column = 0; column < 4; column++) c[r][column] += a[r][k] * b[k][column];
    for (int k = 0; k < 4; k++) out[8 * i + k] = c[i % 4][k], out[8 * i + 4 + k] = c[k][n % 4];
}

typedef union { float real; uint32_t bits; struct { uint32_t fraction : 23, exponent : 8, sign : 1; }; } Float;

KERNEL(unions, uint32_t, int16_t) {
    uint32_t i = dx_thread_id(0);
    Float f = {.real = reals[i]};
    f.exponent += in[i] % 3;
    f.sign = !f.sign;
    out[2 * i] = f.bits;
    out[2 * i + 1] = (uint32_t)abs(in[i] >> 3) + (bool)(in[i + 1] & 4);
}

KERNEL(assertions, uint32_t, uint32_t) {
    uint32_t i = dx_thread_id(0);
    assert(in[i] % 4 != 0);
    out[2 * i] = in[i];
    if (in[i] % 3 == 0) abort();
    out[2 * i + 1] = in[i] / 3;
}

typedef struct Node { uint32_t key; struct Node *next; } Node;

KERNEL(linked_list, uint32_t, uint32_t) {
    uint32_t i = dx_thread_id(0), *o = out + 8 * i;
    Node pool[8], *head = NULL;
    for (uint32_t k = 0; k < n % 5 + 6; k++) {
        Node **link = &head;
        while (*link && (*link)->key < in[i + k]) link = &(*link)->next;
        pool[k] = (Node){in[i + k], *link};
        *link = &pool[k];
    }
    for (Node *node = head; node; node = node->next) *o++ = node->key;
}

KERNEL(ping_pong, uint32_t, uint32_t) {
    uint32_t i = dx_thread_id(0), scratch[8];
    uint32_t *sides[2] = {out + 8 * i, scratch};
    memcpy(sides[0], in + i, 32);
    for (uint32_t round = 0; round < n % 6; round++)
        for (int k = 0; k < 8; k++) sides[~round & 1][k] = sides[round & 1][k] + sides[round & 1][(k + 1) % 8];
}

KERNEL(conversions, int64_t, int64_t) {
    uint32_t i = dx_thread_id(0);
    int64_t x = in[i] >> i;
    float rounded[2] = {(float)x, (float)(uint64_t)x};
    double exact = (double)x * 0.37;
    memcpy(out + 4 * i, rounded, 8);
    out[4 * i + 1] = (int64_t)exact;
    out[4 * i + 2] = (int64_t)(reals[i] * 1e12f);
    out[4 * i + 3] = x < (int64_t)n ? x : (int64_t)n;
}

KERNEL(copy_rows, uint16_t, uint16_t) {
    uint32_t i = dx_thread_id(0);
    uint16_t *row = out + 16 * i;
    for (size_t k = 0; k < i % 17; k++) row[k] = in[k + i] * 3 + 1;
    memmove(row + 1, row, i % 8 * sizeof *row);
    for (size_t k = i % 17; k < 16; k++) row[k] = 0xabab;
}

static int plus(int a, int b) { return a + b; }
static int mixed(int a, int b) { return a ^ (b >> 3); }
static int fold(const int *p, int count, int (*combine)(int, int)) {
    int result = 0;
    while (count--) result = combine(result, *p++ >> 8);
    return result;
}

KERNEL(callbacks, int, int) {
    uint32_t i = dx_thread_id(0);
    out[8 * i] = fold(in + i, 5, plus);
    __asm__ volatile("" ::: "memory");
    for (int round = 1; round < 3; round++) {
        int size = 6, recent[size];
        for (int k = 0; k < size; k++) recent[k] = in[i + k * round];
        out[8 * i + round] = fold(recent, n % 7, mixed) + __builtin_constant_p(in[i]);
    }
}

KERNEL(names, uint32_t, uint32_t) {
    static const char *const names[] = {"zero", "one two", "three", ""};
    uint32_t i = dx_thread_id(0);
    out += 8 * i;
    char name[32];
    strcat(strcpy(name, names[in[i] % 4]), "-x");
    const char *found[] = {strchr(name, 'e'), strrchr(name, 'o'), strstr(name, "re"), strchr(name, 0)};
    for (int k = 0; k < 4; k++) out[0] = out[0] << 8 | (found[k] ? found[k] - name : 99);
    out[1] = out[2] = -1;
    strncpy((char *)(out + 1), name, 7);
    out[3] = strnlen(name, i % 9) | strspn(name, "zeno") << 8 | strcspn(name, " -") << 16;
    for (int c = 4 * i; c < 4 * i + 4; c++) {
        int classes[] = {isupper(c), islower(c), isalpha(c), isdigit(c), isxdigit(c), isspace(c),
                         isprint(c), isgraph(c), isblank(c), iscntrl(c), ispunct(c), isalnum(c)};
        for (int k = 0; k < 12; k++) out[4 + c % 4] |= !!classes[k] << k;
        out[4 + c % 4] |= toupper(c) << 16 | (uint32_t)tolower(c) << 24;
    }
}

KERNEL(wide_numbers, uint32_t, uint32_t) {
    uint32_t i = dx_thread_id(0);
    out += 8 * i;
    unsigned __int128 a = (unsigned __int128)((uint64_t)in[i] << 32 | in[i + 1]) * 0x9e3779b97f4a7c15;
    unsigned __int128 b = in[i + 2] | (uint64_t)in[i + 3] << 20, product;
    __int128 signed_product;
    out[0] = __builtin_mul_overflow(a >> (i + 10), b, &product);
    out[0] |= __builtin_mul_overflow((__int128)a >> i, -(__int128)b, &signed_product) << 1;
    out[1] = product >> 90 ^ signed_product >> 70;
    out[2] = __builtin_clzg(a >> i * 2, 128) | __builtin_popcountg(a) << 8 | __builtin_ctzg(a << i, 128) << 16;
    float rounded = (__int128)a >> i * 2;
    memcpy(out + 3, &rounded, 4);
    out[4] = (__int128)(reals[i] * 1e25f) >> 60;
    div_t small = div(in[i], (int)(in[i + 1] % 100) - 200);
    ldiv_t large = ldiv(in[i] * -77777L, i + 3);
    out[5] = small.quot, out[6] = small.rem << 8 ^ large.rem, out[7] = large.quot;
}

// Infinities and NaN have no JSON.
static float finite_or_marked(float x) { return isnan(x) ? 77 : isinf(x) ? copysignf(88, x) : x; }

KERNEL(real_complex, float, uint32_t) {
    static const float parts[] = {0, -0.f, 1, -2.5f, INFINITY, -INFINITY, NAN, 1e30f};
    uint32_t i = dx_thread_id(0), w = in[i];
    float complex a = __builtin_complex(parts[w & 7], parts[w >> 3 & 7]);
    float complex b = __builtin_complex(parts[w >> 6 & 7], parts[w >> 9 & 7]);
    float complex z = __builtin_complex(reals[i], reals[i + 1]), c = 0.3f - 0.2f * I;
    float complex results[] = {a * b, a / b, (z * z + c) / (c + reals[i + 2]), cabsf(z) + cargf(z) * I};
    for (int k = 0; k < 8; k++) out[8 * i + k] = finite_or_marked(((float *)results)[k]);
}

static void scatter_odd(uint32_t *restrict to, const uint32_t *restrict from, uint32_t count) {
#pragma clang loop vectorize_width(4) interleave_count(1)
    for (uint32_t k = 0; k < count; k++)
        if (from[k] & 1) to[k] = from[from[k] >> 25] + from[k + 9];
#pragma clang loop vectorize_width(4) interleave_count(1)
    for (size_t k = 0; k < count / 2; k++)
        if (from[k] & 2) to[2 * k] ^= k;
}

KERNEL(conditions, uint32_t, uint32_t) {
    uint32_t i = dx_thread_id(0);
    scatter_odd(out + 8 * i, in + i, n - 42);
}
