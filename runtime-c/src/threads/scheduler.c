#include "threads/scheduler.h"
#include "system/signals.h"
#include "threads/primitives.h"
#include "threads/spin.h"
#include <errno.h>
#include <unistd.h>

enum { BUCKET_BITS = 10 };

TAILQ_HEAD(queue, process);
LIST_HEAD(chain, process);

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

/* Objects never move, so waiters are found by the address of their count, and threads by that of their Process. */
static struct queue all, queues[1 << BUCKET_BITS];
static struct chain index_by_object[1 << BUCKET_BITS];

static size_t running = 1, waiting_with_deadline;
static bool expects_calls_from_c;
static struct process *ended_main; /* while it waits for the others */

static size_t bucket_of(uintptr_t address) {
    return (uint32_t)(address / STC_GRANULE) * UINT32_C(0x9E3779B1) >> (32 - BUCKET_BITS);
}

static struct queue *queue_of(const signal_count *count) { return &queues[bucket_of((uintptr_t)count)]; }

static void enrol(void) {
    struct process *self = &stc_thread.scheduled;
    if (!self->thread) {
        self->thread = &stc_thread;
        if (TAILQ_EMPTY(&all)) {
            TAILQ_INIT(&all);
        }
        TAILQ_INSERT_TAIL(&all, self, in_all);
    }
}

static void end_wait(struct process *process, enum outcome outcome) {
    TAILQ_REMOVE(queue_of(process->awaited), process, in_queue);
    ++*process->awaited;
    process->awaited = NULL;
    process->outcome = outcome;
    waiting_with_deadline -= process->has_deadline;
    running += !process->thread->is_foreign;
}

static void wake(struct process *process, enum outcome outcome) {
    end_wait(process, outcome);
    sem_post(&process->woken);
}

/* Lets go of the lock until the calling thread may have been woken. Answers whether the deadline has passed. */
static bool doze(const struct timespec *deadline) {
    sem_t *woken = &stc_thread.scheduled.woken;
    pthread_mutex_unlock(&lock);
    int result = deadline ? sem_clockwait(woken, CLOCK_MONOTONIC, deadline) : sem_wait(woken);
    bool is_late = result != 0 && errno == ETIMEDOUT;
    pthread_mutex_lock(&lock);
    return is_late;
}

static bool wake_to_report_deadlock(void) {
    struct process *process;
    TAILQ_FOREACH(process, &all, in_all) {
        if (process->awaited && !process->is_reported) {
            process->is_reported = true;
            wake(process, OUTCOME_DEADLOCKED);
            return true;
        }
    }
    return false;
}

static void stop_running(void) {
    if (--running > 0) {
        return;
    }
    if (ended_main) {
        sem_post(&ended_main->woken);
    } else if (waiting_with_deadline == 0 && !expects_calls_from_c) {
        wake_to_report_deadlock();
    }
}

static void wait_in_queue(signal_count *count, const struct timespec *deadline) {
    struct process *self = &stc_thread.scheduled;
    struct queue *queue = queue_of(count);
    if (TAILQ_EMPTY(queue)) {
        TAILQ_INIT(queue);
    }
    TAILQ_INSERT_TAIL(queue, self, in_queue);
    self->awaited = count;
    self->is_interruptible = accepts_interrupts();
    self->has_deadline = deadline != NULL;
    waiting_with_deadline += self->has_deadline;
    if (!stc_thread.is_foreign) {
        stop_running();
    }
    while (self->awaited) {
        bool is_late = doze(deadline);
        if (self->awaited && is_late) {
            end_wait(self, OUTCOME_TIMED_OUT);
        } else if (self->awaited && self->is_interruptible && stc_thread.must_end) {
            end_wait(self, OUTCOME_INTERRUPTED);
        }
    }
}

enum outcome stc_await_signal(signal_count *count, const struct timespec *deadline) {
    struct process *self = &stc_thread.scheduled;
    lock_after_spinning(&lock);
    enrol();
    self->outcome = OUTCOME_SIGNALLED;
    if (has_interrupt() && accepts_interrupts()) {
        self->outcome = OUTCOME_INTERRUPTED;
    } else if (*count != ALWAYS_OPEN && (*count)-- <= 0) {
        wait_in_queue(count, deadline);
    }
    enum outcome outcome = self->outcome;
    pthread_mutex_unlock(&lock);
    return outcome;
}

static bool wake_first_waiter(signal_count *count) {
    struct process *process;
    TAILQ_FOREACH(process, queue_of(count), in_queue) {
        if (process->awaited == count) {
            wake(process, OUTCOME_SIGNALLED);
            return true;
        }
    }
    return false;
}

static bool try_to_add_signal(signal_count *count) {
    intptr_t seen = *count;
    while (seen >= 0 && seen < ALWAYS_OPEN - 1 && !atomic_compare_exchange_weak(count, &seen, seen + 1)) {
    }
    return seen >= 0;
}

void stc_send_signal(signal_count *count) {
    if (!try_to_add_signal(count)) {
        lock_after_spinning(&lock);
        if (!try_to_add_signal(count)) {
            wake_first_waiter(count);
        }
        pthread_mutex_unlock(&lock);
    }
}

void stc_open_for_ever(signal_count *count) {
    lock_after_spinning(&lock);
    while (wake_first_waiter(count)) {
    }
    *count = ALWAYS_OPEN;
    pthread_mutex_unlock(&lock);
}

void stc_count_new_process(void) {
    lock_after_spinning(&lock);
    enrol(); /* so that a deadlock reports it ahead of its child */
    running++;
    pthread_mutex_unlock(&lock);
}

void stc_uncount_process(void) {
    lock_after_spinning(&lock);
    stop_running();
    pthread_mutex_unlock(&lock);
}

void stc_retire_process(void) {
    struct process *self = &stc_thread.scheduled;
    lock_after_spinning(&lock);
    if (self->thread) {
        TAILQ_REMOVE(&all, self, in_all);
    }
    if (self->object) {
        LIST_REMOVE(self, in_index);
    }
    self->thread = NULL;
    self->object = 0;
    self->is_reported = false;
    pthread_mutex_unlock(&lock);
}

stc_oop stc_expect_calls_from_c(stc_oop receiver) {
    stc_expects_threads = true;
    lock_after_spinning(&lock);
    expects_calls_from_c = true;
    pthread_mutex_unlock(&lock);
    return receiver;
}

stc_oop stc_adopt_process(stc_oop process, stc_oop is_daemon) {
    struct process *self = &stc_thread.scheduled;
    lock_after_spinning(&lock);
    enrol();
    if (!self->object) {
        self->object = process;
        self->is_reported = is_daemon == STC_TRUE;
        LIST_INSERT_HEAD(&index_by_object[bucket_of(process)], self, in_index);
    }
    pthread_mutex_unlock(&lock);
    return process;
}

static struct process *find(stc_oop object) {
    struct process *process;
    LIST_FOREACH(process, &index_by_object[bucket_of(object)], in_index) {
        if (process->object == object) {
            break;
        }
    }
    return process;
}

static void interrupt(struct process *process) {
    request_poll(process->thread);
    if (process->awaited && process->is_interruptible) {
        wake(process, OUTCOME_INTERRUPTED);
    }
}

stc_oop stc_interrupt_process(stc_oop object) {
    lock_after_spinning(&lock);
    struct process *process = find(object);
    if (process) {
        process->thread->is_interrupted = true;
        interrupt(process);
    }
    pthread_mutex_unlock(&lock);
    return object;
}

stc_oop stc_process_activity(stc_oop object) {
    enum { NO_THREAD, RUNNING, WAITING, IN_SYSTEM };
    lock_after_spinning(&lock);
    const struct process *process = find(object);
    int activity = !process                        ? NO_THREAD
                   : process->awaited              ? WAITING
                   : process->thread->is_in_system ? IN_SYSTEM
                                                   : RUNNING;
    pthread_mutex_unlock(&lock);
    return stc_integer(activity);
}

static void sleep_for_ever(void *unused) {
    (void)unused;
    for (;;) {
        pause();
    }
}

stc_oop stc_pass_on_deadlock(stc_oop receiver) {
    lock_after_spinning(&lock);
    bool has_successor = wake_to_report_deadlock();
    pthread_mutex_unlock(&lock);
    if (has_successor) {
        stc_blocking(sleep_for_ever, NULL);
    }
    return receiver;
}

/* Tells the other processes to end, and answers whether any is still at it. One that stays in C is waited for only
 * while `is_patient`. */
static bool urge_others_to_end(bool is_patient) {
    bool is_any_busy = false;
    struct process *process;
    TAILQ_FOREACH(process, &all, in_all) {
        struct thread *thread = process->thread;
        if (process == ended_main || thread->is_foreign) {
            continue;
        }
        if (!process->was_told_to_end) {
            process->was_told_to_end = true;
            thread->must_end = true;
        }
        bool is_stuck = process->awaited && !process->has_deadline;
        if (thread->must_end && *thread->interrupts_deferred == 0) {
            interrupt(process);
            is_stuck = thread->is_in_system && !is_patient;
            if (thread->is_in_system) {
                stc_break_into_system_call(thread->id);
            }
        }
        is_any_busy |= !is_stuck;
    }
    return is_any_busy;
}

static void end_others(void) {
    enum { NANOSECONDS_PER_ROUND = 10000000, PATIENT_ROUNDS = 100 };
    for (int round = 0; urge_others_to_end(round < PATIENT_ROUNDS); round++) {
        pthread_mutex_unlock(&lock);
        nanosleep(&(struct timespec){.tv_nsec = NANOSECONDS_PER_ROUND}, NULL);
        pthread_mutex_lock(&lock);
    }
}

static void await_others(void *unused) {
    (void)unused;
    pthread_mutex_lock(&lock);
    ended_main = &stc_thread.scheduled;
    running--;
    while (running > 0 && !stc_ending_signal) {
        doze(NULL);
    }
    if (stc_ending_signal) {
        end_others();
    }
    running++;
    ended_main = NULL;
    pthread_mutex_unlock(&lock);
}

stc_oop stc_await_processes(stc_oop receiver) {
    stc_blocking(await_others, NULL);
    return receiver;
}
