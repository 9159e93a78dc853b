/* Calls Smalltalk from four threads, while the main thread makes it collect garbage. */
#include "words.h"
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { THREADS = 4, READINGS = 20000 };

struct reader {
    pthread_t thread;
    const char *line;
    stc_handle concordance;
    long words;
};

static atomic_int finished;

static void *read_again_and_again(void *argument) {
    struct reader *reader = argument;
    reader->concordance = concordance_new();
    for (int i = 0; i < READINGS; i++) {
        reader->words += concordance_read(reader->concordance, reader->line);
    }
    finished++;
    return NULL;
}

int main(void) {
    stc_state *smalltalk = words_state();
    struct reader readers[THREADS] = {
        {.line = "Rose is a rose is a rose."},
        {.line = "Tomorrow, and tomorrow, and tomorrow."},
        {.line = "Über allen Gipfeln, über allen Wipfeln, über uns."},
        {.line = "Never, never, never give up."},
    };
    for (int i = 0; i < THREADS; i++) {
        pthread_create(&readers[i].thread, NULL, read_again_and_again, &readers[i]);
    }
    while (finished < THREADS) {
        stc_collect(smalltalk);
        usleep(1000);
    }

    /* Any method can be sent, whether it is exported or not. */
    for (int i = 0; i < THREADS; i++) {
        pthread_join(readers[i].thread, NULL);
        stc_handle word = stc_send(smalltalk, readers[i].concordance, "commonest");
        stc_handle share = stc_send(smalltalk, readers[i].concordance, "shareOf:", word);
        char *text = stc_to_string(smalltalk, word);
        printf("%ld words, %.0f%% of them '%s'\n", readers[i].words, 100 * stc_to_double(smalltalk, share), text);
        free(text);
        stc_release(smalltalk, share);
        stc_release(smalltalk, word);
        stc_release(smalltalk, readers[i].concordance);
    }
    printf("%ld in all\n", total_words());

    /* An error ends the call, and not the program. */
    stc_handle empty = concordance_new();
    stc_handle share = stc_send(smalltalk, empty, "shareOf:", NULL);
    printf("%s\n", share ? "a share of nothing" : stc_last_error(smalltalk));
    stc_release(smalltalk, empty);
    return 0;
}
