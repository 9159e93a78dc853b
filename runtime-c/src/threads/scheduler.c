#include "threads/scheduler.h"
#include "threads/primitives.h"
#include "threads/spin.h"
#include <unistd.h>

enum { BUCKET_BITS = 10 };

TAILQ_HEAD(queue, process);
LIST_HEAD(chain, process);

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

/* Objects never move, so waiters are found by the address of their count, and threads by that of their Process. */
static struct queue all, queues[1 << BUCKET_BITS];
static struct chain index_by_object[1 << BUCKET_BITS];

static size_t running = 1, waiting_with_deadline;
static bool has_main_ended, expects_calls_from_c;
static pthread_cond_t none_running = PTHREAD_COND_INITIALIZER;

static size_t bucket_of(uintptr_t address) {
    return (uint32_t)(address / STC_GRANULE) * UINT32_C(0x9E3779B1) >> (32 - BUCKET_BITS);
}

static struct queue *queue_of(const signal_count *count) { return &queues[bucket_of((uintptr_t)count)]; }

static void enrol(void) {
    struct process *self = &stc_thread.scheduled;
    if (!self->thread) {
        self->thread = &stc_thread;
        pthread_cond_init(&self->woken, NULL);
        if (TAILQ_EMPTY(&all)) {
            TAILQ_INIT(&all);
        }
        TAILQ_INSERT_TAIL(&all, self, in_all);
    }
}

static void wake(struct process *process, enum outcome outcome) {
    TAILQ_REMOVE(queue_of(process->awaited), process, in_queue);
    ++*process->awaited;
    process->awaited = NULL;
    process->outcome = outcome;
    waiting_with_deadline -= process->has_deadline;
    running += !process->thread->is_foreign;
    pthread_cond_signal(&process->woken);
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
    if (has_main_ended) {
        pthread_cond_signal(&none_running);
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
        if (!deadline) {
            pthread_cond_wait(&self->woken, &lock);
        } else if (pthread_cond_clockwait(&self->woken, &lock, CLOCK_MONOTONIC, deadline) != 0 && self->awaited) {
            wake(self, OUTCOME_TIMED_OUT);
        }
    }
}

enum outcome stc_await_signal(signal_count *count, const struct timespec *deadline) {
    struct process *self = &stc_thread.scheduled;
    lock_after_spinning(&lock);
    enrol();
    self->outcome = OUTCOME_SIGNALLED;
    if (stc_thread.is_interrupted && accepts_interrupts()) {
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
    *self = (struct process){0};
    pthread_mutex_unlock(&lock);
}

stc_oop stc_expect_calls_from_c(stc_oop receiver) {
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

stc_oop stc_interrupt_process(stc_oop object) {
    lock_after_spinning(&lock);
    struct process *process = find(object);
    if (process) {
        process->thread->is_interrupted = true;
        request_poll(process->thread);
        if (process->awaited && process->is_interruptible) {
            wake(process, OUTCOME_INTERRUPTED);
        }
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

static void await_others(void *unused) {
    (void)unused;
    pthread_mutex_lock(&lock);
    has_main_ended = true;
    running--;
    while (running > 0) {
        pthread_cond_wait(&none_running, &lock);
    }
    running++;
    has_main_ended = false;
    pthread_mutex_unlock(&lock);
}

stc_oop stc_await_processes(stc_oop receiver) {
    stc_blocking(await_others, NULL);
    return receiver;
}
