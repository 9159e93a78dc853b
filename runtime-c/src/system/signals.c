#include "system/signals.h"
#include "system/console.h"
#include "threads/world.h"
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { SECONDS_OF_PATIENCE = 3, STATUS_OF_SIGNALS = 128 };

_Atomic int stc_ending_signal;

static struct thread *main_thread;
static _Atomic bool has_ticked;

/* Without SA_RESTART, so that the signal ends a call that blocks. Answers whether it was being ignored. */
static bool handle(int number, void (*handler)(int)) {
    struct sigaction before;
    sigaction(number, &(struct sigaction){.sa_handler = handler, .sa_flags = SA_NODEFER}, &before);
    return before.sa_handler == SIG_IGN;
}

_Noreturn static void die_of(int number) {
    handle(number, SIG_DFL);
    (void)raise(number);
    _exit(STATUS_OF_SIGNALS + number); /* the first process of a container survives that */
}

static void do_nothing(int number) { (void)number; }

/* SIGURG does nothing by default, and debuggers let it pass. */
void stc_break_into_system_call(pthread_t thread) { pthread_kill(thread, SIGURG); }

static void urge_main_process(void) {
    int error = errno;
    request_poll(main_thread);
    sem_post(&main_thread->scheduled.woken);
    stc_break_into_system_call(main_thread->id);
    alarm(1);
    errno = error;
}

static void tick(int number) {
    static _Atomic int seconds_out_of_reach;
    (void)number;
    has_ticked = true;
    bool is_cleaning_up = *main_thread->interrupts_deferred > 0;
    if (!is_cleaning_up && ++seconds_out_of_reach >= SECONDS_OF_PATIENCE) {
        alarm(1); /* in case nobody takes the output */
        stc_console_salvage();
        die_of(stc_ending_signal);
    }
    urge_main_process();
}

/* One request often comes twice, to the process and to its group. So only a later one means "at once". */
static void begin_to_end(int number) {
    if (atomic_compare_exchange_strong(&stc_ending_signal, &(int){0}, number)) {
        handle(SIGURG, do_nothing);
        handle(SIGALRM, tick);
        main_thread->must_end = true;
        urge_main_process();
    } else if (has_ticked && number != SIGPIPE) {
        die_of(number);
    }
}

static void finish_ending(void) {
    if (stc_ending_signal) {
        stc_console_drain();
        (void)fflush(NULL);
        die_of(stc_ending_signal);
    }
}

void stc_catch_signals(void) {
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    main_thread = &stc_thread;
    (void)atexit(finish_ending);
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++) {
        if (handle(endings[i], begin_to_end)) {
            handle(endings[i], SIG_IGN);
        }
    }
    /* A write beyond `ulimit -f` then fails, like one to a full disk. */
    handle(SIGXFSZ, do_nothing);
}
