/* The machine code of callbacks, and where the System V conventions put their arguments. */
#include "foreign/callback.h"

_Static_assert((FORM_FLOATING | sizeof(float)) == 0x24 && (FORM_FLOATING | sizeof(double)) == 0x28, "see below");

__attribute__((visibility("hidden"))) void stc_callback_entry(void);

#define BEGIN_ENTRY                                                                                                    \
    ".pushsection .text.stc_callback_entry, \"ax\", @progbits\n"                                                       \
    ".globl stc_callback_entry; .hidden stc_callback_entry; .type stc_callback_entry, @function\n"                     \
    "stc_callback_entry: .cfi_startproc\n"
#define END_ENTRY ".cfi_endproc; .size stc_callback_entry, . - stc_callback_entry; .popsection\n"

static uint8_t *append(uint8_t *code, const char *opcode, uintptr_t operand) {
    for (; *opcode; opcode++) {
        *code++ = (uint8_t)*opcode;
    }
    memcpy(code, &operand, sizeof operand);
    return code + sizeof operand;
}

#ifdef __x86_64__

/* The saved registers lie below the frame pointer and the return address, and the other arguments above. */
enum { WORD_REGISTERS = 6, SSE_REGISTERS = 8, LINKAGE_WORDS = 2 };

__asm__(BEGIN_ENTRY "push %rbp; .cfi_def_cfa_offset 16; .cfi_offset %rbp, -16\n"
                    "mov %rsp, %rbp; .cfi_def_cfa_register %rbp\n"
                    "sub $128, %rsp\n"
                    "mov %rdi, 16(%rsp); mov %rsi, 24(%rsp); mov %rdx, 32(%rsp)\n"
                    "mov %rcx, 40(%rsp); mov %r8, 48(%rsp); mov %r9, 56(%rsp)\n"
                    "movq %xmm0, 64(%rsp); movq %xmm1, 72(%rsp); movq %xmm2, 80(%rsp); movq %xmm3, 88(%rsp)\n"
                    "movq %xmm4, 96(%rsp); movq %xmm5, 104(%rsp); movq %xmm6, 112(%rsp); movq %xmm7, 120(%rsp)\n"
                    "mov %r10, %rdi; lea 16(%rsp), %rsi; mov %rsp, %rdx\n"
                    "call stc_run_callback\n"
                    "mov (%rsp), %rax; movq %rax, %xmm0\n"
                    "leave; .cfi_def_cfa %rsp, 8\n"
                    "ret\n" END_ENTRY);

void stc_write_thunk(uint8_t *code, const struct callback *callback) {
    code = append(code, "\x49\xBA", (uintptr_t)callback);           /* mov $callback, %r10 */
    code = append(code, "\x49\xBB", (uintptr_t)stc_callback_entry); /* mov $entry, %r11 */
    append(code, "\x41\xFF\xE3", 0);                                /* jmp *%r11 */
}

void stc_locate_arguments(struct callback *callback) {
    unsigned words = 0;
    unsigned reals = 0;
    unsigned on_stack = WORD_REGISTERS + SSE_REGISTERS + LINKAGE_WORDS;
    for (size_t i = 0; i < callback->argument_count; i++) {
        unsigned slot;
        if (callback->arguments[i].form & FORM_FLOATING) {
            slot = reals < SSE_REGISTERS ? WORD_REGISTERS + reals++ : on_stack++;
        } else {
            slot = words < WORD_REGISTERS ? words++ : on_stack++;
        }
        callback->arguments[i].offset = (uint16_t)(slot * sizeof(uint64_t));
    }
}

#else

/* Only a floating-point result may be left on the x87 stack. */
__asm__(BEGIN_ENTRY "push %ebp; .cfi_def_cfa_offset 8; .cfi_offset %ebp, -8\n"
                    "mov %esp, %ebp; .cfi_def_cfa_register %ebp\n"
                    "sub $32, %esp; and $-16, %esp\n"
                    "mov %eax, (%esp); lea 8(%ebp), %eax; mov %eax, 4(%esp); lea 16(%esp), %eax; mov %eax, 8(%esp)\n"
                    "call stc_run_callback\n"
                    "cmp $0x24, %eax; jne 1f; flds 16(%esp)\n"
                    "1: cmp $0x28, %eax; jne 2f; fldl 16(%esp)\n"
                    "2: mov 16(%esp), %eax; mov 20(%esp), %edx\n"
                    "leave; .cfi_def_cfa %esp, 4\n"
                    "ret\n" END_ENTRY);

void stc_write_thunk(uint8_t *code, const struct callback *callback) {
    enum { JUMP_SIZE = 5 };
    code = append(code, "\xB8", (uintptr_t)callback);                                    /* mov $callback, %eax */
    append(code, "\xE9", (uintptr_t)stc_callback_entry - ((uintptr_t)code + JUMP_SIZE)); /* jmp entry */
}

void stc_locate_arguments(struct callback *callback) {
    unsigned offset = 0;
    for (size_t i = 0; i < callback->argument_count; i++) {
        callback->arguments[i].offset = (uint16_t)offset;
        offset += (callback->arguments[i].form & FORM_SIZE) > sizeof(uint32_t) ? sizeof(uint64_t) : sizeof(uint32_t);
    }
}

#endif
