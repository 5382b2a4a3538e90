// Runs each of KERNELS for 64 threads, and prints a line with its case for run-dxil.
#include <setjmp.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

typedef void Kernel(void *out, const uint32_t *words, const float *reals, uint32_t n, float scale);
#define KERNEL(name) Kernel name;
KERNELS
#undef KERNEL

static uint32_t thread;
static jmp_buf thread_end;

uint32_t dx_thread_id(uint32_t axis) { return axis == 0 ? thread : 0; }
void abort(void) { longjmp(thread_end, 1); }
void __assert_fail(void) { abort(); }
void rust_eh_personality(void) {}

static void print_numbers(const char *key, const void *numbers, int count, int are_real) {
    printf("\"%s\":[", key);
    for (int k = 0; k < count; k++) {
        if (are_real) printf("%s%.9g", k ? "," : "", ((const float *)numbers)[k]);
        else printf("%s%u", k ? "," : "", ((const uint32_t *)numbers)[k]);
    }
    printf("]");
}

static void run(const char *name, Kernel *kernel) {
    static _Alignas(16) uint32_t out[512], words[256];
    static float reals[256];
    uint32_t state = 2463534242;
    for (int k = 0; k < 256; k++) {
        state ^= state << 13, state ^= state >> 17, state ^= state << 5;
        words[k] = state;
        reals[k] = (float)(state >> 8) / (1 << 21) - 4;
    }
    memset(out, 0, sizeof out);
    for (thread = 0; thread < 64; thread++)
        if (!setjmp(thread_end)) kernel(out, words, reals, 50, 1.5f);

    int is_real = !strncmp(name, "real_", 5);
    printf("{\"groups\":[1,1,1],\"buffers\":[{\"binding\":\"u0\",\"zeros\":512,%s,",
           is_real ? "\"type\":\"f32\",\"tolerance\":1e-5" : "\"type\":\"u32\"");
    print_numbers("expect", out, 512, is_real);
    printf("},{\"binding\":\"u1\",\"type\":\"u32\",");
    print_numbers("data", words, 256, 0);
    printf("},{\"binding\":\"u2\",\"type\":\"f32\",");
    print_numbers("data", reals, 256, 1);
    printf("},{\"binding\":\"b0\",\"type\":\"u32\",\"data\":[50,%u,0,0]}]}\n", 0x3fc00000);
}

int main(void) {
#define KERNEL(name) run(#name, name);
    KERNELS
}
