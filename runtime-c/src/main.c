/* Starts an executable: the main process gets a stack of the runtime's own, whatever `ulimit -s` says. */
#include "heap.h"
#include "snapshot/resume.h"
#include "system/environment.h"
#include "system/signals.h"
#include "system/valgrind.h"
#include "threads/stack.h"
#include "threads/world.h"
#include <stdlib.h>
#include <sys/mman.h>
#include <ucontext.h>

#define GUARD_SIZE (4 * KB)

stc_oop stc_entry_main(void);

static bool is_snapshot;

static void run(void) {
#ifdef __GCC_HAVE_DWARF2_CFI_ASM
    /* A debugger's backtrace ends at a frame whose return address is undefined. */
    __asm__(".cfi_return_column 0\n.cfi_undefined 0");
#endif
    stc_thread.segment->top = __builtin_frame_address(0);
    if (is_snapshot) {
        stc_resume_snapshot();
    } else {
        stc_entry_main();
    }
    exit(EXIT_SUCCESS);
}

int main(int argument_count, char **arguments) {
    stc_argument_count = argument_count;
    stc_arguments = arguments;
    size_t size = stc_stack_size(0);
    char *stack =
        mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK, -1, 0);
    if (stack == MAP_FAILED || mprotect(stack, GUARD_SIZE, PROT_NONE) != 0) {
        stc_fatal("there is no address space for the stack; STC_STACK_SIZE sets a smaller one");
    }
    tell_valgrind(VALGRIND_REGISTER_STACK, (uintptr_t)stack, (uintptr_t)stack + size - 1);
    is_snapshot = stc_find_snapshot && stc_find_snapshot();
    stc_start_heap();
    stc_attach_thread(stack + GUARD_SIZE, stack + size, STC_NIL);
    stc_catch_signals();
    ucontext_t context;
    getcontext(&context);
    context.uc_stack = (stack_t){.ss_sp = stack, .ss_size = size};
    context.uc_link = NULL;
    makecontext(&context, run, 0);
    setcontext(&context);
    return EXIT_FAILURE;
}
